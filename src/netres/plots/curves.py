"""Glued distributions on an axis of decades, with a note on any that ends early."""

from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.cbook import normalize_kwargs
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, MaxNLocator

from netres.common.text import from_cell, in_words
from netres.plots.style import add_footnotes, series


def centres(table: pd.DataFrame, prefix: str = "cb_") -> "pd.Series[float]":
    return (table[f"{prefix}low"] + table[f"{prefix}high"]) / 2


def varied(table: pd.DataFrame) -> list[str]:
    """The columns of the parameters that a sweep varies."""
    return str(table["varied"].iloc[0]).split() if "varied" in table else []


def named_groups(table: pd.DataFrame, columns: list[str]) -> list[tuple[str, pd.DataFrame]]:
    """The rows at each value of those columns, with a name for a legend."""
    if not columns:
        return [("", table)]
    return [
        (", ".join(map(_named, columns, values)), rows)
        for values, rows in table.groupby(columns, sort=False)
    ]


def named_curves(table: pd.DataFrame) -> list[tuple[str, pd.DataFrame]]:
    return named_groups(table, ["size", *varied(table)])


def _named(column: str, value: object) -> str:
    words = in_words({column: value}).replace("=", " = ").replace("$", r"\$")
    return f"$N = {value}$" if column == "size" else words


def in_decades(axes: Axes) -> None:
    """The values along y are logarithms, since some probabilities are too small for a float."""
    axes.yaxis.set_major_locator(MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(FuncFormatter(lambda power, _: f"$10^{{{power:g}}}$"))


def _full_name(name: str, rows: pd.DataFrame, axes: Axes) -> str:
    """Return a curve's `name` with all else that may tell it from others on the same `axes`."""
    first = rows.iloc[0]
    words = [from_cell(first["label"]), *from_cell(first["parameters"]).split("; ")]
    words = [
        word.replace("ensemble=", "").replace("=", " = ").replace("$", r"\$") for word in words
    ]
    full = ", ".join([name, *(w for w in words if w not in ("observable", *name.split(", "), ""))])
    before = sum(str(other.get_label()).startswith(full) for other in axes.containers)
    return f"{full} ({before + 1})" if before else full


def draw_curves(
    axes: Axes, table: pd.DataFrame, prefix: str = "cb_", is_shared: bool = False, **style: Any
) -> list[Any]:
    """Draw one for each size and each point of a sweep, and return their handles.

    Colours and markers go on from those of any curves that `axes` has already. If it
    `is_shared` with other results, the names say more. `style` goes to `errorbar`.
    """
    in_decades(axes)
    handles, own_style = [], normalize_kwargs(style, Line2D)
    for name, rows in named_curves(table):
        index, name = len(axes.containers), _full_name(name, rows, axes) if is_shared else name
        # The larger sizes' dense peaks would hide the smaller sizes.
        look = {"label": name, "markersize": 2.4, "zorder": 3 - index / 100, **series(index)}
        look |= own_style
        look["label"] = f"{look['label']}{'$^†$' if _notes(rows) else ''}"
        points = (centres(rows, prefix), rows["log10_density"], rows["log10_error"])
        handles.append(axes.errorbar(*points, **look))
    return handles


def note_early_ends(axes: Axes, table: pd.DataFrame) -> None:
    """Below the plot, which keeps its size."""
    notes = [
        f"† {name.replace('$', '')}: {end}."
        for name, rows in named_curves(table)
        for end in _notes(rows)
    ]
    figure = axes.get_figure(root=True)
    assert figure
    add_footnotes(figure, notes)


def _notes(rows: pd.DataFrame) -> list[str]:
    first = rows.iloc[0]
    sides = (side for side in ("lower", "upper") if not first[f"{side}_converged"])
    notes = [f"the {side} tail ends early: {first[f'{side}_end']}" for side in sides]
    return notes + (
        [warning] if isinstance(warning := first.get("warning"), str) and warning else []
    )
