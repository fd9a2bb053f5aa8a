"""Random graphs as models: the ensembles, the plain chain, and observables of your own."""
