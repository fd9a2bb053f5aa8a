"""Edge lists as people save them: the clean file's network, or one line that names the cause."""

import bz2
import gzip
import lzma
import random
import zipfile

import pytest

from netres.errors import NetresError
from netres.networks import read_network
from netres.networks.limits import MOST

LINKS = [(1, 2), (1, 3), (2, 3), (3, 4), (2, 4), (4, 10)]


def rows(pattern):
    return "".join(pattern.format(a=a, b=b, n=n) + "\n" for n, (a, b) in enumerate(LINKS))


def expected(pattern="{}"):
    return {frozenset(map(pattern.format, link)) for link in LINKS}


def links_of(network):
    names = network.graph.vs["name"]
    return {frozenset((names[a], names[b])) for a, b in network.graph.get_edgelist()}


@pytest.fixture
def read(tmp_path):
    def read(content, name="net.txt", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_network(path, **options)

    return read


CSV = rows("{a},{b}")
SAME = {
    "spaces": rows("  {a}   {b} "),
    "tabs and spaces": rows("{a}\t{b}").replace("\t", " ", 2),
    "tab before the weight": rows("{a} {b}\t0.5"),
    "commas and spaces": rows("{a}, {b}"),
    "bars": rows("{a}|{b}"),
    "no last line end": CSV.strip(),
    "CRLF and BOM": "\ufeff" + ("source,target\n" + CSV).replace("\n", "\r\n"),
    "CR": CSV.replace("\n", "\r"),
    "UTF-16": ("From\tTo\n" + rows("{a}\t{b}")).encode("utf-16"),
    "Excel's hint": "sep=;\n" + rows("{a};{b}"),
    "decimal commas": "SOURCE;TARGET;km\n" + rows("{a};{b};{n},5"),
    "decimal commas, no header": rows("{a};{b};{n},5"),
    "decimal commas between spaces": rows("{a} {b} {n},5"),
    "whole weights": rows("{a} {b} {a}0"),
    "unit weights": rows("{a} {b} 1"),
    "a weight is missing": rows("{a},{b},{a}00").replace("200", "", 1),
    "remarks without a space": rows("{a} {b}").replace("\n", " #new\n", 2),
    "ids with a point": rows("{a},{b}.0"),
    "a full-width digit": CSV.replace("3", "３", 1),
    "ids with an exponent": CSV.replace("10", "1e+01"),
    "an empty first column": rows(",{a},{b}"),
    "R's row names": '"from" "to"\n' + rows('"{n}" {a} {b}'),
    "index and unknown names": ",a,b,w\n" + rows("{n},{a},{b},1{n}"),
    "GridKit": "l_id,v_id_1,v_id_2,wkt\n" + rows("{n},{a},{b},'SRID=4;LINE(1 2,3 {n})'"),
    "semicolons within cells": "name,from,to,kV\n" + rows("L{n},{a},{b},220;380"),
    "KONECT": "% sym positive\n% 6 5 5\n" + rows("{a} {b} {b} {a}"),
    "other bytes in an unused column": ("from,to,x\n" + rows("{a},{b},ö")).encode("cp1252"),
    "some weights": rows("{a} {b}").replace("\n", " 0.5\n", 2),
    "NetworkX": rows("{a} {b} {{'w': 1, 'c': 'x y'}}"),
    "comments": "# a, b\n% c\n" + rows("{a} {b} # note, too") + "// end\n",
    "comments after commas": rows("{a},{b}  # note, too"),
    "header in a comment": "# id from to\n" + rows("{n} {a} {b}"),
    "column called #": "#,from,to\n" + rows("{n},{a},{b}"),
    "SNAP": "# Nodes: 5 Edges: 6\n# FromNodeId\tToNodeId\n" + rows("{a}\t{b}"),
    "titles": "Our grid,,\nExported,2024-01-01,\n\nFrom Bus,To Bus,kV\n" + rows("{a},{b},380"),
    "title, no header": "Our grid\n" + CSV,
    "title between spaces": "Roads from here to there\n" + rows("{a} {b}"),
    "empty rows": ",\nsource,target\n\n" + CSV + ",\n,\n\n",
    "columns in another order": "name,bus1,x,bus0\n" + rows("L{n},{b},0.1,{a}"),
    "times beside the ends": "start,end,src,dst\n" + rows("{n},9,{a},{b}"),
    "dates beside the ends": "source,target,start,end\n" + rows("{a},{b},2020-01,2020-0{a}"),
    "an empty third bus": "bus0,bus1,bus2\n" + rows("{a},{b},"),
    "GTFS": "route_id,direction_id,from_stop_id,to_stop_id\n" + rows("1,0,{a},{b}"),
    "a failed formula beside the ends": "name,from,to\n" + rows("#REF!,{a},{b}"),
    "NumPy's savetxt": rows("{a:.18e} {b:.18e}"),
    "index": ",source,target\n" + rows("{n},{a},{b}"),
    "index and unnamed columns": ",0,1\n" + rows("{n},{a},{b}"),
    "unknown header": "von,nach\n" + CSV,
    "quotes": '"source","target"\n' + rows('"{a}","{b}"'),
    "cell of two lines": "from,to,note\n" + rows('{a},{b},"x,\ny"'),
    "joined files": "from,to\n" + CSV.replace("3,4", "from,to\n3,4"),
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_reads_like_the_clean_file(read, content):
    network = read(content)
    assert links_of(network) == expected()
    assert (network.loops, network.repeated_links) == (0, 0)


@pytest.mark.parametrize(
    ("row", "name"),
    [
        ("Site {a},Site {b}", "Site {}"),
        ("Site {a}\tSite {b}", "Site {}"),
        ("Site #{a},Site #{b}", "Site #{}"),
        ('"St. {a}, N","St. {b}, N"', "St. {}, N"),
        ('"St. {a}, N" "St. {b}, N"', "St. {}, N"),
        ("'St {a}' 'St {b}'", "St {}"),
        ("Köln, {a};Köln, {b}", "Köln, {}"),
        ('"#{a}","#{b}"', "#{}"),
    ],
)
def test_names_may_hold_separators(read, row, name):
    assert links_of(read(rows(row))) == expected(name)


def test_ids_are_text(read):
    assert read("NA,01\n01,1\n1,NA\n1,1.0\n").graph.vs["name"] == ["01", "1", "1.0", "NA"]


def test_long_ids_are_read_if_they_have_all_their_digits(read):
    assert links_of(read(rows("400000000000000{a}1,400000000000000{b}1"))) == expected(
        "400000000000000{}1"
    )
    assert read("1e+05,99999\n12E3,12000\n12E3,99999\n").graph.vcount() == 4


@pytest.mark.parametrize(
    "name", ["4.1E+11", "4,12346E+11", "4E+011", "1.20E+04", "1.23457e+06", "1234567890123450000"]
)
@pytest.mark.parametrize("other", ["7", "Bonn"])
def test_rounded_ids_are_refused(read, name, other):
    with pytest.raises(NetresError, match="looks rounded"):
        read(f"from;to\n{name};{other}\n{other};8\n8;{name}\n")


def test_weights_in_front_are_never_taken_for_nodes(read):
    rng = random.Random(2)
    for size in [6, 8, 12] * 40:
        links = [(a + 1, b + 1) for a in range(2, size) for b in rng.sample(range(a), 2)]
        layout = rng.choice(["{w} {a} {b}\n", "{a} {w} {b}\n"])
        text = "".join(layout.format(a=a, b=b, w=rng.randint(1, 10)) for a, b in links)
        with pytest.raises(NetresError, match="--columns"):
            read(text)


def test_points_out_names_that_look_alike(read):
    assert read("Bonn,Rome\nRome,bonn\n").notes == ("'Bonn' and 'bonn' count as two nodes.",)


def test_nodes_may_be_called_like_columns(read):
    assert read("t u\nu v\nv t\n").graph.ecount() == 3
    named = "node1,node2,km\n" + rows("node{a},node{b},5")
    assert links_of(read(named)) == expected("node{}")


def test_a_ring_with_weights_is_no_indexed_table(read):
    graph = read("1 2 5\n2 3 1\n3 4 2\n4 1 7\n").graph
    assert graph.get_edgelist() == [(0, 1), (0, 3), (1, 2), (2, 3)]


def test_counts_the_comments_among_the_rows(read):
    text = "# Grid\nid,u,v\n#9,7,1\n" + rows("{n},{a},{b}")
    assert "among the rows: 1 line" in read(text).notes[0]


@pytest.mark.parametrize("top", ["% bip unweighted", "A title\n% BIP unweighted, from KONECT"])
def test_bipartite_columns_number_their_own_nodes(read, top):
    graph = read(top + "\n1 1\n1 2\n2 2\n").graph
    assert graph.vs["name"] == ["left 1", "left 2", "right 1", "right 2"]
    assert graph.get_edgelist() == [(0, 2), (0, 3), (1, 3)]


@pytest.mark.parametrize(
    "layout",
    [
        "{row} {a} {b}",
        "{row} {a} {b} {weight}",
        "{layer} {a} {b} 1",
        "{time} {a} {b}",
        "{weight} {a} {b}",
    ],
)
def test_no_leading_column_is_taken_for_an_end(read, layout):
    rng = random.Random(1)
    for size in [15, 40, 150] * 10:
        links = [(a, b) for a in range(2, size) for b in rng.sample(range(a), 2)]
        lines = (
            layout.format(
                a=a, b=b, row=n, layer=1 + n // size, time=900 + n // 3, weight=rng.randint(1, 9)
            )
            for n, (a, b) in enumerate(links)
        )
        text = "\n".join(lines)
        with pytest.raises(NetresError, match=r"--columns.*rows begin: line 1 \["):
            read(text)
        assert read(text, columns=(2, 3)).graph.ecount() == len(links)


@pytest.mark.parametrize(
    ("suffix", "pack"), [("gz", gzip.compress), ("BZ2", bz2.compress), ("xz", lzma.compress)]
)
def test_compressed_files(read, monkeypatch, suffix, pack):
    name = f"net.csv.{suffix}"
    assert links_of(read(pack(CSV.encode()), name)) == expected()
    for damaged in (pack(CSV.encode())[:-9], CSV):
        with pytest.raises(NetresError, match="cannot be read"):
            read(damaged, name)
    monkeypatch.setitem(MOST, "bytes", 1000)
    with pytest.raises(NetresError, match="limit is 1,000 bytes"):
        read(pack(CSV.encode() * 100), name)


def test_a_zip_file_holds_one_network(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "net.zip", "w") as archive:
        archive.writestr("grid/net.csv", CSV)
    assert links_of(read_network(path)) == expected()
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("grid/other.csv", CSV)
    with pytest.raises(NetresError, match="holds 2 files"):
        read_network(path)


def test_counts_what_it_drops(read):
    network = read(CSV + "2,1\n1,2\n3,3\n")
    assert (network.graph.ecount(), network.loops, network.repeated_links) == (6, 1, 2)
    assert network.graph.is_simple()
    assert not network.graph.is_directed()


def test_the_order_of_rows_changes_nothing(read):
    one, other = read(CSV).graph, read("".join(reversed(rows("{b},{a}").splitlines(True)))).graph
    assert one.vs["name"] == other.vs["name"] == ["1", "2", "3", "4", "10"]
    assert one.get_edgelist() == other.get_edgelist()


def test_largest_component(read):
    network = read(CSV + "7,8\n", largest_component=True)
    assert links_of(network) == expected()
    assert (network.component_sizes, network.links_outside) == ((5, 2), 1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n\n", "empty"),
        ("# nothing\n", "no links"),
        ("source,target\n", "only a header"),
        ("1 1\n", "no links but loops"),
        (CSV + "7,8\n", "2 components of 5, 2 nodes: --largest-component"),
        ("von,nach\n" + rows("n{a},n{b}"), r"holds 'nach' \(line 1\); if that is a header"),
        (CSV + "7", "line 7.*cut off"),
        (CSV + "7,", "line 7.*cut off"),
        (CSV + '4,"7', "line 7 opens a quote"),
        ('1,"2\n' + CSV, "line 1 opens a quote"),
        (rows("{a},{b},0.5") + "4,1", "line 7.*cut off"),
        ("# Nodes: 5 Edges: 9\n" + CSV, "cut off"),
        ("0 2 3\n2 0 4\n3 4 0\n", "which columns"),
        ("1 2\n2 {}\n3 {}\n2 1\n3 {}\n", "no usable name in column 2"),
        ("1,2,3,4\n2,3,,\n3,4,5,\n4,5,,\n", "which columns"),
        ("New York Rome\nRome Oslo\nOslo Bern\n", "title or a link"),
        ('from,to,x\n1,2,"5 in\n2,3,a\n3,1,"b"\n', "line 2 opens a quote"),
        ("5 6\n" + rows("{a} {b}") + rows("{b} {a}"), "header or a link"),
        (
            "from,to,x\n" + "".join(f"{a},{b},{(a + b) % 2}\n" for a in range(4) for b in range(4)),
            "every pair",
        ),
        ("0 1 1 0 1\n1 0 1 0 0\n1 1 0 1 0\n", "which columns"),
        ("1 2 3 4\n2 3\n3 4\n", "line 1 .* has 4 cells"),
        ("Rome Oslo\nNew York Rome\nOslo Bern\n", "line 2 .* has 3 cells"),
        (rows("Site {a} Site {b}"), "which columns"),
        ("from,to\n" + rows("{n},{a},{b}"), "has 3 cells"),
        ('"id","from","to"\n' + rows('"{n}","{a}","{b}","9"'), "has 4 cells"),
        ("from,to,source,target\n" + rows("{a},{b},1,2"), "choose with --columns"),
        ("u,v,from,to\n" + rows("{a},{b},x{b},x{a}"), "both 'u,v' and 'from,to'"),
        ("source,target,node1,node2\n" + rows("A,B,{a},{b}"), "choose with --columns"),
        ("start,end,from,to\n" + rows("{a},{b},199{n},2020"), "choose with --columns"),
        ("from,to\n" + CSV + "4,#N/A\n", "spreadsheet's error"),
        ("from,to\n" + CSV + "#REF!,4\n", "spreadsheet's error"),
        ("from;to\n1;1.000\n1;2\n2;1.000\n", "thousands"),
        ('from,to\n1,"1,001"\n1001,2\n2,1\n', "thousands"),
        ("Network 1\n" + rows("{a} {b}"), "header or a link"),
        ("5 6\n" + rows("{a} {b}"), "header or a link"),
        ("1 10\n" + CSV, "title or a link"),
        ("y x\nx n1\n" + rows("n{a} n{b} 0.5"), "title or a link"),
        (",2,0.5\n" + rows("{a},{b},0.5"), "name in column 1"),
        (rows("({a}, {b})"), "brackets"),
        ("a,#b\n#b,c\nc,a\n", "a comment or a link"),
        (CSV + "1,4 #new\n", "#remark"),
        ("Köln,Bonn\n".encode("cp1252"), "another encoding"),
        (b"PK\x03\x04\x14\x00\x00\x00\x08\x00", "binary"),
        ('{"nodes": [1, 2],\n "links": [1, 2]}', "not an edge list"),
        ("a" * 201 + ",b\n", "limit is 200 characters"),
        ("1,2\n\x1b[2J\n2,3\n", r"\\x1b"),
    ],
)
def test_refuses_in_one_line(read, content, cause):
    with pytest.raises(NetresError, match=r"net\.txt: .*" + cause) as refusal:
        read(content)
    assert str(refusal.value).isprintable()


@pytest.mark.parametrize(
    ("content", "options", "name"),
    [
        (rows("{n},{a},{b}"), {"columns": (2, 3)}, "{}"),
        (rows("{a} -> {b}"), {"columns": ("1", "3")}, "{}"),
        ("Zeile,Von,Nach\n" + rows("{n},{a},{b}"), {"columns": ("von", "nach")}, "{}"),
        ("5 5 6\n" + rows("{a} {b}"), {"header": True}, "{}"),
        (rows("1 {a} {b} 1"), {"columns": (2, 3)}, "{}"),
        (rows("node{a},node{b}"), {"header": False}, "node{}"),
        (rows("{a}:{b}"), {"separator": ":"}, "{}"),
        (rows("ö{a},ö{b}").encode("cp1252"), {"encoding": "cp1252"}, "ö{}"),
    ],
)
def test_an_option_settles_each_doubt(read, content, options, name):
    with pytest.raises(NetresError, match=f"--{next(iter(options))}"):
        read(content)
    assert links_of(read(content, **options)) == expected(name)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"columns": ("a",)}, "two different"),
        ({"columns": ("a", "b")}, "no header has the columns"),
        ({"columns": (1, 5)}, "name in column 5"),
        ({"separator": "ab"}, "one character"),
        ({"encoding": "klingon"}, "unknown encoding"),
    ],
)
def test_refuses_bad_options(read, options, cause):
    with pytest.raises(NetresError, match=cause):
        read(CSV, **options)


@pytest.mark.parametrize(
    "what", ["bytes", "lines", "characters in a line", "cells or words", "nodes", "links"]
)
def test_limits(read, monkeypatch, what):
    monkeypatch.setitem(MOST, what, 3)
    with pytest.raises(NetresError, match=f"the limit is 3 {what}"):
        read(CSV)


def test_refuses_what_is_no_text_file(read, tmp_path):
    with pytest.raises(NetresError, match="save it as CSV"):
        read(CSV, name="net.XLSX")
    for path in (tmp_path, tmp_path / "absent.csv"):
        with pytest.raises(NetresError, match="cannot be read"):
            read_network(path)
