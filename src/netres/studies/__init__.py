"""Studies of your own: new observables and ensembles, null ensembles, and their results."""
