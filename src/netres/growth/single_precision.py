"""λmax as a single-precision solver gives it. Often wrong: only for a labelled control.

Both solvers use the QR algorithm. LAPACK's first permutes rows and columns to set aside the
eigenvalues that it can read off the diagonal, so it is exact for a network without cycles. The
plain one goes straight to the Hessenberg form, and so scatters the many-fold eigenvalue −1 of
every network.
"""

import math

import numpy as np

from netres.common.arrays import Floats


def permuting_lambda_max(matrix: Floats) -> float:
    """Return λmax of the `matrix` by LAPACK's sgeev, or infinity if that does not converge."""
    from scipy.linalg.lapack import sgeev  # slow to import, and only this control needs it

    real_parts, *_, failure = sgeev(matrix, compute_vl=False, compute_vr=False)
    return math.inf if failure else float(real_parts.max())


def plain_lambda_max(matrix: Floats) -> float:
    """Return the same for the Hessenberg form of the `matrix`, found with no permutation."""
    from scipy.linalg.lapack import sgehrd

    return permuting_lambda_max(np.triu(sgehrd(matrix)[0], -1))
