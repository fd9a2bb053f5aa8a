"""The article and the pages say only what a run bears out, and typeset for any run."""

import json
import re
import shutil
from xml.etree import ElementTree

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jobs import planned

from netres.common.sources import REFERENCE
from netres.errors import NetresError
from netres.pipeline.claims import claims
from netres.review.article import LAYOUT, article_text, saved_article, typeset
from netres.review.narrative.evidence import Evidence
from netres.review.narrative.figures import LABELS, figure_of
from netres.review.narrative.markup import as_html, as_text
from netres.review.narrative.passages import LEFT_OUT, NOT_MEASURED, TEXT, Narrative
from netres.review.redraw import draw_figure
from netres.review.report import page_with
from netres.storage import read_csv

FLATTER = "flatter than published"
MARKUP = '<script>*x*</script> #panic("no") $a_ [b](c) | `d` \\'


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(REFERENCE, tmp_path / "reference")


def change_claim(folder, name, **values):
    table = pd.read_csv(folder / "claims.csv", index_col="claim")
    table.loc[name, list(values)] = list(values.values())
    table.to_csv(folder / "claims.csv")


def texts(folder):
    """The article, the replication page and the HTML report."""
    evidence = Evidence.saved_in(folder)
    page = Narrative(evidence).markdown("replication")
    return article_text(evidence), page, page_with(evidence, [])


@pytest.mark.parametrize(
    ("changed", "note"),
    [
        ({"verdict": "reproduced", "measured": 390}, "its verdict is “reproduced”"),
        ({"measured": 300}, "numbers do not bear our account out"),
        ({"verdict": "not measured", "measured": None}, f"{NOT_MEASURED} the spatial tail"),
        ({"quantity": "Something else"}, "by an earlier definition"),
    ],
)
def test_a_note_replaces_a_sentence_that_the_run_does_not_bear_out(folder, changed, note):
    assert all(FLATTER in text for text in texts(folder))
    change_claim(folder, "spatial_decay", **changed)
    for text in texts(folder):
        assert FLATTER not in text
        assert note in text
        assert "fall in the published order" in text


def test_a_sentence_needs_the_tables_that_it_quotes(folder):
    assert "Two things steepen it" in texts(folder)[0]
    for name in ("fig7_control.csv", "tables/readings.csv"):
        (folder / name).unlink()
    article = texts(folder)[0]
    assert "steepen" not in article
    assert f"{NOT_MEASURED} the split model with moving positions; the split" in article


def test_the_text_names_only_claims_and_verdicts_that_exist():
    source = "".join(path.read_text("utf-8") for path in TEXT.glob("**/*.*"))
    calls = " ".join(re.findall(r"call passage\(.*", source))
    expected = re.findall(r'(\w+)="([^"]+)"', calls)
    assert len(expected) > 50
    for name, verdicts in expected:
        is_loose = claims()[name].kind == "loose"
        known = (
            "holds|holds roughly|does not hold" if is_loose else "reproduced|inconclusive|differs"
        )
        assert set(verdicts.split(" or ")) <= set(known.split("|"))


def test_every_figure_and_claim_has_its_place():
    evidence = Evidence.saved_in(REFERENCE)
    article = ElementTree.fromstring(article_text(evidence))
    drawn = [name for name in LABELS if evidence.has(name)]
    assert sorted(image.get("src") for image in article.iter("img")) == sorted(
        f"{name}.pdf" for name in drawn
    )
    assert {figure_of(row) for row in evidence.claims} <= {"", *LABELS}
    appendix = list(article)[list(article).index(article.findall("hr")[-1]) :]
    first_cells = [row[0] for table in appendix for row in table.iterfind("tbody/tr")]
    assert sum(bool(cell.text) for cell in first_cells) == len(claims())


def test_a_share_is_shown_in_the_papers_unit_and_beta_means_one_thing():
    rows = {row["claim"]: row for row in Evidence.saved_in(REFERENCE).claims}
    assert rows["connected_erdos_renyi_400"]["accepted"] == "0.0025% to 0.0075%"
    assert rows["connected_erdos_renyi_400"]["value"].endswith("%")
    assert "β" not in rows["rate_beta"]["statement"]
    assert "β" in rows["growth_entropy_falls"]["statement"]


def test_verdicts_of_format_1_are_shown_as_they_were_given(folder):
    table = pd.read_csv(folder / "claims.csv").replace({"weakest_core": "since_removed"})
    newer = ["kind", "main", "topic", "quoted", "published_error"]
    table.drop(columns=newer).to_csv(folder / "claims.csv", index=False)
    page = page_with(Evidence.saved_in(folder), [])
    assert "An earlier version of netres gave these verdicts" in page
    assert "A small core joins the halves." in page
    with pytest.raises(NetresError, match="`netres report` shows"):
        saved_article(folder)


def test_a_run_of_one_figure_typesets_to_the_same_bytes_and_its_text_stays_text(folder):
    for path in folder.glob("**/*.csv"):
        if path.stem not in ("claims", "fig3"):
            path.unlink()
    table = pd.read_csv(folder / "claims.csv").assign(verdict="not measured", measured=None)
    table.assign(parameters=MARKUP).to_csv(folder / "claims.csv", index=False)
    run = json.loads((folder / "provenance.json").read_bytes())
    (folder / "provenance.json").write_text(json.dumps(run | {"hardware": {"cpu": MARKUP}}))
    draw_figure(read_csv(folder / "fig3.csv"), figure := folder / "fig3.pdf", None)

    evidence = Evidence.saved_in(folder)
    assert typeset(evidence, [figure]) == typeset(evidence, [figure])
    for text in (article_text(evidence), page_with(evidence, [])):
        assert "<script>" not in text
        assert text.count("&lt;script&gt;*<var>x</var>*&lt;/script&gt; #panic(") == 2
        assert LEFT_OUT not in text and "as published" not in text


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.text("ao1*_`[]()<>!#&;|\\~$-\n\0"))
def test_any_words_stay_words_in_a_table(words):
    table = ElementTree.fromstring(as_html(f"| one |\n|---|\n| A{as_text(words)}A |"))
    (cell,) = table.iter("td")
    assert {part.tag for part in cell.iter()} <= {"td", "var", "sub", "sup"}
    marks = "*`[]<>!#&;|\\~$"
    assert [c for c in "".join(cell.itertext()) if c in marks] == [c for c in words if c in marks]


def test_the_rule_reads_the_text_and_belongs_to_the_default_target(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    inputs = planned().steps["figures/article.pdf"].snakemake.input
    assert {str(path) for path in [LAYOUT, *TEXT.glob("**/*.jinja")]} <= set(inputs.text)
    assert set(inputs.figures) == {f"figures/{name}.pdf" for name in LABELS}
