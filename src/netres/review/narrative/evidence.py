"""The numbers and verdicts of one run. Asking for any that it lacks raises `UnsupportedError`."""

import json
import math
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Self

import pandas as pd

from netres.errors import NetresError
from netres.pipeline.claims import NOT_MEASURED, claims
from netres.pipeline.labels import corner_note
from netres.review.folders import read_table
from netres.review.verdicts import Number, Row, verdict_rows


class UnsupportedError(NetresError):
    """The run does not bear a passage out. The message says why, unless it just lacks the data."""


class Evidence:
    """A run's tables, and its `provenance`, which has at least its `config` and `versions`.

    Only the files in `tables` are read. Each is named by its path from the `folder`, with no
    suffix, as in "fig4" or "tables/census".
    """

    def __init__(self, folder: Path, tables: Iterable[Path], provenance: Mapping[str, Any]) -> None:
        self.provenance = provenance
        self._paths = {path.relative_to(folder).with_suffix("").as_posix(): path for path in tables}
        self._tables: dict[str, pd.DataFrame] = {}
        self.claims = verdict_rows(*map(self._table, ("claims", "tables/readings")))

    @classmethod
    def saved_in(cls, reference: Path) -> Self:
        """Return the evidence in a `reference` folder, which `netres reference` has written."""
        if not (record := reference / "provenance.json").exists():
            raise NetresError(
                f"{reference} has no provenance.json: save a run by `netres reference`"
            )
        return cls(reference, reference.glob("**/*.csv"), json.loads(record.read_bytes()))

    @property
    def changes(self) -> str:
        """What sets the run apart from the default one, as in "quick preset, seed=2"."""
        return corner_note(self._table("claims")) if self.claims else ""

    def has(self, name: str) -> bool:
        """Return whether the run has the table of that `name`."""
        return name in self._paths

    def rows(self, name: str, *filled: str, **wanted: Any) -> pd.DataFrame:
        """Return a table's rows with the `wanted` values, and with one in each `filled` column."""
        table = self._table(name)
        if not {*filled, *wanted} <= set(table):
            raise UnsupportedError
        for column, value in wanted.items():
            table = table[table[column] == value]
        if (table := table.dropna(subset=list(filled))).empty:
            raise UnsupportedError
        return table

    def cell(self, name: str, column: str, **wanted: Any) -> Number:
        """Return that `column` of a table's first row with the `wanted` values, with its error."""
        row = self.rows(name, column, **wanted).iloc[0]
        return Number(row[column], row.get(f"{column}_error", math.nan))

    def setting(self, key: str) -> Any:
        """Return the config's value at a dotted `key`, such as "sampling.draws"."""
        value = self.provenance["config"]
        for part in key.split("."):
            if (value := value.get(part)) is None:
                raise UnsupportedError
        return Number(value) if isinstance(value, int | float) else value

    def judged(self, name: str, reading: str = "") -> Row:
        """Return the measured claim of that `name`, under our reading or another `reading`."""
        quantity = claims()[name].quantity  # so that a misspelt name fails for every run
        for row in self.claims:
            if row["claim"] == name and row["verdict"] != NOT_MEASURED:
                if row["defined_as"] != quantity:
                    raise UnsupportedError("this run measured it by an earlier definition")
                others = [other for other in row["readings"] if other["value"]]
                for found in [row | {"reading": ""}, *others]:
                    if found["reading"] == reading:
                        return found
        raise UnsupportedError

    def _table(self, name: str) -> pd.DataFrame:
        if name not in self._tables:
            self._tables[name] = read_table(self._paths[name]) if self.has(name) else pd.DataFrame()
        return self._tables[name]
