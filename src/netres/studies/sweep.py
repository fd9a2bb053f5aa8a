"""Several distributions of one observable, over sizes and the values of parameters."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from netres.errors import NetresError
from netres.rare.fitting.extrapolation import extrapolate
from netres.rare.fitting.rates import USUAL_R
from netres.studies.result import Result

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

Point = Mapping[str, Any]
"""A value for each parameter that is varied."""


@dataclass(frozen=True, repr=False)
class Sweep(Sequence[Result]):
    """A sequence of results. Without `points`, they differ only in their size."""

    results: Sequence[Result]
    points: Sequence[Point] = ()

    def __post_init__(self) -> None:
        if len({result.observable.label for result in self.results}) != 1:
            raise NetresError("a sweep needs one or more results, all of one observable")
        curves = [(result.size, *point.values()) for result, point in self._pairs()]
        if len(set(curves)) < len(curves):
            raise NetresError(
                "two results have the same size and point: pool them, or name a point"
            )

    def __len__(self) -> int:
        return len(self.results)

    def __getitem__(self, index: Any) -> Any:
        return self.results[index]

    def __repr__(self) -> str:
        rows = [
            {
                "size": result.size,
                **point,
                "bins": len(result.lows),
                "from": result.lows[0],
                "to": result.highs[-1],
                "down to": f"1e{result.table['log10_probability'].min():.0f}",
                **{f"{side} tail ends": result.header[side]["end"] for side in ("lower", "upper")},
                **({"warning": "; ".join(result.warnings)} if result.warnings else {}),
            }
            for result, point in self._pairs()
        ]
        table = pd.DataFrame(rows).to_string(index=False, na_rep="")
        return f"{self.results[0].observable.label}\n{table}"

    @property
    def table(self) -> pd.DataFrame:
        """All their tables, with a column for each parameter that is varied."""
        return _joined([(result.table, point) for result, point in self._pairs()])

    def means(self) -> pd.DataFrame:
        return _joined([(result.means(), point) for result, point in self._pairs()])

    def rates(self, scale: Callable[[int], float], at: Sequence[float] = USUAL_R) -> pd.DataFrame:
        """Rate functions of r = value/scale(N), and their limits for large N, at each point."""
        groups: dict[tuple[tuple[str, Any], ...], list[Result]] = {}
        for result, point in sorted(self._pairs(), key=lambda pair: pair[0].size):
            groups.setdefault(tuple(point.items()), []).append(result)
        return _joined(
            [
                (own[0].labelled(extrapolate(own, scale, at)), dict(point))
                for point, own in groups.items()
            ]
        )

    def plot(
        self, path: str | Path | None = None, axes: "Axes | None" = None, **style: Any
    ) -> "Axes":
        """Draw all curves, with the `path`, `axes` and `style` of `Result.plot`."""
        from netres.plots.figures.model import draw_onto
        from netres.plots.style import shown

        return shown(
            partial(draw_onto, is_shared=axes is not None, **style), self.table, path, axes
        )

    def plot_means(self, path: str | Path | None = None) -> "Figure":
        from netres.plots.figures.means import draw
        from netres.plots.style import shown_whole

        return shown_whole(draw, self.means(), path)

    def plot_rates(
        self,
        scale: Callable[[int], float],
        path: str | Path | None = None,
        at: Sequence[float] = USUAL_R,
    ) -> "Figure":
        from netres.plots.figures.rates import draw
        from netres.plots.style import shown_whole

        return shown_whole(draw, self.rates(scale, at), path)

    def _pairs(self) -> Iterator[tuple[Result, Point]]:
        return zip(self.results, self.points or [{}] * len(self), strict=True)


def _joined(parts: Sequence[tuple[pd.DataFrame, Point]]) -> pd.DataFrame:
    tables = []
    for table, given in parts:
        taken = {*table.columns, "varied"}
        point = {f"swept_{name}" if name in taken else name: value for name, value in given.items()}
        varied = {"varied": " ".join(point)} if point else {}
        tables.append(pd.DataFrame({**point, **varied}, index=table.index).join(table))
    return pd.concat(tables, ignore_index=True)
