"""What every published table and figure says about the run that made it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from netres import __version__
from netres.common.text import as_cell, from_cell, in_words
from netres.transport.paper import PAPER_ENSEMBLES

if TYPE_CHECKING:
    import pandas as pd

USUAL_SEED = 1
_OWN = re.compile(r"\b(models|networks)\.[\w-]+\.((?:file|model)=|scale\.)(?:(?<==)[^;]*/)?")
"""What defines a user's model, whatever name and folder it has."""
_HOW = re.compile(
    r"(preset|engine|moves|sizes)=|(sampling|transport|models|networks)\.|growth\.(?!start_size|degrees\.cutoff)"
)


def run_labels(
    config: Mapping[str, Any], preset: Mapping[str, Any], sections: Sequence[str]
) -> dict[str, Any]:
    """Name the ensembles' parameters and all changes to the `preset`, within the `sections`."""
    usual, named = dict(_leaves(preset)), {"preset": config["preset"]}
    for key, value in _leaves(config):
        is_within = any(f"{key}.".startswith(f"{section}.") for section in sections)
        if is_within and (key.startswith("ensembles.") or value != usual.get(key)):
            named[key.removeprefix("ensembles.")] = value
    return {
        "seed": config["seed"],
        "parameters": in_words(named),
        "made_by": f"netres {__version__}",
    }


def labelled(table: "pd.DataFrame", labels: Mapping[str, Any]) -> "pd.DataFrame":
    """With the run's labels in its last columns. A model's own seed and parameters stay."""
    parameters = labels["parameters"]
    if "parameters" in table:
        own = table["parameters"].fillna("").map(from_cell)
        parameters = (own + f"; {parameters}").str.removeprefix("; ").map(as_cell)
    seed = table.get("seed", labels["seed"])
    rest = table.drop(columns=list(labels), errors="ignore")
    return rest.assign(seed=seed, parameters=parameters, made_by=labels["made_by"])


def corner_note(table: "pd.DataFrame") -> str:
    """What all rows of a labelled table have in common, and the papers' own run has not."""
    rows = table[["parameters", "seed"]].drop_duplicates().itertuples(index=False)
    first, *others = ([*from_cell(words).split("; "), f"seed={seed}"] for words, seed in rows)
    usual = in_words({"preset": "paper", "seed": USUAL_SEED, **dict(_leaves(PAPER_ENSEMBLES))})
    shared = set(first).intersection(*others) - {"", *usual.split("; ")}
    note = ", ".join(item for item in first if item in shared)
    note = re.sub(r"\b(models|networks)\.[\w-]+\.", "", note)  # the figure's own name says whose
    return re.sub(r"\bpreset=(\w+)", r"\1 preset", note)


def model_words(parameters: str) -> str:
    """Those of a table's `parameters` that define what is measured, and not how or how well."""
    items = _OWN.sub(r"\2", from_cell(parameters)).split("; ")
    return "; ".join(sorted(item for item in items if not _HOW.match(item)))


def _leaves(content: Mapping[str, Any], within: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in content.items():
        if isinstance(value, Mapping):
            yield from _leaves(value, f"{within}{key}.")
        else:
            yield f"{within}{key}", value
