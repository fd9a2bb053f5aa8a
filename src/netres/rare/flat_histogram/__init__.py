"""The end rung, whose bias is a table of weights that flattens its histogram.

`end_rung` decides whether a tail needs one. `search` learns the weights of its `cells` from
`transitions`, along the ways that `scouts` have found and in the order of `search_plan`.
"""
