"""The manual's examples run, its links lead somewhere, and its generated page is current."""

import doctest
import math
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from components import log10_largest_component
from jobs import execute, planned
from ruamel.yaml import YAML

from netres.common.sources import REFERENCE, WORKFLOW_ROOT
from netres.review.article import article_text, fingerprint
from netres.review.narrative.evidence import Evidence
from netres.review.narrative.passages import LEFT_OUT, NOT_MEASURED
from netres.review.replication_page import render

DOCS = WORKFLOW_ROOT / "docs"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def block(page, language, index=0):
    text = (DOCS / page).read_text("utf-8")
    return re.findall(f"```{language}\n(.*?)```", text, re.DOTALL)[index]


def test_the_python_reference():
    failed, tried = doctest.testfile(DOCS / "python.md", module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_the_readmes_example(capsys):
    code = block("../README.md", "python")
    exec(code, names := {})
    assert len(code.strip().splitlines()) <= 5
    assert [path.name for path in Path().iterdir()] == ["tails.pdf"]
    found = names["result"].probability(40)
    exact = math.log10((10 ** log10_largest_component(50, 0.5)[39:]).sum())
    assert abs(found.log10 - exact) < 3 * found.log10_error < 1
    assert str(found) in capsys.readouterr().out


def test_import_netres_reaches_every_documented_name():
    pages = [WORKFLOW_ROOT / "README.md", *DOCS.glob("*.md")]
    text = "".join(page.read_text("utf-8") for page in pages)
    names = set(re.findall(r"(?<![/\w])netres(?:\.[A-Za-z_]+)+", text))
    assert "netres.storage.load" in names
    subprocess.run([sys.executable, "-c", f"import netres; {'; '.join(names)}"], check=True)


def test_the_growth_example(capsys):
    exec(block("growth.md", "python"))
    assert capsys.readouterr().out.startswith("-1.0\n")


def test_the_outbreak_example_on_a_line_of_nodes():
    Path("grid.csv").write_text("from,to\n" + "".join(f"n{n},n{n + 1}\n" for n in range(8)))
    code = block("your-model.md", "python")
    exec(code.replace("60", "8").replace("until", "wanted_samples=30, until"), names := {})
    found = names["result"].probability(8)
    assert len(code.splitlines()) <= 10
    assert abs(found.log10 - math.log10(0.2**7)) < 4 * found.log10_error < 1.5


def test_the_stability_example_on_few_nodes():
    code = block("your-model.md", "python", 1)
    exec(code.replace("size=20", "size=8, depth=2, wanted_samples=30"), names := {})
    rng, found = np.random.default_rng(0), names["result"].probability(high=-1e-6)
    share = np.mean([names["growth_rate"](names["draw"](8, rng)) < -1e-6 for _ in range(10_000)])
    assert len(code.splitlines()) <= 10
    assert abs(found.value - share) < 4 * math.hypot(found.error, math.sqrt(share / 10_000))


def test_the_ensemble_example():
    Path("triangles.py").write_text(block("your-model.md", "python", 2))
    config = YAML(typ="safe").load(block("your-model.md", "yaml"))
    figure = execute(planned(**config, sampling={"draws": 1000}), "figures/model_triangles.pdf")
    table = pd.read_csv(figure.with_suffix(".csv"))
    mean = (10 ** table["log10_density"] * (table["low"] + 0.5)).sum()
    assert mean == pytest.approx(2**3 / 6, abs=0.2)  # (degree − 1)³/6, for large N


def test_links_lead_to_files():
    for page in [WORKFLOW_ROOT / "README.md", *DOCS.glob("*.md")]:
        for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"


def test_the_replication_page_and_the_readme_follow_the_reference():
    assert render() == (DOCS / "replication.md").read_text("utf-8")
    counts = (
        pd.read_csv(REFERENCE / "claims.csv").query("kind == 'tally'")["verdict"].value_counts()
    )
    readme = (WORKFLOW_ROOT / "README.md").read_text("utf-8")
    assert f"{counts['reproduced']} are reproduced and {counts['differs']} differ" in readme


def test_the_replication_page_accounts_for_every_difference():
    assert "Not looked into" not in render()


def test_the_committed_article_is_current_and_leaves_nothing_out():
    text = article_text(Evidence.saved_in(REFERENCE))
    assert fingerprint(text).encode() in (DOCS / "article.pdf").read_bytes(), "run `make docs`"
    assert NOT_MEASURED not in text and LEFT_OUT not in text
