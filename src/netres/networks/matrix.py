"""Adjacency matrices, as a table or in Matrix Market format. A link is an entry that is not 0."""

import io
import re

import scipy  # which loads its slow parts on first use

from netres.errors import NetresError
from netres.networks.limits import check_limit
from netres.networks.listing import Link, Listing
from netres.networks.names import NUMBER, counted, is_number, quoted
from netres.networks.rows import Row

_VALUES = {"pattern": "", "integer": r"-?\d+(\.0*)? ", "complex": f"{NUMBER} {NUMBER} "}


def read_matrix(rows: list[Row]) -> Listing | None:
    """None unless the rows are a square of numbers that no edge list would be."""
    width = max(len(row.cells) for row in rows)
    for left, size in ((1, width - 1), (0, width)):  # with the names in the first column, or not
        above, body = rows[:-size], rows[-size:]
        top = above.pop().cells[-size:] if above and len(above[-1].cells) >= size else []
        if not 2 < size == len(body) or any(len(row.cells) >= size for row in above):
            continue
        square = [[row.cell(left + column) or "0" for column in range(size)] for row in body]
        texts = {cell for cells in square for cell in cells}
        side = [row.cell(0) for row in body] if left else top or [*map(str, range(1, size + 1))]
        if len({*side} - {""}) < size or not all(map(is_number, texts)):
            continue
        value = {text: float(text.replace(",", ".")) for text in texts}
        hollow = not any(value[cells[place]] for place, cells in enumerate(square))
        symmetric = square == [list(column) for column in zip(*square, strict=True)]
        named_twice = {*top} == {*side}
        headed = left and named_twice and not is_number("".join(rows[-size - 1].cells[:-size]))
        # Three rows of three numbers are more often links with weights.
        if headed or ((hollow or symmetric) and (size > 3 or {*value.values()} <= {0, 1})):
            check_limit(sum(bool(value[cell]) for cells in square for cell in cells), "links")
            links = [
                Link(one, other, f"line {row.line}", {"weight": cell})
                for one, row, cells in zip(side, body, square, strict=True)
                for other, cell in zip(top if named_twice else side, cells, strict=True)
                if value[cell]
            ]
            notes = [f"Skipped as a title: {counted(len(above), 'line')}."] if above else []
            return Listing("adjacency matrix", links, {x: {} for x in side}, notes=notes)
    return None


def read_matrix_market(text: str) -> Listing:
    # Network Repository's files start with a single percent sign, and Fortran's exponent is D.
    lines = re.sub(r"d(?=[-+]?\d)", "e", text.strip().lower().lstrip("%")).split("\n")
    banner, *rows = [" ".join(x.split()) for x in lines if x.strip()[:1] not in ("", "%")] or [""]
    data = "\n".join([re.sub(r"^\S*", "%%MatrixMarket", banner), *rows, ""]).encode(errors="ignore")
    try:
        size, columns, entries, layout, field, symmetry = scipy.io.mminfo(io.BytesIO(data))
        if size != columns:
            raise NetresError(f"a matrix of {size} × {columns} is no adjacency matrix")
        check_limit(size, "nodes")
        check_limit(entries, "links" if layout == "coordinate" else "cells or words")
        # SciPy reads the start of a number and of a line, and drops the rest without a word.
        entry = r"\d+ \d+ " * (layout != "array") + _VALUES.get(field.split("-")[-1], f"{NUMBER} ")
        if odd := [row for row in rows[1:] if "," in row or not re.fullmatch(entry, row + " ")]:
            raise NetresError(f"the entry {quoted(odd[0])} contradicts the banner's '{field}'")
        matrix = scipy.sparse.coo_array(scipy.io.mmread(io.BytesIO(data)))
    except (ValueError, OverflowError) as error:
        raise NetresError(f"its size line is missing, or it is cut or invalid: {error}") from None
    stored = (matrix.row >= matrix.col) | (symmetry == "general")  # SciPy adds the mirror images
    check_limit((kept := stored & (matrix.data != 0)).sum(), "links")
    found = zip(matrix.row[kept] + 1, matrix.col[kept] + 1, matrix.data[kept], strict=True)
    links = [Link(str(i), str(j), f"entry {i} {j}", {"weight": str(x)}) for i, j, x in found]
    if symmetry != "general" and len({x[:2] for x in links}) < len({str(x) for x in links}):
        raise NetresError(f"two values for one pair of nodes contradict the banner's '{symmetry}'")
    zeros = int(stored.sum() - kept.sum())
    return Listing("Matrix Market", links, {str(node + 1): {} for node in range(size)}, zeros)
