"""Explore both tails, from below or from above."""

from dataclasses import asdict

from netres.pipeline.job import Job, run
from netres.pipeline.subject import checkpointed_runner, subject_of
from netres.rare.pilot import explore
from netres.rare.stored import pack_stations


def main(job: Job) -> None:
    subject = subject_of(job)
    with checkpointed_runner(job, subject.chain) as runner:
        stations = explore(runner, job.params["origin"], subject.reach, job.params["block"])
        arrays, header = pack_stations(stations)
        job.save(arrays, reach=asdict(subject.reach), label=subject.label, **header)


if __name__ == "__main__":
    run(main)
