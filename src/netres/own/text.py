"""Users' text in a CSV cell, which a spreadsheet must not take for a formula."""


def as_cell(text: str) -> str:
    return text if text[:1].isalnum() else f"'{text}"


def from_cell(cell: object) -> str:
    return str(cell).removeprefix("'")
