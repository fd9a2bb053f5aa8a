"""The growth paper's simulations."""


use rule table as grow with:
    output:
        "results/grow/{job}.npz",
