"""Run the growth paper's control, in which links move and no node is added."""

import numpy as np

from netres.common.checkpoint import checkpointed
from netres.common.seeds import generator
from netres.growth.model import degree_counts
from netres.growth.no_growth import random_links, run_control
from netres.pipeline.job import Job, run

RANDOM_NETWORKS = 1000


def main(job: Job) -> None:
    size, beta, steps = (job.params[name] for name in ("size", "beta", "steps"))
    rng = generator(job.params["seed"], "no_growth", size, beta)
    starts = [degree_counts(random_links(size, rng)[1], size) for _ in range(RANDOM_NETWORKS)]
    with checkpointed(job.output.parents[1] / "checkpoints" / job.output.name) as checkpoint:
        chain = run_control(size, beta, steps, rng, checkpoint)
        job.save({**chain, "random_in_degrees": np.array(starts)})
        checkpoint.path.unlink(missing_ok=True)


if __name__ == "__main__":
    run(main)
