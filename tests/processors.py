"""An old x86-64 processor, as far as switches can make one. As a script, it makes all tables."""

from pathlib import Path

import numpy as np
from jobs import execute, planned

from netres import storage

_BEYOND_BASELINE = np.show_config("dicts")["SIMD Extensions"].get("found", [])
OLD_PROCESSOR = {
    "NUMBA_CPU_NAME": "generic",
    "NPY_DISABLE_CPU_FEATURES": " ".join(_BEYOND_BASELINE),
    "OPENBLAS_CORETYPE": "Prescott",
    "GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX,-AVX2,-AVX512F,-FMA,-FMA4",  # for exp, log and pow
}


def tables(folder):
    """Every figure and CSV file shows one of these."""
    paths = folder.glob("results/tables/*.npz")
    return {path.name: storage.table_of(storage.load(path)) for path in paths}


if __name__ == "__main__":
    plan = planned()
    for output in plan.steps:
        if Path(output).match("results/tables/*"):
            execute(plan, output)
