"""Show how the rungs of one distribution did."""

from netres.pipeline.job import Job
from netres.pipeline.labels import corner_note, labelled
from netres.plots.diagnostics import write_diagnostics
from netres.plots.style import made_from
from netres.studies.result import Result


def main(job: Job) -> None:
    result = Result(job.load("glued"))
    table = labelled(result.table, job.params["labels"])
    write_diagnostics(result, job.path, corner_note(table), made_from(table))
