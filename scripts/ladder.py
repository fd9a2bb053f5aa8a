"""Choose each rung's window and first temperature from what the pilots found."""

from dataclasses import asdict

import numpy as np

from netres.pipeline.job import Job, run
from netres.rare.ladder import build_ladder
from netres.rare.stored import unpack_stations
from netres.rare.terrain import SIDES, Reach, Terrain


def main(job: Job) -> None:
    pilots = job.load("pilots")
    stations = [station for pilot in pilots for station in unpack_stations(pilot)]
    typical = np.concatenate([draws.arrays["records"][:, 0] for draws in job.load("draws")])
    reach = pilots[0].header["reach"]
    terrain = Terrain.around(typical, Reach(**reach))
    ladders = {
        side: asdict(build_ladder(stations, terrain, direction, job.params[side]))
        for side, direction in SIDES.items()
    }
    job.save({}, reach=reach, label=pilots[0].header["label"], **ladders)


if __name__ == "__main__":
    run(main)
