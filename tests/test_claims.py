"""The rule for verdicts, and the committed verdicts from the committed tables."""

import math

import pandas as pd
import pytest

from netres.common.sources import REFERENCE
from netres.pipeline.claims import Claim, claims
from netres.review.judging import VERDICT_FILES, judged
from netres.storage import read_csv, write_csv
from netres.transport.claims import controls, draws, measure_claims, structure, tails

TABLES = [*REFERENCE.glob("*.csv"), *REFERENCE.glob("tables/*.csv")]


def claim_of_ten(**fields):
    words = dict.fromkeys(("claim", "where", "statement", "quantity", "reason"), "")
    return Claim(paper="transport", published=10, **words, **fields)


@pytest.mark.parametrize(
    ("measured", "error", "verdict"),
    [
        (12.7, 1, "reproduced"),
        (10, 2, "reproduced"),
        (10, 2.1, "inconclusive"),  # noise earns no pass
        (12.9, 1, "inconclusive"),
        (5.7, 1, "differs"),
        (20, 3, "differs"),
        (11.9, math.nan, "reproduced"),
    ],
)
def test_a_published_error_is_combined_with_ours(measured, error, verdict):
    assert claim_of_ten(published_error=1).verdict(measured, error) == verdict


def test_a_loose_claim_is_judged_by_its_value():
    claim = claim_of_ten(kind="loose", tolerance=1, roughly=2)
    found = [claim.verdict(value, 5) for value in (10.9, 8.5, 12.1, math.nan)]
    assert found == ["holds", "holds roughly", "does not hold", "not measured"]


@pytest.mark.parametrize(
    "fields", [{}, {"tolerance": 1, "published_error": 1}, {"tolerance": 1, "kind": "loose"}]
)
def test_a_claim_has_exactly_one_rule(fields):
    with pytest.raises(ValueError, match="claim"):
        claim_of_ten(**fields)


def test_every_claim_follows_its_main_claim_which_is_counted():
    for claim in claims().values():
        if claim.topic:
            main = claim
            assert claim.kind == "tally"
        assert (claim.main, claim.paper) == (main.claim, main.paper)


def test_every_transport_claim_has_one_quantity():
    names = [name for part in (controls, draws, structure, tails) for name in part.QUANTITIES]
    assert sorted(names) == sorted(name for name, c in claims().items() if c.paper == "transport")


def test_every_committed_verdict_follows_from_the_committed_tables():
    for name, table in zip(VERDICT_FILES, judged(TABLES), strict=True):
        ours, committed = (
            t.drop(columns=["seed", "made_by"]) for t in (table, read_csv(REFERENCE / name))
        )
        pd.testing.assert_frame_equal(ours, committed, rtol=1e-8, check_dtype=False)


def test_a_missing_table_or_another_ensemble_measures_nothing(tmp_path):
    fig6 = read_csv(REFERENCE / "fig6.csv")
    fig6["parameters"] = fig6["parameters"].str.replace("mean_degree=4", "mean_degree=4.5")
    write_csv(tmp_path / "fig6.csv", fig6)
    table = judged([tmp_path / "fig6.csv", REFERENCE / "fig3.csv"])[0]
    measured = table.query("verdict != 'not measured'")
    assert list(measured["claim"]) == ["cascade_below_backup", "cascade_falls"]


def test_the_sets_of_positions_are_summed_up_by_their_last_stages():
    last = [330, 340, 350, 360, 370]
    rows = [
        {"series": "split fixed", "size": 400, "positions": n, "sweeps": t, "decay": decay / factor}
        for n, decay in enumerate(last)
        for t, factor in ((1, 2), (2, 1.01), (4, 1))
    ]
    found = {
        row["claim"]: row["measured"]
        for row in measure_claims({"fig7_control": pd.DataFrame(rows)})
    }
    expected = {"fixed_positions_converged": 1.01, "fixed_positions_explain": 42 / math.sqrt(250)}
    assert found == pytest.approx(expected | {"spatial_decay": 350})
