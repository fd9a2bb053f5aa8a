"""What the growth paper's figures share."""

import pandas as pd

ATTACHMENTS = {"distinct": "four distinct partners", "paired": "2-cycles allowed"}


def setting(rows: pd.DataFrame) -> str:
    first = rows.iloc[0]
    return rf"$N = {first['size']}$, $\beta = {first['beta']:g}$, {first['networks']:,} networks"
