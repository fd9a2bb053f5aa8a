# The paper's sizes, with fewer networks.
growth:
  sweep: {networks: 80}
  histogram: {networks: 1000}
  strengths: {networks: 4000, other_attachment_networks: 500}
  structure: {sizes: [50, 100], betas: [50, 100], networks: 150}
  scaling: {sizes: [100, 200, 400], nodes: 30000}
  no_growth: {steps: 200000}
