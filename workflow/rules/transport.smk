# The transport paper's other simulations.


# Fig. 2: the loss of every link in turn.
use rule table as failures with:
    output:
        "results/failures/{job}.npz",


# Fig. 3.
use rule table as cascades with:
    output:
        "results/cascades/{job}.npz",


# Fig. 8: rate functions, and their limit for large N.
use rule table as extrapolate with:
    output:
        "results/extrapolate/{job}.npz",


# Chains at a plain temperature, for Fig. 10 and the equilibration test.
use rule table as tempered with:
    output:
        "results/tempered/{job}.npz",


# Connected shares and mean degrees.
use rule table as census with:
    output:
        "results/census/{job}.npz",


localrules:
    extrapolate,
