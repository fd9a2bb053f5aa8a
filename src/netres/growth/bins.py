"""The bins that link strengths and λmax are counted in."""

import numpy as np

STRENGTH_EDGES = np.logspace(-3, 0, 19)
# Many ±1 networks have λmax = −1 or −1/2, give or take a last bit, so the edges lie just below.
LAMBDA_EDGES = np.linspace(-1, 0, 51)
LAMBDA_EDGE_SHIFT = 1e-7

LAMBDA_CENTRES = (LAMBDA_EDGES[:-1] + LAMBDA_EDGES[1:]) / 2
STRENGTH_CENTRES = np.sqrt(STRENGTH_EDGES[:-1] * STRENGTH_EDGES[1:])
