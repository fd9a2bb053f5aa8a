"""Read a user's network, and store it with its c_b."""

import math
from pathlib import Path

import igraph as ig

from netres.common.sources import file_hash
from netres.errors import NetresError
from netres.graphs.chain import state_of
from netres.networks import read_network
from netres.pipeline.job import Job, run
from netres.transport.assessment import Assessment


def main(job: Job) -> None:
    path = Path(job.params["file"])
    if file_hash(path) != job.params["hash"]:
        raise NetresError(f"{path} has changed since this job was planned: run again")
    graph = read_network(path, **job.params["options"]).graph
    value = Assessment(graph).top_failure.increase
    if math.isinf(value):
        raise NetresError(
            f"{path}: the highest-loaded link is a bridge, so c_b is infinite and has no rank "
            "among finite ones; `netres assess` lists the bridges"
        )
    job.save(state_of(ig.Graph(graph.vcount(), graph.get_edgelist())), backup_capacity=value)


if __name__ == "__main__":
    run(main)
