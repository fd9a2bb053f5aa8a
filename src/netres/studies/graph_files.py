"""Sampled graphs as GraphML files, with a table that lists them."""

from collections.abc import Sequence
from pathlib import Path

import igraph as ig
import pandas as pd

from netres.errors import NetresError
from netres.storage import write_csv

INDEX = "index.csv"


def index_of(graphs: Sequence[ig.Graph]) -> pd.DataFrame:
    digits = len(str(len(graphs)))
    return pd.DataFrame(
        [
            [f"{number:0{digits}}.graphml", graph["value"], graph["log10_weight"], graph.ecount()]
            for number, graph in enumerate(graphs, 1)
        ],
        columns=["file", "value", "log10_weight", "links"],
    )


def write_graphs(graphs: Sequence[ig.Graph], index: pd.DataFrame, folder: Path) -> None:
    """Each file also carries the index's labels, so that it says what made it wherever it goes."""
    if folder.exists() and any(folder.iterdir()):
        raise NetresError(f"{folder} is not empty: name a new folder for the graphs")
    folder.mkdir(parents=True, exist_ok=True)
    for graph, row in zip(graphs, index.to_dict("records"), strict=True):
        for name in ("label", "seed", "parameters", "made_by"):
            graph[name] = str(row[name])
        graph.write_graphml(str(folder / row["file"]))
    write_csv(folder / INDEX, index)  # last, so that a folder with an index is whole
