"""The graph of jobs. A result's path holds a hash of all that made it, so it is never stale."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from netres.common.sources import SCRIPTS, digest, source_hash

Inputs = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Step:
    """One run of one script."""

    script: str
    params: Mapping[str, Any]
    inputs: Inputs
    output: str = ""
    seconds: float = 2
    """Expected core time, from measured use; it sets the estimate and the SLURM time limit."""
    megabytes: float = 400

    @property
    def source(self) -> str:
        return source_hash(SCRIPTS / self.script)

    @property
    def key(self) -> str:
        return digest(self.source, self.params, self.inputs)

    @property
    def needs(self) -> list[str]:
        return [path for paths in self.inputs.values() for path in paths]

    @property
    def spec(self) -> str:
        """The script's one argument."""
        fields = ("params", "inputs", "output", "source")
        return json.dumps({name: getattr(self, name) for name in fields}, sort_keys=True)


@dataclass
class Plan:
    note: str
    """Printed on every figure; empty at paper scale."""
    steps: dict[str, Step] = field(default_factory=dict)
    """By output path."""

    def add(
        self,
        rule: str,
        label: str,
        params: Mapping[str, Any] | None = None,
        inputs: Inputs | None = None,
        *,
        script: str | None = None,
        seconds: float = 2,
        megabytes: float = 400,
    ) -> str:
        """Plan a job of `rule`, which runs scripts/RULE.py by default. Returns its result path."""
        recipe = (script or f"{rule}.py", params or {}, inputs or {})
        output = f"results/{rule}/{label}-{Step(*recipe).key}.npz"
        self.steps[output] = Step(*recipe, output, seconds, megabytes)
        return output

    def table(
        self, name: str, inputs: Inputs, params: Mapping[str, Any] | None = None, script: str = ""
    ) -> str:
        """Plan a small table, made in seconds by scripts/tables/NAME.py."""
        return self.add("table", name, params, inputs, script=f"tables/{script or name}.py")

    def figure(self, name: str, table: str, script: str = "") -> None:
        """Plan figures/NAME.pdf and NAME.csv, drawn from `table` by scripts/figures/NAME.py."""
        self.publish(f"figures/{name}.pdf", f"figures/{script or name}.py", {"table": [table]})

    def export(self, name: str, table: str) -> None:
        """Plan figures/tables/NAME.csv, a plain copy of `table`."""
        self.publish(f"figures/tables/{name}.csv", "export.py", {"table": [table]})

    def publish(self, output: str, script: str, inputs: Inputs) -> None:
        self.steps[output] = Step(script, {"note": self.note}, inputs, output)

    @property
    def targets(self) -> list[str]:
        """The files with fixed names, which users ask for."""
        return [path for path in self.steps if path.startswith("figures/")]

    def behind(self, targets: Iterable[str]) -> list[Step]:
        """The steps that `targets` need, themselves included, each after its inputs."""
        wanted = set(targets)
        for step in reversed(self.steps.values()):
            if step.output in wanted:
                wanted.update(step.needs)
        return [step for step in self.steps.values() if step.output in wanted]

    def write_stamps(self, only_missing: bool) -> None:
        """Touch the stamp of each target whose recipe has changed, so that it is drawn again."""
        for target in self.targets:
            stamp, key = Path(stamp_of(target)), self.steps[target].key
            if not stamp.exists() or (not only_missing and stamp.read_text() != key):
                stamp.parent.mkdir(parents=True, exist_ok=True)
                stamp.write_text(key)


def stamp_of(target: str) -> str:
    return f"results/stamps/{target}.key"
