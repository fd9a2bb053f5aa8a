"""Make a small table, by the library function that the rule names."""

from pkgutil import resolve_name

from netres.pipeline.job import Job
from netres.storage import stored_table


def main(job: Job) -> None:
    params = dict(job.params)
    params.pop("family", None)  # a wildcard that only picks the inputs
    function = resolve_name(params.pop("function"))
    job.save(stored_table(function(**{name: job.load(name) for name in job.inputs}, **params)))
