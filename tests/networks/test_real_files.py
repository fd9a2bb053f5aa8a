"""Public network files against independently computed values. They are not part of the project."""

import csv
from pathlib import Path

import pytest

from netres.networks import read_network
from netres.transport.assessment import Assessment

FOLDER = Path(__file__).resolve().parents[2] / ".." / "shared" / "networks"


@pytest.mark.skipif(not FOLDER.is_dir(), reason="the public network files are absent")
def test_real_files():
    cases = list(csv.DictReader((FOLDER / "expected.csv").read_text().splitlines()))
    assert cases
    for case in cases:
        network = read_network(FOLDER / case["file"], largest_component=True)
        assessment = Assessment(network.graph)
        found = {
            "components": len(network.component_sizes),
            "nodes": network.graph.vcount(),
            "links": network.graph.ecount(),
            "bridges": len(assessment.bridges),
            "max_load": assessment.loads.max(),
            "backup_capacity": assessment.top_failure.increase,
        }
        expected = {key: float(case[key]) for key in found}
        assert found == pytest.approx(expected, abs=1e-6), case["file"]
