"""Draw networks with no condition, and count their links and the connected ones."""

import numpy as np

from netres.common.seeds import generator
from netres.graphs.ensembles import named_ensemble
from netres.pipeline.job import Job, run


def main(job: Job) -> None:
    name, size = job.params["ensemble"], job.params["size"]
    ensemble = named_ensemble(name, size, job.params["parameters"])
    rng = generator(job.params["seed"], "census", name, size)
    graphs = (ensemble.draw(rng) for _ in range(job.params["count"]))
    job.save({"records": np.array([(graph.is_connected(), graph.ecount()) for graph in graphs])})


if __name__ == "__main__":
    run(main)
