"""Two runs' tables, point by point, in standard errors of their difference."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from netres.errors import NetresError
from netres.pipeline.labels import model_words
from netres.rare.rungs.mixing import most_disagreement
from netres.review.common_bins import in_common_bins
from netres.review.folders import OWN_KINDS, kind_of, read_table

AGREES, SAME = "agrees", "same data"
ROUNDING = 1e-3
"""In standard errors. One seed's tables differ by less than this from processor to processor."""


@dataclass(frozen=True)
class Points:
    keys: tuple[str, ...]
    """The columns that say what a row measures, beside the model."""
    value: str
    error: str
    rows: str = ""
    """A query for the rows that two runs should agree on, if not all."""


_GROWN = ("links", "attachment", "size", "beta")
_COUNTED = "{0} > 4 * {0}_error"  # the error of a small count means little
_REWEIGHTED = "series == 'reweighted'"  # pooled means depend on the ladder
_RATES = Points(("ensemble", "size", "r"), "rate", "rate_error", "series == 'point'")
_DENSITY = Points(("label", "size", "low", "high"), "log10_density", "log10_error")
KINDS = {
    "fig2": Points(("size",), "correlation", "correlation_error"),
    "fig3": Points(("size", "backup_share"), "probability", "probability_error"),
    "density": Points(("size", "low", "high"), "log10_density", "log10_error"),
    "fig8": _RATES,
    "rate_functions": _RATES,
    "exponential_limit": Points(("ensemble", "size"), "drift", "drift_error", "series == 'test'"),
    "fig9": Points(("ensemble", "size", "links"), "cb", "cb_error", _REWEIGHTED),
    "fig10": Points(
        ("ensemble", "size", "cb"),
        "diameter",
        "diameter_error",
        f"{_REWEIGHTED} and samples >= 100",
    ),
    "growth_fig2": Points(
        (*_GROWN, "rule", "direction", "degree"), "share", "share_error", _COUNTED.format("share")
    ),
    "growth_fig3": Points(_GROWN, "in_entropy", "in_entropy_error"),
    "growth_fig4": Points(
        (*_GROWN, "solver", "lambda_low"), "share", "share_error", _COUNTED.format("share")
    ),
    "growth_fig5": Points(
        (*_GROWN, "sign", "strength_low"), "density", "density_error", _COUNTED.format("density")
    ),
    "growth_scaling": Points(
        (*_GROWN, "rule"), "value", "value_error", "quantity == 'largest_degree'"
    ),
    "growth_single_precision": Points(
        (*_GROWN, "solver"), "less_stable_median", "less_stable_median_error"
    ),
    "growth_squared": Points(
        (*_GROWN, "sign"), "exponent", "exponent_error", "series == 'strengths'"
    ),
    "model": _DENSITY,
    "network": Points(("size", "low", "high"), _DENSITY.value, _DENSITY.error),
    "means": Points(
        ("label", "quantity", "size", "low", "high"), "mean", "mean_error", "samples >= 100"
    ),
    "rates": Points(("label", "size", "r"), "rate", "rate_error", _RATES.rows),
    # Each run measures the claims on extremes wherever its own extreme lies.
    "claims": Points(
        ("claim",), "measured", "measured_error", "~claim.str.contains('_depth|equilibrat')"
    ),
}
"""The other figures show single networks, or in Fig. 7's control single sets of positions."""


def compare_runs(mine: Path, reference: Path) -> pd.DataFrame:
    """A row for each table in which the runs measure the same points of the same model."""
    scores = {}
    for path in sorted(mine.glob("*.csv")):
        if not (points := KINDS.get(kind := kind_of(path))):
            continue
        # A user's model may have another name in the other run.
        others = sorted(reference.glob(f"{kind}_*.csv")) if kind in OWN_KINDS else []
        for other in filter(Path.exists, [reference / path.name, *others]):
            if len(found := _scores(path, other, points)):
                scores[path.stem] = found
                break
    if not scores:
        raise NetresError(
            f"{mine} and {reference} have no point in common: both need a figure that has error "
            "bars, with the same model, parameters and size"
        )
    limit = most_disagreement(sum(map(len, scores.values())))
    return pd.DataFrame(
        {
            "table": name,
            "points": len(found),
            "share within 2σ": (found < 2).mean(),
            "largest gap/σ": found.max(),
            "limit": limit,
            "verdict": _verdict(found, limit),
        }
        for name, found in scores.items()
    )


def changed_verdicts(mine: Path, reference: Path) -> pd.DataFrame:
    """The claims that both runs measure, and judge differently."""
    paths = {"reference": reference / "claims.csv", "yours": mine / "claims.csv"}
    if not all(map(Path.exists, paths.values())):
        return pd.DataFrame()
    old, new = (read_table(path).set_index("claim") for path in paths.values())
    old, new = old.align(new, join="inner", axis=0)
    table = pd.DataFrame({"reference": old["verdict"], "yours": new["verdict"]})
    table["note"] = (old["quantity"] != new["quantity"]).map({True: "quantity revised", False: ""})
    return table.mask(table == "not measured").dropna().query("reference != yours").reset_index()


def _verdict(scores: "pd.Series[float]", limit: float) -> str:
    if scores.max() >= limit:
        return f"differs at {scores.idxmax()}"
    return AGREES if scores.max() > ROUNDING else f"{AGREES}, {SAME}"


def _scores(mine: Path, reference: Path, points: Points) -> "pd.Series[float]":
    tables = [_rows(path, points) for path in (mine, reference)]
    if points.value == "log10_density":
        tables = in_common_bins(
            tables, [key for key in ("model", *points.keys[:-2]) if key in tables[0]]
        )
    one, other = (_measured(table, points) for table in tables)
    gaps = (one["value"] - other["value"]).abs() / (one["error"] ** 2 + other["error"] ** 2) ** 0.5
    return gaps.dropna().droplevel("model")


def _rows(path: Path, points: Points) -> pd.DataFrame:
    try:
        table = read_table(path).rename(columns=lambda name: _EDGES.get(name, name))
        table = table.query(points.rows) if points.rows else table
        table = table.astype({points.value: float, points.error: float})
        # A claim whose quantity has been revised is another measurement.
        words = table["parameters"].fillna("").map(model_words)
        return table.assign(model=words + table.get("quantity", ""))
    except (KeyError, NameError, ValueError):
        raise NetresError(f"{path} is not as netres wrote it: delete it and run again") from None


def _measured(table: pd.DataFrame, points: Points) -> pd.DataFrame:
    keys = [key for key in points.keys if key in table]
    rows = table.to_dict("records")
    places = [", ".join(f"{key} {_short(row[key])}" for key in keys) for row in rows]
    index = pd.MultiIndex.from_arrays([table["model"], places], names=["model", "place"])
    measured = pd.DataFrame({"value": table[points.value], "error": table[points.error]}).set_axis(
        index
    )
    return measured[(measured["error"] > 0).to_numpy() & ~index.duplicated()]


_EDGES = {f"{short}_{edge}": edge for short in ("cb", "value") for edge in ("low", "high")}


def _short(cell: object) -> str:
    """So that 50 and 50.0 are the same place."""
    return f"{cell:.9g}" if isinstance(cell, float) else str(cell)
