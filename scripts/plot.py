"""Draw a figure from its table alone, and write that table beside it."""

from pkgutil import resolve_name

from netres.pipeline.job import Job
from netres.pipeline.labels import corner_note, labelled
from netres.plots.style import write_figure
from netres.storage import table_of, write_csv


def main(job: Job) -> None:
    table = labelled(table_of(job.load("table")), job.params["labels"])
    write_csv(job.path.with_suffix(".csv"), table)
    write_figure(resolve_name(job.params["draw"]), table, corner_note(table), job.path)
