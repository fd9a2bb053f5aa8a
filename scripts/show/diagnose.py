"""Show how the rungs of one distribution did."""

from netres.pipeline.job import running
from netres.pipeline.labels import corner_note, labelled
from netres.plots.diagnostics import write_diagnostics
from netres.plots.style import made_from
from netres.studies.result import Result

with running(snakemake) as job:
    result = Result(job.load("glued"))
    table = labelled(result.table, job.labels)
    write_diagnostics(result, job.path, corner_note(table), made_from(table), job.style)
