# The paper's sizes, with fewer networks.
growth:
  sweep: {networks: 60}
  histogram: {networks: 600}
  strengths: {networks: 3000, other_attachment_networks: 400}
  structure: {sizes: [50, 100], betas: [50, 100], networks: 150}
  scaling: {sizes: [100, 200, 400], nodes: 30000}
  no_growth: {steps: 200000}
