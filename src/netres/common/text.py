"""Parameters as words, and users' text in a CSV cell."""

from collections.abc import Mapping
from typing import Any


def in_words(parameters: Mapping[str, Any]) -> str:
    """As in `rewiring=0.1; steps=500`."""
    return "; ".join(f"{name}={_short(value)}" for name, value in parameters.items())


def _short(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_short, value))}]"
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def as_cell(text: str) -> str:
    """A spreadsheet must not take it for a formula."""
    return text if not text or text[0].isalnum() else f"'{text}"


def from_cell(cell: object) -> str:
    return str(cell).removeprefix("'")
