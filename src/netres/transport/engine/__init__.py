"""The compiled engine: the Monte Carlo inner loop of the transport chains, on Numba."""
