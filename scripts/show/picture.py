"""Draw a figure from its table again, in the format that its name ends in."""

from pathlib import Path

from netres.pipeline.job import running
from netres.review.redraw import draw_figure
from netres.storage import read_csv

with running(snakemake) as job:
    draw_figure(read_csv(Path(snakemake.input.table)), job.path, job.style)
