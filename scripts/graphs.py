"""Write the graphs that a distribution has kept."""

from netres.pipeline.job import Job
from netres.pipeline.labels import labelled
from netres.studies.graph_files import index_of, write_graphs
from netres.studies.result import Result


def main(job: Job) -> None:
    result = Result(job.load("glued"))
    graphs = result.graphs()
    write_graphs(
        graphs, labelled(result.labelled(index_of(graphs)), job.params["labels"]), job.path
    )
