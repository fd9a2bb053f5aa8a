"""Two runs' tables, point by point, in standard errors of their difference."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from netres.errors import NetresError
from netres.rare.mixing import most_disagreement


@dataclass(frozen=True)
class Points:
    keys: tuple[str, ...]
    """The columns that say what a row measures."""
    value: str
    error: str
    counted: bool = False
    """Whether values are shares of a count, whose errors mean little where the count is small."""


_GROWN = ("links", "attachment", "size", "beta")
_DENSITY = Points(("size", "cb_low"), "log10_density", "log10_error")
TABLES = {
    "fig3": Points(("size", "backup_share"), "probability", "probability_error"),
    "fig4": _DENSITY,
    "fig6": _DENSITY,
    "fig7": _DENSITY,
    "growth_fig2": Points((*_GROWN, "rule", "direction", "degree"), "share", "share_error", True),
    "growth_fig3": Points(_GROWN, "in_entropy", "in_entropy_error"),
    "growth_fig4": Points((*_GROWN, "solver", "lambda_low"), "share", "share_error", True),
    "growth_fig5": Points((*_GROWN, "sign", "strength_low"), "density", "density_error", True),
    "claims": Points(("claim",), "measured", "measured_error"),
}
"""The other figures show single networks, or follow from these, or enter through the claims."""
_EXTREMES = "_depth|equilibrat"
"""Claims that each run measures wherever its own extreme lies."""


def compare_runs(mine: Path, reference: Path) -> pd.DataFrame:
    """A row for each table that the runs have points of in common."""
    scores = {}
    for name, points in TABLES.items():
        paths = [folder / f"{name}.csv" for folder in (mine, reference)]
        if all(map(Path.exists, paths)) and len(found := _scores(paths, points)):
            scores[name] = found
    if not scores:
        raise NetresError(
            f"{mine} has no point in common with the reference: "
            "run a figure at the paper's parameters, with one of its sizes"
        )
    limit = most_disagreement(sum(map(len, scores.values())))
    return pd.DataFrame(
        {
            "table": name,
            "points": len(found),
            "share within 2σ": (found < 2).mean(),
            "largest gap/σ": found.max(),
            "limit": limit,
            "verdict": "agrees" if found.max() < limit else f"differs at {found.idxmax()}",
        }
        for name, found in scores.items()
    )


def _scores(paths: list[Path], points: Points) -> "pd.Series[float]":
    one, other = (_measured(path, points) for path in paths)
    gaps = (one["value"] - other["value"]).abs() / (one["error"] ** 2 + other["error"] ** 2) ** 0.5
    return gaps.dropna()


def _measured(path: Path, points: Points) -> pd.DataFrame:
    try:
        table = pd.read_csv(path)
        if "as_published" in table:
            table = table[table["as_published"]]
        if "claim" in table:
            table = table[~table["claim"].str.contains(_EXTREMES)]
        values, errors = table[points.value].astype(float), table[points.error].astype(float)
        places = [
            ", ".join(f"{key} {row[key]}" for key in points.keys)
            for row in table.to_dict("records")
        ]
    except (KeyError, ValueError):
        raise NetresError(f"{path} is not as netres wrote it: delete it and run again") from None
    sound = (errors > 0) & ((values > 4 * errors) | (not points.counted))
    return pd.DataFrame({"value": values, "error": errors}).set_axis(places)[sound.to_numpy()]
