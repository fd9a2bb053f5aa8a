"""Where the workflow's files are, and hashes of the code that a result depends on.

The hash of a piece of code covers its syntax tree and that of all that it uses, through any form of
import. Of a module that it reaches, the statements that run on import always count, and a function
or class counts if it is named. Comments, docstrings, layout and annotations of functions never do.
"""

import ast
import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the workflow inside the package; a clone has it at the top.
WORKFLOW_ROOT = PACKAGE / "packaged" if (PACKAGE / "packaged").is_dir() else PACKAGE.parents[1]
SCRIPTS = WORKFLOW_ROOT / "scripts"
REFERENCE = WORKFLOW_ROOT / "results" / "reference"

Dotted = tuple[str, ...]
"""A name such as netres.storage.load, in its parts."""
Need = tuple[Path, Dotted]
"""A file, and the name that is wanted of it. No name means all of it."""
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def digest(*parts: Any) -> str:
    """A short key for anything that JSON can hold."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:12]


@cache
def source_hash(path: Path, name: str = "") -> str:
    """Of a Python file, or of one name in it. Imports are followed into netres and beside it."""
    path = path.resolve()

    def module(file: Path) -> _Module:
        return _module(file, () if file.is_relative_to(PACKAGE) else (path.parent,))

    names = [name] if name else ["__main__", *module(path).definitions]
    waiting: list[Need] = [(path, (each,)) for each in names]
    seen, outlines = set(waiting), set()
    while waiting:
        file, wanted = waiting.pop()
        for outline, needs in module(file).parts(wanted):
            outlines.add(outline)
            waiting += needs - seen
            seen |= needs
    return digest(sorted(outlines))


def code_hash(reference: str) -> str:
    """Of a function or class that is named as in "netres.rare.stages:rung"."""
    module, _, name = reference.partition(":")
    *_, (path, _) = _located(tuple(module.split(".")), ())
    return source_hash(path, name)


class _Module:
    def __init__(self, path: Path, beside: tuple[Path, ...]) -> None:
        self.path, self.beside = path, beside
        self.definitions: dict[str, list[ast.stmt]] = defaultdict(list)
        self.run_on_import: list[ast.stmt] = []
        self.imported: dict[str, tuple[Dotted, Path | None]] = {}
        self._read: dict[ast.stmt, tuple[str, set[Need]]] = {}
        tree = ast.parse(path.read_bytes(), str(path))
        named = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        for statement in tree.body:
            if isinstance(statement, Definition) and not _registers_itself(statement):
                self.definitions[statement.name].append(statement)
            elif isinstance(statement, ast.If) and ast.unparse(statement.test) == "TYPE_CHECKING":
                for inner in statement.body:
                    self.imported |= self._aliases(inner)
            elif isinstance(statement, ast.ImportFrom):
                self.imported |= (aliases := self._aliases(statement))
                if not named.issuperset(aliases):  # imported for its effects, or to be passed on
                    self.run_on_import.append(statement)
            elif not _means_nothing(statement):
                self.imported |= self._aliases(statement)
                self.run_on_import.append(statement)

    def parts(self, wanted: Dotted) -> Iterator[tuple[str, set[Need]]]:
        """The outline of each statement behind that name, and what it needs in turn."""
        yield from map(self._statement, self.run_on_import)
        for name in wanted[:1] or [*self.definitions, *self.imported]:
            yield from map(self._statement, self.definitions.get(name, ()))
            if name in self.imported:
                dotted, folder = self.imported[name]
                # Attributes lead on only from a module. Of anything else, the whole counts.
                is_module = any(not name for _, name in self._needs(dotted, folder))
                needs = self._needs(dotted + wanted[1:] * is_module, folder)
                yield f"{self.path.stem}: {name} is {dotted}", needs

    def _statement(self, statement: ast.stmt) -> tuple[str, set[Need]]:
        if statement not in self._read:
            words: list[str] = [self.path.stem]
            needs: set[Need] = set()
            self._outline(statement, words, needs)
            self._read[statement] = " ".join(words), needs
        return self._read[statement]

    def _outline(self, node: Any, words: list[str], needs: set[Need]) -> None:
        if isinstance(node, list):
            for item in node:
                if not _means_nothing(item):
                    self._outline(item, words, needs)
            words.append("]")
        elif not isinstance(node, ast.AST):
            words.append(repr(node))
        elif dotted := _dotted(node):
            words.append(".".join(dotted))
            if dotted[0] in self.definitions or dotted[0] in self.imported:
                needs.add((self.path, dotted))
        else:
            words.append(type(node).__name__)
            if isinstance(node, ast.Import):
                for alias in node.names:
                    needs |= self._needs(tuple(alias.name.split(".")), None)
            elif isinstance(node, ast.ImportFrom):
                for dotted, folder in self._aliases(node).values():
                    needs |= self._needs(dotted, folder)
            for field, child in ast.iter_fields(node):
                if field != "returns" and not (field == "annotation" and isinstance(node, ast.arg)):
                    self._outline(child, words, needs)

    def _aliases(self, node: ast.AST) -> dict[str, tuple[Dotted, Path | None]]:
        """What the names of an import stand for; with its folder, if the import is relative."""
        if isinstance(node, ast.Import):
            paths = {alias: tuple(alias.name.split(".")) for alias in node.names}
            return {
                alias.asname or path[0]: (path if alias.asname else path[:1], None)
                for alias, path in paths.items()
            }
        if not isinstance(node, ast.ImportFrom):
            return {}
        module = tuple(node.module.split(".")) if node.module else ()
        folder = self.path.parents[node.level - 1] if node.level else None
        return {
            alias.asname or alias.name: (
                module if alias.name == "*" else (*module, alias.name),
                folder,
            )
            for alias in node.names
        }

    def _needs(self, dotted: Dotted, folder: Path | None) -> set[Need]:
        if folder is None:
            return set(_located(dotted, self.beside))
        return set(_located((folder.name, *dotted), (folder.parent,)))


_module = cache(_Module)


@cache
def _located(dotted: Dotted, folders: tuple[Path, ...]) -> list[Need]:
    """The packages on the way to a name, and then its module. None, if it is a library's."""
    for folder in (*folders, *[PACKAGE.parent] * (dotted[0] == "netres")):
        needs: list[Need] = []
        for depth in range(1, len(dotted) + 1):
            stem = folder.joinpath(*dotted[:depth])
            files = (stem / "__init__.py", stem.with_suffix(".py"))
            if found := next(filter(Path.is_file, files), None):
                needs.append((found, dotted[depth:]))
            if not stem.is_dir():
                break
        if needs:
            return needs
    return []


def _dotted(node: ast.AST) -> Dotted:
    if isinstance(node, ast.Attribute):
        return (*owner, node.attr) if (owner := _dotted(node.value)) else ()
    return (node.id,) if isinstance(node, ast.Name) else ()


def _registers_itself(definition: Definition) -> bool:
    """As `@overload(other)` and `@other.register` do, which makes it count without being named."""
    return any(
        isinstance(decorator, ast.Attribute) or getattr(decorator, "args", None)
        for decorator in definition.decorator_list
    )


def _means_nothing(node: object) -> bool:
    """A docstring, or a package's notes on itself, such as `__version__`."""
    if isinstance(node, ast.Assign):
        return _dotted(node.targets[0]) in (("__version__",), ("__all__",))
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
