"""Pilots and rungs as the arrays and headers of the stored format."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from netres.common.arrays import Array
from netres.rare.chain import Bias
from netres.rare.exploring.pilot import Station
from netres.rare.flat_histogram.cells import CellWeights
from netres.rare.gluing.evidence import Trials
from netres.rare.rungs.examples import pack_examples, unpack_examples
from netres.rare.rungs.rung import Rung
from netres.rare.runner import Block, pack_state, unpack_state
from netres.storage import Stored

Packed = tuple[dict[str, Array], dict[str, Any]]


def pack_stations(stations: Sequence[Station]) -> Packed:
    arrays: dict[str, Array] = {}
    for index, station in enumerate(stations):
        arrays |= pack_state(station.block.state, f"state{index}")
        arrays[f"records{index}"] = station.block.records
    return arrays, {"biases": [station.bias for station in stations]}


def unpack_stations(stored: Stored) -> list[Station]:
    arrays = stored.arrays
    return [
        Station(
            Bias(*bias), Block(arrays[f"records{index}"], unpack_state(arrays, f"state{index}"))
        )
        for index, bias in enumerate(stored.header["biases"])
    ]


def pack_rung(rung: Rung) -> Packed:
    arrays = {"records": rung.records, **pack_state(rung.highest.state, "highest")}
    arrays |= {"highest": rung.highest.records, **pack_examples(rung.examples)}
    arrays["refused"] = rung.refused
    header = {"bias": rung.bias, "steps": rung.steps, "problem": rung.problem}
    return arrays, header | pack_weights(rung)


def pack_weights(rung: Rung) -> dict[str, Any]:
    return {"weights": asdict(rung.weights)} if rung.weights else {}


def unpack_weights(header: Mapping[str, Any]) -> CellWeights | None:
    return CellWeights(**header["weights"]) if "weights" in header else None


def unpack_rung(stored: Stored) -> Rung:
    header, arrays = stored.header, stored.arrays
    highest = Block(arrays["highest"], unpack_state(arrays, "highest"))
    return Rung(
        Bias(*header["bias"]),
        arrays["records"],
        header["steps"],
        header["problem"],
        highest,
        unpack_examples(arrays),
        unpack_weights(header),
        arrays.get("refused", np.empty((0, 2, 2))),
    )


def pack_trials(trials: Sequence[Trials]) -> dict[str, Array]:
    return {"planted": np.array([(each.values, each.log_weights) for each in trials])}


def unpack_trials(stored: Stored) -> list[Trials]:
    return [Trials(*pair) for pair in stored.arrays.get("planted", ())]
