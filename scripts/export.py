"""Write a stored table as a plain CSV file."""

from netres import storage
from netres.pipeline.job import Job, run


def main(job: Job) -> None:
    (table,) = job.paths("table")
    content = storage.table_bytes(table)
    with storage.whole_file(job.output) as file:
        file.write(content)


if __name__ == "__main__":
    run(main)
