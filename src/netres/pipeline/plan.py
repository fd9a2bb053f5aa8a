"""Keys for the rules' results. A key is a hash of all that makes a result, so none is ever stale.

The rules alone say which jobs exist and what each needs. To name a result, the plan reads its rule:
the key covers the rule's code, its parameters, and the keys of its inputs.
"""

import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any

from netres.common.sources import digest
from netres.pipeline.step import Cost, Step, as_list, source_of

Rule = Any
"""As Snakemake's `rules.NAME` gives it."""
MEMORY_MARGIN, TIME_MARGIN = 1.5, 4
"""Over the measured use, for slower nodes and for rungs that run longer than usual."""
SNAKEMAKE_MEGABYTES = 2 * 220
"""On SLURM each job runs under two processes of Snakemake, which count against its limit."""
START_MINUTES = 5
"""Enough to compile the engine."""


class Wildcards(dict[str, str]):
    """Stands in for Snakemake's, while a key is worked out."""

    def __getattr__(self, name: str) -> str:
        return self[name]


@dataclass(frozen=True)
class Call:
    """A rule's `params.job`. Any value may be a function of the wildcards, as in Snakemake."""

    plan: "Plan"
    script: str
    params: Mapping[str, Any]
    cost: Cost | Callable[[Any], Cost]
    reads: Any
    uses: Any

    def __call__(self, wildcards: Any) -> str:
        self.plan.before_a_job()
        return self.plan.step_of(wildcards).spec(self.plan.prefix)


@dataclass
class Plan:
    prefix: str = ""
    """What a host workflow puts before every path of this one."""
    steps: dict[str, Step] = field(default_factory=dict)
    """By output, each after its inputs."""
    targets: dict[str, str] = field(default_factory=dict)
    """From each file with a fixed name to the keyed result that it is a copy of."""
    on_request: dict[str, str] = field(default_factory=dict)
    """The same, for the files that are made only if they are asked for."""
    before_a_job: Callable[[], None] = field(default=lambda: None)
    _by_key: dict[str, Step] = field(default_factory=dict)
    _named: dict[str, str] = field(default_factory=dict)

    def call(
        self, script: str, cost: Any = None, reads: Any = (), uses: Any = (), **params: Any
    ) -> Call:
        """Run scripts/SCRIPT with these parameters and the wildcards. See `Step` for the rest."""
        return Call(self, script, params, cost or Cost(), reads, uses)

    def result_of(self, rule: Rule, **chosen: Any) -> Callable[[Any], str | list[str]]:
        """An input function, like `expand`: a list for any wildcard gives a list of results.

        Wildcards that are not chosen keep the value that they have in the job that asks.
        """

        def paths(wildcards: Any) -> str | list[str]:
            values = {name: _at(value, wildcards) for name, value in chosen.items()}
            many = {name: v for name, v in values.items() if isinstance(v, list | tuple | range)}
            fixed = dict(wildcards.items()) | values
            results = [
                self.result(rule, **fixed | dict(zip(many, picked, strict=True)))
                for picked in product(*many.values())
            ]
            return results if many else results[0]

        return paths

    def result(self, rule: Rule, **values: Any) -> str:
        """The path of the rule's first output for these wildcards, with its key filled in."""
        pattern = str(rule.output[0]).removeprefix(self.prefix)
        own = (name for name in values if f"{{{name}}}" in pattern and name != "key")
        wildcards = Wildcards({name: str(values[name]) for name in own})
        if (unkeyed := pattern.format(**wildcards, key="")) not in self._named:
            step = self._step(rule, pattern, wildcards)
            self.steps[step.output] = self._by_key[step.key] = step
            self._named[unkeyed] = step.output
        return self._named[unkeyed]

    def _step(self, rule: Rule, pattern: str, wildcards: Wildcards) -> Step:
        call: Call = rule.params.job
        inputs: dict[str, str | list[str]] = {}
        for name, function in rule.input.items():
            paths = function(wildcards)
            plain = [str(path).removeprefix(self.prefix) for path in as_list(paths)]
            inputs[name] = plain[0] if isinstance(paths, str) else plain
        params = {name: int(text) if text.isdecimal() else text for name, text in wildcards.items()}
        params |= {name: _at(value, wildcards) for name, value in call.params.items()}
        reads = [f"shipped:scripts/{call.script}", *_at(call.reads, wildcards)]
        source = source_of(reads)
        key = digest(pattern, source, params, inputs)

        uses = {text.format(**wildcards) for text in _at(call.uses, wildcards)}
        for paths in inputs.values():
            uses.update(*(self.steps[path].uses for path in as_list(paths)))
        log = str(rule.log[0]).removeprefix(self.prefix)
        output, log = (text.format(**wildcards, key=key) for text in (pattern, log))
        cost: Cost = _at(call.cost, wildcards)
        fields = call.script, params, inputs, output, log, reads, source, key
        return Step(*fields, *cost, sorted(uses), rule.rule.name)

    def step_of(self, wildcards: Any) -> Step:
        if wildcards.key not in self._by_key:
            sys.exit("error: the code or an input file has changed since this job was planned")
        return self._by_key[wildcards.key]

    def memory(self, wildcards: Any, attempt: int) -> int:
        own = MEMORY_MARGIN * self.step_of(wildcards).megabytes
        return round(attempt * (own + SNAKEMAKE_MEGABYTES))

    def minutes(self, wildcards: Any, attempt: int) -> int:
        return round(attempt * (START_MINUTES + TIME_MARGIN * self.step_of(wildcards).seconds / 60))

    def behind(self, outputs: Iterable[str], only_missing: bool = False) -> list[Step]:
        """The steps that lead to these results or targets, each after its inputs.

        A result that exists needs no step before it, whatever has been deleted there.
        """
        wanted, found = {self.original(output) for output in outputs}, []
        for step in reversed(self.steps.values()):
            if step.output in wanted and not (only_missing and self.path(step.output).exists()):
                wanted.update(step.needs)
                found.append(step)
        return found[::-1]

    def original(self, target: str) -> str:
        return self.targets.get(target) or self.on_request.get(target, target)

    def path(self, name: str) -> Path:
        return Path(self.prefix + name)

    def is_published(self, target: str) -> bool:
        """Whether the file with that fixed name is this plan's, and not another config's."""
        copy, original = self.path(target), self.path(self.original(target))
        pairs = [(copy, original)]
        if original.is_dir():
            pairs = [(copy / file.name, file) for file in original.glob("[!.]*")]
        elif (table := original.with_suffix(".csv")).exists():
            pairs.append((copy.with_suffix(".csv"), table))
        return all(
            one.exists() and other.exists() and one.read_bytes() == other.read_bytes()
            for one, other in pairs
        )


def _at(value: Any, wildcards: Any) -> Any:
    return value(wildcards) if callable(value) else value
