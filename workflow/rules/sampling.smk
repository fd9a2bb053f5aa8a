# A distribution far into both tails: draws and pilots → ladder → rungs → glue.


# Simple sampling.
use rule table as draws with:
    output:
        "results/draws/{job}.npz",


# A quick walk through both tails, from below or from above.
use rule table as pilot with:
    output:
        "results/pilot/{job}.npz",


# Windows and temperatures, from the pilots.
use rule table as ladder with:
    output:
        "results/ladder/{job}.npz",


# One temperature in one window.
use rule table as rung with:
    output:
        "results/rung/{job}.npz",


# One normalised distribution, as far as its rungs converged.
use rule table as glue with:
    output:
        "results/glue/{job}.npz",


# A user's network, whose degrees define a null ensemble.
use rule table as network with:
    output:
        "results/network/{job}.npz",


localrules:
    ladder,
    network,
