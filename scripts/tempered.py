"""The paper's own algorithm: chains at a plain temperature, with no window, from chosen starts."""

from collections.abc import Callable
from functools import partial
from itertools import product

import igraph as ig
import numpy as np
from numpy.random import Generator

from netres.common.arrays import Floats
from netres.pipeline.job import Job, run
from netres.pipeline.subject import backup_chain, checkpointed_runner, ensemble_of
from netres.rare.chain import Bias
from netres.transport.starts import bottleneck, nearly_complete


def main(job: Job) -> None:
    params, ensemble = job.params, ensemble_of(job.params["model"])
    chain = backup_chain(ensemble, params["model"])
    makers: dict[str, Callable[[Generator], ig.Graph]] = {
        "typical": chain.model.draw,
        "complete": partial(nearly_complete, ensemble),
        "bottleneck": partial(bottleneck, ensemble),
    }

    def begin(start: str, rng: Generator) -> Floats:
        chain.start_from(makers[start], rng)
        return np.array([chain.record()], float)

    runs = list(product(params["starts"], range(params["repeats"])))
    bias, traces = Bias(-1 / params["temperature"]), []
    with checkpointed_runner(job, chain) as runner:
        runner.expected_blocks = len(runs) * (params["blocks"] + 1)
        for start, _ in runs:
            block, records = runner.run(partial(begin, start)), []
            for _ in range(params["blocks"]):
                block = runner.advance(block, bias, params["block"], params["block"])
                records.append(block.records)
            traces.append(np.vstack(records))
        job.save({"records": np.array(traces)}, starts=[start for start, _ in runs])


if __name__ == "__main__":
    run(main)
