"""Simple sampling: independent networks, and their records."""

import numpy as np

from netres.pipeline.job import Job, run
from netres.pipeline.subject import checkpointed_runner, subject_of

PER_BLOCK = 10


def main(job: Job) -> None:
    count = job.params["count"]
    with checkpointed_runner(job, subject_of(job).chain) as runner:
        runner.expected_blocks = count // PER_BLOCK
        starts = range(0, count, PER_BLOCK)
        records = [runner.draw(min(PER_BLOCK, count - start)).records for start in starts]
        job.save({"records": np.vstack(records)})


if __name__ == "__main__":
    run(main)
