"""Draw the most fragile grid of a folder of sampled ones: most_fragile.py FOLDER PICTURE"""

import sys
from pathlib import Path

import igraph as ig
import numpy as np
from matplotlib.figure import Figure
from power_flow import flows

graph = ig.Graph.Read_GraphML(str(max(Path(sys.argv[1]).glob("*.graphml"))))
load = abs(flows(graph)[0])
supplies = np.arange(graph.vcount()) < graph.vcount() / 2

figure = Figure(figsize=(4.5, 3.2), layout="constrained")
axes = figure.add_subplot()
ig.plot(
    graph,
    target=axes,
    layout=graph.layout_kamada_kawai(),
    vertex_size=13,
    vertex_color=["#0072B2" if supply else "white" for supply in supplies],
    edge_width=(0.4 + 0.5 * load).tolist(),
    edge_color=["#D55E00" if flow == load.max() else "#666666" for flow in load],
)
axes.set_title(f"Backup capacity {graph['value']:.2f}", loc="left")
figure.savefig(sys.argv[2], dpi=150)
