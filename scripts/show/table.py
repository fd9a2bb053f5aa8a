"""Write the table that the rule's `function` makes of its other params and its named inputs.

If the rule has a figure, its module in netres.plots.figures draws it from that table.
"""

from pathlib import Path
from pkgutil import resolve_name

from netres.pipeline.job import running
from netres.pipeline.labels import labelled
from netres.storage import as_written, write_csv

with running(snakemake) as job:
    params = job.pick(*snakemake.params.keys() - {"function", "labels"})
    inputs = {name: job.load(name) for name in job.inputs}
    made = resolve_name(job.params["function"])(**inputs, **params)
    table = labelled(as_written(made), job.labels)
    write_csv(Path(snakemake.output.table), table)
    if figure := snakemake.output.get("figure"):
        from netres.review.redraw import draw_figure  # slow to import

        draw_figure(table, Path(figure), job.style)
