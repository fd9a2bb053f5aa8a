"""An old x86-64 processor, as far as switches can make one. As a script, it makes all tables."""

import numpy as np
import pandas as pd
from jobs import execute, planned

_BEYOND_BASELINE = np.show_config("dicts")["SIMD Extensions"].get("found", [])
OLD_PROCESSOR = {
    "NUMBA_CPU_NAME": "generic",
    "NPY_DISABLE_CPU_FEATURES": " ".join(_BEYOND_BASELINE),
    "OPENBLAS_CORETYPE": "Prescott",
    "GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX,-AVX2,-AVX512F,-FMA,-FMA4",  # for exp, log and pow
}


def tables(folder):
    return {path.name: pd.read_csv(path) for path in folder.glob("figures/**/*.csv")}


if __name__ == "__main__":
    from netres.review import redraw

    redraw.draw_figure = lambda *_: None  # a figure shows nothing but its table
    plan = planned()
    for output in plan.steps:
        if output.endswith(".csv"):
            execute(plan, output)
