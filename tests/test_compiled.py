"""The cache of compiled code, shared by processes, processors and versions of the code."""

import ast
import os
import subprocess
import sys
from pathlib import Path

import pytest

from netres.common.sources import PACKAGE

CALLEE = """
from netres.common.compiled import kernel

@kernel
def inner():
    return {}
"""
CALLER = """
from callee import inner
from netres.common.compiled import kernel

@kernel
def outer():
    return inner()
"""
# All processes say that they are ready, and then call the kernel when their input is closed.
CALL = """
import sys
from caller import outer
print(flush=True)
sys.stdin.read()
print(outer(), len(outer.stats.cache_misses), outer.stats.cache_path)
"""


@pytest.fixture(autouse=True)
def two_kernels(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    Path("callee.py").write_text(CALLEE.format(1))
    Path("caller.py").write_text(CALLER)


def call_together(*environments, code=CALL):
    """For each process: the kernel's value, whether it compiled, and its cache folder."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    processes = [
        subprocess.Popen([sys.executable, "-c", code], env=os.environ | changes, **pipes)
        for changes in environments
    ]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.close()
    answers = []
    for process in processes:
        with process:
            value, compiled, folder = process.stdout.read().strip().split(maxsplit=2)
        answers.append((int(value), int(compiled), folder))
    return answers


def test_each_type_of_processor_compiles_once_and_in_a_folder_of_its_own():
    generic = {"NUMBA_CPU_NAME": "generic"}
    values, compiled, folders = zip(*call_together({}, {}, {}, generic, generic), strict=True)
    assert set(values) == {1}
    assert (sum(compiled[:3]), sum(compiled[3:])) == (1, 1)
    assert folders[0] == folders[1] == folders[2] != folders[3] == folders[4]


@pytest.mark.parametrize("obstacle", ["none", "no cache folder", "another locator"])
def test_an_edited_callee_never_runs_its_old_code(obstacle, capfd):
    changes = {}
    if obstacle == "no cache folder":
        Path("cache").touch()  # unlike a permission, this stops root too
    elif obstacle == "another locator":
        changes = {"NUMBA_CACHE_LOCATOR_CLASSES": "InTreeCacheLocator"}
    assert call_together(changes)[0][0] == 1
    Path("callee.py").write_text(CALLEE.format(2))
    assert call_together(changes)[0][0] == 2
    assert not list(Path().glob("__pycache__/*.nb?"))
    assert capfd.readouterr().err.count("set NUMBA_CACHE_DIR") == 2 * (obstacle != "none")


def test_code_that_is_edited_during_its_import_is_not_kept():
    edit = f"import callee; open('callee.py', 'w').write({CALLEE.format(2)!r})"
    Path("callee.py").write_text(
        "import netres, numba\ninner = numba.njit(lambda: 1)"  # it is hashed only with its caller
    )
    assert call_together({}, code=edit + CALL)[0][0] == 1
    assert call_together({})[0][0] == 2


def test_kernels_use_no_code_that_the_key_of_their_cache_leaves_out():
    """Names from other folders may serve only classes and undecorated functions."""
    files = [file for file in PACKAGE.rglob("*.py") if "common.compiled" in file.read_text("utf-8")]
    assert len(files) > 10
    for file in files:
        body = ast.parse(file.read_bytes()).body
        own = ".".join(file.parent.relative_to(PACKAGE.parent).parts)
        covered = {own, "netres.common", "netres.rare.chain"}
        foreign = {
            alias.asname or alias.name
            for node in body
            if isinstance(node, ast.ImportFrom) and node.module.startswith("netres")
            if not covered & {node.module, node.module.rpartition(".")[0]}
            for alias in node.names
        }
        for node in body:
            is_plain = isinstance(node, ast.FunctionDef) and not node.decorator_list
            if not (is_plain or isinstance(node, ast.ClassDef)):
                names = {name.id for name in ast.walk(node) if isinstance(name, ast.Name)}
                assert not names & foreign, file
