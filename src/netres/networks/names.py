"""Users' text, made safe to show and put in order."""

import re
import unicodedata
from collections.abc import Iterable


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


def look_alikes(names: Iterable[str]) -> tuple[str, str] | None:
    """Two names that differ only in letter case, spacing or a final stop: perhaps a slip."""
    seen: dict[str, str] = {}
    for name in names:
        key = "".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(".")
        if seen.setdefault(key, name) != name:
            return seen[key], name
    return None
