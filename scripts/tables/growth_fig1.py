"""The links of a small grown network, with those of its last node marked."""

import pandas as pd

from netres.common.seeds import generator
from netres.growth import plain
from netres.growth.model import Model
from netres.growth.spectrum import lambda_max
from netres.pipeline.job import Job, run


def main(job: Job) -> None:
    model = Model(**job.params["model"])
    network = plain.grow(model, generator(job.params["seed"], "growth", "step"))
    tails, heads, weights = network.links()
    columns = {
        "from_node": tails + 1,
        "to_node": heads + 1,
        "weight": weights,
        "new": (tails == model.size - 1) | (heads == model.size - 1),
        "size": model.size,
        "beta": model.beta,
        "lambda_before": lambda_max(network.matrix()[:-1, :-1]),
        "lambda_after": network.lambda_max,
    }
    job.save_table(pd.DataFrame(columns))


if __name__ == "__main__":
    run(main)
