"""An assessment as text for people, and as plain data for scripts."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from netres import __version__
from netres.networks.names import counted, printable, quoted
from netres.networks.network import Network
from netres.transport.assessment import Assessment

FORMAT_VERSION = 1


def link_name(assessment: Assessment, link: int) -> str:
    graph = assessment.graph
    return " – ".join(printable(graph.vs[end]["label"]) for end in graph.es[link].tuple)


def as_data(
    network: Network, assessment: Assessment, shares: Sequence[float], scan: bool
) -> dict[str, Any]:
    """Links are pairs of ids. A part that was skipped is None."""
    ids, labels = network.graph.vs["name"], network.graph.vs["label"]
    links = [[ids[one], ids[other]] for one, other in network.graph.get_edgelist()]
    loads, top = assessment.loads.tolist(), assessment.top_failure
    circuits = network.graph.es["circuits"]
    bridges = [
        {"link": links[x], "load": loads[x], "circuits": circuits[x]} for x in assessment.bridges
    ]
    data = {
        "format_version": FORMAT_VERSION,
        "netres": __version__,
        "file_format": network.format,
        "nodes": len(ids),
        "links": len(links),
        "dropped": {
            "loops": network.loops,
            "repeated_links": network.repeated_links,
            "out_of_service": network.out_of_service,
            "nodes_outside": sum(network.component_sizes[1:]),
            "links_outside": network.links_outside,
        },
        "ignored": ["weights", "directions"] if network.length is None else ["directions"],
        "length": network.length,
        "component_sizes": network.component_sizes,
        "notes": network.notes,
        "labels": {node: label for node, label in zip(ids, labels, strict=True) if node != label},
        "max_load": max(loads),
        "max_load_link": links[top.link],
        "max_load_ties": len(assessment.top_links),
        "backup_capacity": top.increase if math.isfinite(top.increase) else None,
        "worst_hit": None if top.worst_hit is None else links[top.worst_hit],
        "bridges": bridges,
        "multiple_circuits": [
            {"link": link, "circuits": count}
            for link, count in zip(links, circuits, strict=True)
            if count > 1
        ],
        "cascades": None,
        "failures": None,
    }
    if shares:
        data["cascades"] = [
            {
                "f_b": share,
                "breaks_down": end.breaks_down,
                "failed_links": end.failed_links,
                "rounds": [[links[link] for link in failed] for failed in end.rounds],
            }
            for share, end in zip(shares, assessment.cascades(shares), strict=True)
        ]
    if scan:
        data["failures"] = [
            {
                "link": links[failure.link],
                "load": loads[failure.link],
                "circuits": circuits[failure.link],
                "increase": failure.increase,
                "worst_hit": None if failure.worst_hit is None else links[failure.worst_hit],
            }
            for failure in assessment.failures
        ]
    return data


def as_text(
    network: Network, assessment: Assessment, shares: Sequence[float], scan: bool
) -> Iterator[str]:
    """Paragraphs, each as soon as it is known, so that c_b need not wait for the scan."""
    yield _reading(network)
    yield _headline(assessment)
    if shares:
        yield _cascades(assessment, shares)
    yield _failures(assessment) if scan else "The N-1 scan was skipped."
    yield from _bridges(assessment)


def _reading(network: Network) -> str:
    graph = network.graph
    dropped = [counted(network.loops, "loop"), counted(network.repeated_links, "repeated link")]
    if network.out_of_service:
        dropped.append(f"{counted(network.out_of_service, 'link')} out of service")
    routing = "Weights and directions are ignored."
    if network.length is not None:
        routing = (
            f"Paths are shortest by {printable(quoted(network.length))}. Directions are ignored."
        )
    lines = [
        f"{counted(graph.vcount(), 'node')} and {counted(graph.ecount(), 'link')} "
        f"({network.format})",
        f"Dropped: {', '.join(dropped)}. {routing}",
    ]
    if multiple := sum(count > 1 for count in graph.es["circuits"]):
        lines.append(f"Links of several circuits, which fail together here: {multiple:,}.")
    if others := network.component_sizes[1:]:
        lines.append(
            f"This is the largest of {len(others) + 1:,} components. The rest hold "
            f"{counted(sum(others), 'node')} and {counted(network.links_outside, 'link')}."
        )
    return "\n".join([*lines, *map(printable, network.notes)])


def _headline(assessment: Assessment) -> str:
    top, ties = assessment.top_failure, len(assessment.top_links)
    load = f"{assessment.loads.max():.3f} on {link_name(assessment, top.link)}"
    if ties > 1:
        load += f" (the worst to lose of {ties:,} tied links)"
    if top.worst_hit is None:
        capacity = "infinite: that link is a bridge"
        if (circuits := assessment.graph.es[top.link]["circuits"]) > 1:
            capacity += f", of {circuits} circuits"
    else:
        capacity = f"{top.increase:.3f}, needed on {link_name(assessment, top.worst_hit)}"
    return f"Highest load         {load}\nBackup capacity c_b  {capacity}"


def _cascades(assessment: Assessment, shares: Sequence[float]) -> str:
    if assessment.top_failure.worst_hit is None:
        return "Cascade: the first failure splits the network, whatever f_b is."
    rows = [
        (f"{share:g}", str(end.failed_links), "falls apart" if end.breaks_down else "holds")
        for share, end in zip(shares, assessment.cascades(shares), strict=True)
    ]
    title = "Cascade after that failure, with a spare capacity of f_b × c_b on each link"
    return _table(title, ("f_b", "failed links", "network"), rows, numbers=2)


def _bridges(assessment: Assessment) -> Iterator[str]:
    if not assessment.bridges:
        yield "No bridges: the network survives the loss of any one link."
    circuits = assessment.graph.es["circuits"]
    rows = [
        (f"{assessment.loads[link]:.3f}", str(circuits[link]), link_name(assessment, link))
        for link in assessment.bridges
    ]
    if single := [(load, name) for load, count, name in rows if count == "1"]:
        title = f"{counted(len(single), 'bridge')}, whose loss splits the network"
        yield _table(title, ("load", "link"), single, numbers=1)
    if multiple := [row for row in rows if row[1] != "1"]:
        title = f"{counted(len(multiple), 'bridge')} of several circuits, which survive one outage"
        yield _table(title, ("load", "circuits", "link"), multiple, numbers=2)


def _failures(assessment: Assessment) -> str:
    rows = [
        (
            f"{failure.increase:.3f}",
            f"{assessment.loads[failure.link]:.3f}",
            str(assessment.graph.es[failure.link]["circuits"]),
            link_name(assessment, failure.link),
            "none" if failure.worst_hit is None else link_name(assessment, failure.worst_hit),
        )
        for failure in assessment.failures
    ]
    if not rows:
        return "The N-1 table is empty: every link is a bridge."
    title = "N-1 table: the largest increase in any load when one link fails, worst first"
    header = ("increase", "own load", "circuits", "failed link", "worst hit")
    return _table(title, header, rows, numbers=3)


def _table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]], numbers: int) -> str:
    """The first `numbers` columns are aligned on the right."""
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    lines = [title]
    for row in (header, *rows):
        cells = (
            cell.rjust(width) if column < numbers else cell.ljust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        lines.append(f"  {'  '.join(cells)}".rstrip())
    return "\n".join(lines)
