"""Write the graphs that a distribution has kept."""

from netres.pipeline.job import running
from netres.pipeline.labels import labelled
from netres.studies.graph_files import index_of, write_graphs
from netres.studies.result import Result

with running(snakemake) as job:
    result = Result(job.load("glued"))
    graphs = result.graphs()
    write_graphs(graphs, labelled(result.labelled(index_of(graphs)), job.labels), job.path)
