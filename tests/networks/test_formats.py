"""The formats other than edge lists, each holding a triangle with a tail."""

import contextlib
import random
import re

import pytest

from netres.errors import NetresError
from netres.networks import read_network

LINKS = [(0, 1), (0, 2), (1, 2), (2, 3)]
GRAPHML = """<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="k" for="node" attr.name="label" attr.type="string"/>
<key id="i" for="node" attr.name="id" attr.type="int"/>
<graph edgedefault="directed">
<node id="1"><data key="k">Köln &amp; Bonn</data><data key="i">9</data></node>
<node id="2"/><node id="3"/><node id="4"/>
<edge source="1" target="2"/><edge source="3" target="1"/>
<edge source="2" target="3"/><edge source="3" target="4"/>
</graph></graphml>
"""
GML = """graph [ directed 1  # a comment
node [ id 1 label "K&#246;ln &amp; Bonn" graphics [ x 1 ] ]
node [ id 2 ] node [ id 3 ] node [ id 4 ]
edge [ source 1 target 2 ] edge [ source 3 target 1 ]
edge [ source 2 target 3 ] edge [ source 3 target 4 weight 2.5 ] ]
"""
PAJEK = """A title
*Network tail
*Vertices 4
1 "Köln & Bonn" 0.1 0.2

*Arcs :1 "first"
1 2 2.5

% a comment
3 1
*Edgeslist
3 2 4
*Partition kinds
*Vertices 4
1
1
2
2
"""
MATRIX = "*Vertices 4\n*Matrix\n0 1 1 0\n1 0 1 0\n1 1 0 1\n0 0 1 0\n"
MATPOWER = """function mpc = tail
% mpc.branch = [ in a comment ];
mpc.bus = [1 3; 2 1; 3 1; 4 1; 5 4];
%{
mpc.bus = [];
%}
mpc.branch = [
  1 2 0 0.1 0 0 0 0 0 0 1;  % see [1];
  3, 1, 0, 0.1, 0, 0, 0, 0, 0, 0, 1
  2 3 0 0.1 0 0 ...
      0 0 0 0 1; 3 4 0 0.1 0 0 0 0 0 0 1;
% 2 4 0 0.1 0 0 0 0 0 0 1;
  1 4 0 0.1 0 0 0 0 0 0 0;
  4 5 0 0.1 0 0 0 0 0 0 1;
];
mpc.branch(:, [BR_R BR_X]) = mpc.branch(:, [BR_R BR_X]) / 2;
"""
TNTP = """<NUMBER OF ZONES> 1
<NUMBER OF NODES> 5
<FIRST THRU NODE> 2
<NUMBER OF LINKS> 5
<END OF METADATA>

~\tinit_node\tterm_node\tcapacity\t;
\t1\t2\t9\t;
\t2\t1\t9\t;
\t3\t1\t9\t;
\t2\t3\t9\t;
\t3\t4\t9;
"""
MARKET = (
    "%%MatrixMarket matrix coordinate real symmetric\n4 4 5\n2 1 2\n3 1 2\n4 1 0\n3 2 2\n4 3 2\n"
)
FILES = {
    "GraphML": GRAPHML,
    "GML": GML,
    "Pajek": PAJEK,
    "MATPOWER": MATPOWER,
    "TNTP": TNTP,
    "Matrix Market": MARKET,
}


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", **options):
        (tmp_path / "net").write_bytes(text.encode(encoding))
        return read_network(tmp_path / "net", **options)

    return read


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_reads_each_format(read, kind, encoding, end):
    network = read(FILES[kind].replace("UTF-8", encoding).replace("\n", end), encoding)
    assert network.format == kind
    assert network.graph.get_edgelist() == LINKS
    assert network.graph.vs["name"] == ["1", "2", "3", "4"]
    first = "1" if kind in ("MATPOWER", "TNTP", "Matrix Market") else "Köln & Bonn"
    assert network.graph.vs["label"] == [first, "2", "3", "4"]


def test_says_what_it_leaves_out(read):
    assert read(MATPOWER).out_of_service == 2
    assert "isolated" in read(MATPOWER).notes[0]
    assert read(MARKET).out_of_service == 1
    assert read(TNTP).repeated_links == 1
    assert len(read(TNTP).notes) == 2


