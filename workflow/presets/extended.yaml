# The papers' run, and N = 800 in the rate functions. It reuses every result of a default run.
transport:
  rates:
    larger: {sizes: [800], ensembles: [small_world]}
