# The papers' run, and small worlds of N = 800 in the rate functions. It reuses a default run.
transport:
  rates:
    larger: {sizes: [800]}