SQUARE = ["0,1,1,0", "1,0,1,0", "1,1,0,1", "0,0,1,0"]
NAMED_ROWS = [f"{name},{row}" for name, row in zip("ijkl", SQUARE, strict=True)]
SAME = {
    "Gephi's bare word": GML.replace("directed 1", "Creator Gephi"),
    "Gephi's quoted ids": re.sub(r"(id|source|target) (\d)", r'\1 "n\2"', GML),
    "Pajek matrix": MATRIX,
    "Pajek relations and times": "*Vertices 4\n*Arcs\n1 2 1 [1-3]\n2: 1 3\n2: 2 3 1 [4]\n3 4\n",
    "bare matrix": "\n".join(SQUARE),
    "matrix of floats": "\n".join(SQUARE).replace(",", ".0e+00 "),
    "upper triangle": "0 2 3 0\n0 0 4 0\n0 0 0 5\n0 0 0 0\n",
    "names on top": "\n".join(["i,j,k,l", *SQUARE]),
    "names at the side": "\n".join(NAMED_ROWS),
    "names on both, and a title": "\n".join(["Our grid", ",i,j,k,l", *NAMED_ROWS]),
    "blanks for zeros": "\n".join([",i,j,k,l", *NAMED_ROWS]).replace("0", ""),
    "columns in another order": ",d,a,b,c\na,0,0,1,1\nb,0,1,0,1\nc,1,1,1,0\nd,0,0,0,1\n",
    "Matrix Market in lower case": MARKET.lower(),
    "Matrix Market in upper case": MARKET.upper(),
    "whole numbers with a point": MARKET.replace("real", "integer").replace(" 2\n", " 2.0\n"),
    "complex entries": re.sub(r"(?m)^(\d \d [02])$", r"\1 0", MARKET).replace("real", "complex"),
    "GraphML with a prefix": re.sub(r"(</?)(\w)", r"\1g:\2", GRAPHML).replace("xmlns", "xmlns:g"),
    "Matrix Market with one percent sign": MARKET[1:],
    "dense Matrix Market": "%%MatrixMarket matrix array integer general\n4 4\n"
    + "\n".join(SQUARE).replace(",", "\n"),
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_reads_other_spellings(read, text):
    assert read(text).graph.get_edgelist() == LINKS


def test_two_mode_pajek_matrix(read):
    graph = read("*Vertices 4 1\n*Matrix\n1 1 1\n").graph
    assert graph.get_edgelist() == [(0, 1), (0, 2), (0, 3)]


def test_long_labels_are_shortened(read):
    assert read(GML.replace("Bonn", "x" * 300)).graph.vs[0]["label"].endswith("xx…")


def test_graphml_keeps_its_ids_and_encoding(read):
    graph = read(GRAPHML.replace('"4"', '"R&amp;D"').replace("UTF-8", "latin1"), "latin1").graph
    assert (graph.vs[3]["name"], graph.vs[0]["label"]) == ("R&D", "Köln & Bonn")


def test_equal_labels_stay_apart(read):
    text = GML.replace("id 2", 'id 2 label "X"').replace("id 3", 'id 3 label "X"')
    assert read(text).graph.vs["label"][1:] == ["X (2)", "X (3)", "4"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GRAPHML.replace('"2"/><node', '"2"><graph/></node><node'), "2 graphs"),
        (GRAPHML.replace("</graph>", "<hyperedge/></graph>"), "hyperedges"),
        (GRAPHML.replace('source="1"', ""), "edge 1 ends at ''"),
        (GRAPHML.replace("</graph>", '<node id="5"/></graph>'), "components of 4, 1 nodes"),
        (GML + GML, "2 graphs"),
        (GML.replace('Bonn"', "Bonn"), "quote or value is missing"),
        (GML + "a" * 1_000_001, "limit is 1,000,000 characters"),
        (GML.replace("target 4", "target 7"), "edge 4 ends at '7'"),
        (PAJEK + PAJEK, "several networks"),
        (PAJEK.replace("3 1\n", "3 x\n"), "line 10"),
        (PAJEK.replace("*Edgeslist", "*Links"), "unknown section"),
        ("*Vertices 4000000000\n*Edges\n1 2\n", "limit is 20,000 nodes"),
        ("*Vertices 3\n*Edges 3\n1 2\n2 3\n", "cut off"),
        (MATRIX[:-4], "cut off"),
        (MATPOWER + "mpc.branch(2, BR_STATUS) = 0;", "may change the network"),
        (MATPOWER + "mpc.branch(2, :) = [];", "may change the network"),
        (MATPOWER + "mpc.branch(mpc.branch(:, F_BUS) == 1, BR_STATUS) = 0;", "may change"),
        (MATPOWER + "if n >= 2, mpc.bus(2, ...\n 2) = 4; end", "may change"),
        (MATPOWER + "mpc = extract_islands(mpc, 1);", "may change"),
        (MARKET.replace("4 4 5", "4 6 5"), "4 × 6"),
        (MARKET.replace("4 4 5", "4 4 4"), "cut or invalid"),
        (MARKET.replace("4 4 5", "4000000 4000000 5"), "limit is 20,000 nodes"),
        (MARKET.replace("4 4 5\n", "").replace(" 2\n", "\n"), "size line"),
        (MARKET.replace("real", "integer").replace("3 2 2", "3 2 0.6"), "'3 2 0.6' contradicts"),
        (MARKET.replace("real", "pattern"), "'2 1 2' contradicts the banner's 'pattern'"),
        (MARKET.replace("4 1 0", "1 2 7"), "contradict the banner's 'symmetric'"),
        *(
            (MARKET.replace("3 2 2", entry), "contradicts")
            for entry in ("3 2", "3 2 0,6", "3 2 2 1", "3 2 2km", "3 2.5 2", "3 2 1/2", "3 2 1+02")
        ),
        (MATPOWER + "mpc.branch = [];", "more than once"),
        (MATPOWER.replace("1 2 0 0.1", "1 7 0 0.1"), "row 1 of mpc.branch ends at '7'"),
        (MATPOWER.replace("1 4 0 0.1", "1 4 0.1"), "row 5 of mpc.branch has 10 columns"),
        ("<NUMBER OF ZONES> 2\n<END OF METADATA>\nOrigin 1\n", "not the _net file"),
    ],
    ids=lambda value: value[-20:],
)
def test_refuses(read, text, cause):
    with pytest.raises(NetresError, match=cause):
        read(text)


