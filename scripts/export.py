"""Write a stored table as a plain CSV file."""

from netres.pipeline.job import Job
from netres.pipeline.labels import labelled
from netres.storage import table_of, write_csv


def main(job: Job) -> None:
    write_csv(job.path, labelled(table_of(job.load("table")), job.params["labels"]))
