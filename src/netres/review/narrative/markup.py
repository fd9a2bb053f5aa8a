"""Markdown as HTML, with the plain notation of the claims and the manual set as mathematics."""

import re
from collections.abc import Callable, Sequence
from html import escape
from typing import Any
from unicodedata import normalize

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

_LETTER = r"(?:c̃|[b-zB-HJ-Zα-ωℓẏ]|a(?= =|·)|(?<=amplitude )a|(?<=</sub> )a)"
"""A letter that is a symbol if it stands alone. Elsewhere "a", "A" and "I" are words."""
_NOTATION: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"(?<![\w.])1e-(\d+)", r"10^−\1"),
    (r"(?<=[\d)])e-0?(\d+)", r" × 10^−\1"),
    (r"\bλ(max|c)\b", r"λ_\1"),
    (r"\blog10\b", "log<sub>10</sub>"),
    (r"(?<!\w)(\w)_([a-z]+)\b", r"\1<sub>\2</sub>"),
    ("φ∞", "φ<sup>∞</sup>"),
    (r"[₀₊₋]", lambda sign: f"<sub>{normalize('NFKC', sign[0])}</sub>"),
    (r"\^(−?(?:\d+(?:\.\d+)?|\w))", r"<sup>\1</sup>"),
    # Subscripts, the labels of panels, the s of "paper's", and initials, which have a no-break
    # space after them, stay upright. Indices do not.
    (rf"(?<![\w'’])(?<!<sub>)(?!(?<=\()[a-f]\))({_LETTER})(?![^\W²]|\.?\xa0)", r"<var>\1</var>"),
    (r"<sub>(k|ij)<", r"<sub><var>\1</var><"),
    # No line breaks within a short formula or a figure's name, or after a panel's label.
    (
        r" [=≈≥−×∝] |\b(?:Figs?\.|Eq\.|Sec\.|Table|ln|Σ|10</sub>) |\([a-f]\) ",
        lambda words: words[0].replace(" ", "\N{NO-BREAK SPACE}"),
    ),
]


def as_text(words: object) -> str:
    """Return Markdown that shows these `words` as they are, on one line."""
    line = "".join(letter if letter.isprintable() else " " for letter in str(words))
    return re.sub(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", line)


def as_html(markdown: str) -> Markup:
    """Return the `markdown` as HTML that is also well-formed XML. HTML within it stays text."""
    parser = MarkdownIt("commonmark", {"html": False, "typographer": True})
    parser.enable(["table", "smartquotes"]).add_render_rule("text", _with_notation)
    return Markup(parser.render(markdown))


def _with_notation(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    text = escape(tokens[index].content, quote=False)
    for pattern, replacement in _NOTATION:
        text = re.sub(pattern, replacement, text)
    return text
