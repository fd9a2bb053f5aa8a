"""The circuits and lengths of links, in each format that can state them."""

import pytest

from netres.errors import NetresError
from netres.networks import read_network

GRAPHML = """<graphml><key id="k" for="edge" attr.name="km"><default>3</default></key>
<graph edgedefault="undirected"><node id="1"/><node id="2"/><node id="3"/>
<edge source="1" target="2"><data key="k">2.5</data></edge>
<edge source="2" target="1"/><edge source="2" target="3"/></graph></graphml>"""
GML = """graph [ node [ id 1 ] node [ id 2 ] node [ id 3 ] edge [ source 1 target 2 km 2.5 ]
edge [ source 2 target 1 km 3 ] edge [ source 2 target 3 km 3 ] ]"""
PAJEK = "*Vertices 3\n*Edges\n1 2 2.5\n2 1 3\n2 3 3\n"
MATPOWER = """mpc.bus = [1 1; 2 1; 3 1];
mpc.branch = [1 2 0 2.5 0 0 0 0 0 0 1; 2 1 0 3 0 0 0 0 0 0 1; 2 3 0 3 0 0 0 0 0 0 1];
"""
TNTP = """<NUMBER OF LINKS> 3\n<END OF METADATA>
~\tInit node \tTerm node \tFree Flow Time \t;\n1 2 2.5 ;\n2 1 3 ;\n2 3 3 ;\n"""
SPOILT = ["1,234", "2,5", "1.234,5", "1.234.567", "1 234", "1'234", "1_234", "12 km", "01. Mrz"]
ROWS = "1,2,2.5\n2,1,3\n2,3,3\n"


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "net").write_text(text, encoding="utf-8")
        return read_network(tmp_path / "net", **options).graph

    return read


@pytest.mark.parametrize(
    ("text", "length", "circuits"),
    [
        ("from,to,Length\n" + ROWS, "length", 1),
        ("bus0,bus1,km\n" + ROWS, "km", 2),
        ("from,to,km\n" + ROWS + "1,2,9\n2,1,9\n", "3", 2),
        ("from,to,circuits,km\n1,2,3,2.5\n2,3,1,3\n", "km", 3),
        (ROWS.replace(",", ";").replace(".", ","), "3", 1),
        ("1 2 {'km': 2.5, 'x': 'a, b'}\n2 3 {'km': 3}\n", "km", 1),
        (",a,b,c\na,0,2.5,0\nb,3,0,3\nc,0,3,0\n", "weight", 1),
        ("%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n2 1 2.5\n3 2 3\n", "weight", 1),
        (GRAPHML, "km", 2),
        (GRAPHML.replace("undirected", "directed"), "km", 1),
        (GML, "km", 2),
        (GML.replace("graph [", "graph [ directed 1"), "km", 1),
        (PAJEK, "weight", 2),
        (PAJEK.replace("Edges", "Arcs"), "weight", 1),
        (MATPOWER, "br_x", 2),
        (TNTP, "free_flow_time", 1),
        (TNTP.replace("Time \t;", "Time \t; in minutes"), "free_flow_time", 1),
        (TNTP.replace(";\n1 2", ";\n~ all in minutes\n1 2"), "free_flow_time", 1),
        (TNTP.replace("~", "~ all in minutes\n~"), "free_flow_time", 1),
        (MATPOWER.replace("2.5", "2.500"), "br_x", 2),
        (GRAPHML.replace("2.5", "0x1.4p+1"), "km", 2),
        ("%%MatrixMarket matrix coordinate real general\n3 3 2\n2 1 25D-1\n3 2 .3d1", "weight", 1),
        ("from,to,km\n1,2,0.25D+01\n2,3,3\n", "km", 1),
        ("from,to,km\n1,2,2.500\n2,3,3.000\n", "km", 1),
        ("from,to,km\n1,2,2.5000\n2,3,3\n", "km", 1),
        ("from;to;km\n1;2;2,5\n2;3;3,000\n", "km", 1),
    ],
)
def test_a_link_has_its_circuits_and_their_shortest_length(read, text, length, circuits):
    graph = read(text, length=length)
    assert graph.es["length"] == [2.5, 3]
    assert graph.es["circuits"] == [circuits, 1]
    assert "length" not in read(text).edge_attributes()


@pytest.mark.parametrize("cell", ["", "0", "-1", "nan", "inf", "1e999", "far", *SPOILT])
def test_a_bad_length_is_refused_by_row(read, cell):
    with pytest.raises(NetresError, match="line 3, from 'b' to 'c', has"):
        read(f"from;to;km\na;b;1.5\nb;c;{cell}\nc;a;2\n", length="km")


@pytest.mark.parametrize(
    ("text", "length", "cause"),
    [
        ("from,to,km\n" + ROWS, "miles", "'from', 'to', 'km'"),
        ("from,to,km,km\n1,2,3,4\n", "km", "must be one of"),
        ("from;to;km\na;b;1,234\nb;c;900\n", "km", "line 2.*thousands"),
        ("from;to;km\na;b;240\nb;c;1.300\n", "km", "line 3.*thousands"),
        ("from;to;km\na;b;2,5\nb;c;1.300\n", "km", "line 3.*thousands"),
        (";a;b;c\na;0;1.300;0\nb;240;0;3\nc;0;3;0\n", "weight", "line 2.*thousands"),
        ("from,to,circuits\na,b,2\nb,c,1.5\n", None, "line 3 has '1.5' circuits"),
        ("from,to,circuits\na,b,2\nb,c,0\n", None, "line 3 has '0' circuits"),
        (PAJEK.replace("2 3 3", "2 3 1 300"), "weight", "line 5.*'1 300'"),
        ("1 2 {'km': '1,300'}\n2 3 {'km': '240'}\n", "km", "line 1.*thousands"),
        ("from,to,km\na,b,1e-9\nb,c,1\n", "km", "times the shortest"),
        (GML.replace(" km 2.5", ""), "km", "edge 1.*no length"),
        (MATPOWER + "mpc.branch(2, BR_X) = 1;", "BR_X", "set by code"),
    ],
)
def test_refuses_doubtful_lengths(read, text, length, cause):
    with pytest.raises(NetresError, match=cause):
        read(text, length=length)


def test_a_pajek_link_without_a_weight_has_1(read):
    assert read(PAJEK.replace("2 3 3", "2 3"), length="weight").es["length"] == [2.5, 1]


def test_naming_the_columns_lets_no_comma_cut_a_length(read):
    with pytest.raises(NetresError, match="has 4 cells, not 3"):
        read("von,nach,km\na,b,1,5\nb,c,2,5\n", length="km", columns=("von", "nach"))


def test_dropped_links_need_no_length(read):
    text = "from,to,km\na,b,1\nb,c,2\nc,c,0\nx,y,\n"
    assert read(text, length="km", largest_component=True).es["length"] == [1, 2]
