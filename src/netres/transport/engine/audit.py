"""The comparison with igraph that compiled jobs make as they run."""

import numpy as np

from netres.common.arrays import Floats
from netres.errors import NetresError
from netres.transport.loads import TIE


def audit(quantity: str, found: float | Floats, expected: float | Floats, highest: float) -> None:
    """Stop the job unless the engine and igraph agree to within rounding.

    Args:
        quantity: The name of what is compared, for the message.
        found: The engine's value or values.
        expected: Those of igraph.
        highest: The network's highest load, which sets the scale of rounding errors.
    """
    found, expected = np.atleast_1d(found, expected)
    differs = ~np.isclose(found, expected, rtol=0, atol=TIE * highest)
    if differs.any():
        raise NetresError(
            f"the compiled engine gives {quantity} = {found[differs][0]} where igraph gives "
            f"{expected[differs][0]}. "
            "Please report this; `--config engine=igraph` runs without the engine."
        )