SPARE = "1 4 0 0.1 0 0 0 0 0 0 1;"


@pytest.mark.parametrize(
    "block",
    [f"#{{\n{SPARE}\n#}}", f" %{{ \n%{{\n%}}\n{SPARE}\n%}}", f"%{{ a remark\n# {SPARE}", "%}"],
)
def test_comments_hide_rows_of_a_case(read, block):
    assert read(MATPOWER.replace("  4 5 0", f"{block}\n4 5 0")).graph.get_edgelist() == LINKS


@pytest.mark.parametrize(
    "code",
    [
        "[F_BUS, T_BUS, ...\n BR_R] = idx_brch; Vbase = mpc.bus(1, BASE_KV) * 1e3;",
        "define_constants; mpc.bus(:, [PD, QD]) = mpc.bus(:, [PD, QD]) / 1e3;",
        "mpc.branch(mpc.branch(:, 6) == 0, 6) = 9900;",
        "mpc.bus_name = {'50% [';\n 'O''Hare; mpc = 1'; \"#3\"};",
        "fixed = 0; if fixed\n k = find(mpc.gen(:, 1)' > 1); mpc.gen(k, 9) = 0;\nend",
        "mpc.dcline = [1 4 1]; mpc.switch = []; mpc.note = 'x'; mpc.if.map = [1 2];\nend",
    ],
)
def test_code_that_moves_no_link_is_passed_over(read, code):
    assert read(MATPOWER + code).graph.get_edgelist() == LINKS


