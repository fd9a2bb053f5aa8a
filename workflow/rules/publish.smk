# The verdicts, the article, other formats of the figures, and what can be asked of any distribution.

from netres.common.sources import WORKFLOW_ROOT

PAPER_FIGURES = TRANSPORT_FIGURES + GROWTH_FIGURES
PAPER_TABLES = [
    *expand("figures/{name}.csv", name=PAPER_FIGURES + ["claims"]),
    *expand("figures/tables/{name}.csv", name=TRANSPORT_TABLES + GROWTH_TABLES + ["readings"]),
]
PROVENANCE = {"config": CONFIG, "versions": {"netres": version("netres")}}


def findings_for_report(targets):
    """Return the report's findings and verdicts. Stop if it would show another config's figures."""
    from netres.review.narrative.evidence import Evidence  # slow to import
    from netres.review.report import first_page

    stale = [path for path in targets if not freshness.is_current(path, SETTINGS["settings"])]
    for path in [path for path in targets if path in sys.argv] or targets:
        if path in stale:
            sys.exit(f"error: {path} has not been made with this config: run the workflow first")
    if "figures/claims.csv" in stale:
        return ""
    tables = [Path(t) for t in PAPER_TABLES if freshness.is_current(t, SETTINGS["settings"])]
    return str(first_page(Evidence(Path("figures"), tables, PROVENANCE)))


rule claims:
    """Give each claim of both papers its verdict, from the tables alone, also under other readings."""
    input:
        **SETTINGS,
        tables=expand("figures/{name}.csv", name=TRANSPORT_FIGURES)
        + expand("figures/tables/{name}.csv", name=[*TRANSPORT_TABLES, "growth_measures"]),
    output:
        report("figures/claims.csv", **AS_TABLE | {"caption": "../report/claims.rst"}),
        report("figures/tables/readings.csv", **AS_TABLE),
    log:
        "results/logs/claims.log",
    localrule: True
    script:
        "../../scripts/show/claims.py"


rule article:
    """Typeset the replication article, with this run's figures, numbers and verdicts."""
    input:
        **SETTINGS,
        figures=expand("figures/{name}.pdf", name=PAPER_FIGURES),
        tables=PAPER_TABLES,
        text=sorted(WORKFLOW_ROOT.glob("workflow/report/**/[!.]*.*")),
    output:
        "figures/article.pdf",
    log:
        "results/logs/article.log",
    localrule: True
    params:
        provenance=PROVENANCE,
    script:
        "../../scripts/show/article.py"


rule picture:
    """Draw any figure from its table again, as SVG or PNG."""
    input:
        **SETTINGS,
        table="figures/{name}.csv",
    output:
        "figures/{name}.{format,svg|png}",
    log:
        "results/logs/{name}.{format}.log",
    wildcard_constraints:
        name=one_of(PAPER_FIGURES + OWN_FIGURES),
    localrule: True
    script:
        "../../scripts/show/picture.py"


rule diagnose:
    """Draw the traces, overlaps and effective sample sizes of one distribution's rungs."""
    input:
        **SETTINGS,
        glued=lambda w: curve(GLUED[w.name]),
    output:
        report("figures/diagnostics/{name}.pdf", "../report/diagnostics.rst", "Diagnostics"),
    log:
        "results/logs/diagnostics/{name}.log",
    wildcard_constraints:
        name=one_of(GLUED),
    localrule: True
    params:
        labels=lambda w: labels(*GLUED[w.name].sections),
    script:
        "../../scripts/show/diagnose.py"


rule graphs:
    """Write the networks that were kept from across both tails as GraphML, with their weights."""
    input:
        **SETTINGS,
        glued=lambda w: curve(GLUED[w.name]),
    output:
        directory("figures/graphs/{name}"),
    log:
        "results/logs/graphs/{name}.log",
    wildcard_constraints:
        name=one_of(GLUED),
    localrule: True
    params:
        labels=lambda w: labels(*GLUED[w.name].sections),
    script:
        "../../scripts/show/graphs.py"


rule distribution:
    """Copy a glued distribution to a fixed name, for netres.load."""
    input:
        **SETTINGS,
        glued=lambda w: curve(GLUED[w.name]),
    output:
        "figures/distributions/{name}.npz",
    log:
        "results/logs/distributions/{name}.log",
    wildcard_constraints:
        name=one_of(GLUED),
    localrule: True
    script:
        "../../scripts/show/distribution.py"
