# Tiny networks, which test the workflow and no claim.
growth:
  degrees: {size: 30, networks: 40}
  sweep: {size: 16, betas: [0, 5, 100], weighted_betas: [0, 50], networks: 40}
  histogram: {size: 16, networks: 60}
  strengths: {size: 16, networks: 60, other_attachment_networks: 40}
  structure: {size: 20, sizes: [16], betas: [50], networks: 25}
  scaling: {sizes: [20, 40], nodes: 1000}
  no_growth: {size: 8, steps: 40000}
