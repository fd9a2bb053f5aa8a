"""The density of c_b among networks with a user's degrees, and where the user's own lies."""

import math

from netres.own.text import as_cell
from netres.pipeline.job import Job, run
from netres.rare.glued import Glued


def main(job: Job) -> None:
    curve = Glued(*job.load("glued"))
    anchor = curve.header["anchor"]
    table = curve.table("cb_low", "cb_high")
    table = table.assign(network=as_cell(job.params["name"]), network_cb=anchor["value"])
    for side in ("at_least", "at_most"):
        scale = 1 / math.log(10) if anchor[side]["known"] else math.nan
        table[f"log10_{side}"] = min(anchor[side]["log"], 0) * scale
        table[f"log10_{side}_error"] = anchor[side]["error"] * scale
    job.save_table(table)


if __name__ == "__main__":
    run(main)