@pytest.mark.parametrize(
    "code",
    [
        "mpc.branch(2, [BR_STATUS, RATE_A]) = 0;",
        "mpc.branch(2, [6 11]) = 0;",
        "mpc.branch(2, RATE_A:BR_STATUS) = 0;",
        "mpc.branch(2, TAP + 2) = 0;",
        "mpc.branch(2, 11) -= 1;",
        "mpc.branch(62) = 0;",
        "mpc.branch(:, BR_B) = [];",
        "mpc.bus(2, BUS_TYPE) = 4;",
        "TAP = 11; mpc.branch(2, TAP) = 0;",
        "disp('5%'); mpc.branch(2, 11) = 0;",
        "x = y'; mpc.branch(2, 11) = 0; z = y';",
        "if(x) mpc.branch(2, 11) = 0; end",
        "for k = 1:2 mpc.branch(k, 11) = 0; end",
        "[mpc, ok] = runpf(mpc);",
        "mpc.('branch')(2, 11) = 0;",
        "eval('mpc.branch(2, 11) = 0');",
        "open_ties;",
        "load outages",
        "mpc.switch = [1 4 0 0 1 100 1];",
        "mpc.trafo3w = {1 2 4};",
        "mpc.branch_dc = [1 4];",
    ],
)
def test_any_other_statement_is_refused(read, code):
    with pytest.raises(NetresError, match="may change the network"):
        read(MATPOWER + code)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("mpc.branch = [\n", "if winter\nmpc.branch = [\n", "'if winter' may change"),
        ("mpc.branch = [\n", "return\nmpc.branch = [\n", "'return' may change"),
        ("function mpc", "function other", "may change"),
        ("\n];", "\n]';", "may change"),
        (" 0.1", " 0.1 * 2", r"'\*' for a number"),
        ("0 0 0 1;\n];", "0 0 0 100;\n];", "cannot have '100' as BR_STATUS"),
        ("5 4]", "5 0]", "cannot have '0' as BUS_TYPE"),
    ],
)
def test_the_tables_of_a_case_must_be_plain(read, old, new, cause):
    with pytest.raises(NetresError, match=cause):
        read(MATPOWER.replace(old, new))


def test_nodes_keep_their_attributes(read):
    key = '<key id="v" for="node" attr.name="kV"><default>110</default></key><graph '
    text = GRAPHML.replace("<graph ", key).replace(">9<", '>007</data><data key="v">0x1.bp+3<')
    nodes = read(text).graph.vs
    assert (nodes["kV"], nodes["id"]) == ([13.5, 110, 110, 110], ["007", None, None, None])
    assert nodes["file_label"] == ["Köln & Bonn", None, None, None]
    nodes = read(GML.replace("id 2", 'id 2 name "B" label "b" Country "NL"')).graph.vs
    assert (nodes[0]["x"], nodes[1]["Country"]) == (1, "NL")
    assert [nodes[1][key] for key in ("name", "label", "file_label")] == ["2", "B", "b"]
    assert read(PAJEK).graph.vs["y"] == [0.2, None, None, None]
    assert read(MATPOWER).graph.vs["BUS_TYPE"] == [3, 1, 1, 1]


@pytest.mark.parametrize("kind", ["GraphML", "GML", "MATPOWER", "TNTP", "Matrix Market"])
def test_no_cut_changes_the_network(tmp_path, kind):
    path = tmp_path / f"net.{ {'MATPOWER': 'm', 'Matrix Market': 'mtx'}.get(kind, kind) }"
    refused = 0
    for length in range(len(FILES[kind])):
        path.write_text(FILES[kind][:length], encoding="utf-8")
        try:
            assert read_network(path).graph.get_edgelist() == LINKS
        except NetresError:
            refused += 1
    assert refused > len(FILES[kind]) / 2


@pytest.mark.parametrize("text", [*FILES.values(), 'from,to,w\n"a",b,1\nb,c,2\nc,a,3\n'], ids=len)
def test_damage_gives_a_network_or_a_message(read, text):
    rng = random.Random(1)
    for _ in range(150):
        start = rng.randrange(len(text))
        junk = "".join(rng.choices('\n\t ,;"#*<>[]-.019ae²', k=rng.randrange(3)))
        with contextlib.suppress(NetresError):
            graph = read(text[:start] + junk + text[start + rng.randrange(8) :]).graph
            assert graph.is_simple()
            assert graph.is_connected()
