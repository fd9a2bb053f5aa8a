"""For Fig. 2: c_b of independent networks, and the largest rise over the loss of any one link."""

import numpy as np
from numpy.random import Generator

from netres.common.arrays import Floats
from netres.graphs.chain import GraphChain, graph_of
from netres.pipeline.job import Job, run
from netres.pipeline.subject import checkpointed_runner, ensemble_of
from netres.transport.loads import fail_link, link_loads
from netres.transport.model import backup_model


def main(job: Job) -> None:
    chain = GraphChain(backup_model(ensemble_of(job.params["model"])))

    def one_network(rng: Generator) -> Floats:
        chain.start("typical", rng)
        graph = graph_of(chain.save())
        loads = link_loads(graph)
        full = max(fail_link(graph, loads, link).increase for link in range(graph.ecount()))
        return np.array([[chain.value, full]])

    with checkpointed_runner(job, chain) as runner:
        runner.expected_blocks = count = job.params["count"]
        job.save({"records": np.vstack([runner.run(one_network).records for _ in range(count)])})


if __name__ == "__main__":
    run(main)
