"""Users' text: read as a number or a name, made safe to show, and put in order."""

import re
from collections.abc import Sequence

NUMBER = r"[-+]?(?:\d++(?:[.,]\d*+)?|\.\d++)(?:[eE][-+]?\d++)?"
SHEET_ERROR = r"#(?:N/A|N/D|NV|NAME\?|[A-Z]{3,}(?:/0)?!)"  # a formula that failed


def is_number(text: str) -> bool:
    return re.fullmatch(NUMBER, text) is not None


def whole_number(text: str) -> int | None:
    """However it is written, as long as a float holds it exactly."""
    value = float(text.replace(",", ".")) if is_number(text) else 0.5
    return int(value) if value.is_integer() and abs(value) < 2**53 else None


def real_number(text: str) -> float | None:
    """Read all of `text`, also with Fortran's exponent or in graph-tool's hexadecimal form."""
    if re.fullmatch(r"-?0x[0-9a-f](\.[0-9a-f]*)?p[-+]\d\d?", text):
        return float.fromhex(text)
    text = re.sub(r"[dD](?=[-+])", "e", text)
    return float(text) if re.fullmatch(f"(?i)(?!.*,){NUMBER}|nan|-?inf", text) else None


def is_fraction(text: str) -> bool:
    return is_number(text) and whole_number(text) is None


def plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def positions(name: str, names: Sequence[str]) -> list[int]:
    """Where it stands as typed, or else in another letter case or punctuation."""
    exact = [place for place, other in enumerate(names) if other == name]
    return exact or [place for place, other in enumerate(names) if plain(other) == plain(name)]


def printable(text: str) -> str:
    """Spell out control characters, which a terminal would obey."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def quoted(text: str) -> str:
    """A short excerpt for a message."""
    return f"'{text}'" if len(text) <= 40 else f"'{text[:39]}…'"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def natural_order(name: str) -> tuple[list[str | int], str]:
    """A sort key that puts bus2 before bus10."""
    parts = re.split(r"([0-9]+)", name)
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], name
