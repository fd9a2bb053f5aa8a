# The growth paper's simulations.


use rule table as grow with:
    output:
        "results/grow/{job}.npz",


use rule table as move_links with:
    output:
        "results/move_links/{job}.npz",
