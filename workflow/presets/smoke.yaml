# Tiny networks, which test the workflow and no claim.
sizes: [16]
sampling:
  {draws: 200, pilot_steps: 128, burn_in: 200, steps: 1000, wanted_samples: 30, budget: 2,
   record_every: 5, upper_rungs: 10, lower_rungs: 1, depth: 2}
transport:
  precision: {most_steps: 0}
  drawn_size: 20
  failures: {size: 16, networks: 20}
  cascades: {sizes: [16], networks: 20}
  cold: {temperatures: [1], sweeps: 12}
  census: 1000
  typical: {sizes: [], draws: 50}
  equilibration: {size: 16, temperatures: [-8], sweeps: 20, repeats: 2}
  split: {sweeps: [2], repeats: 2}
  fixed_positions: {sets: 1, sweeps: 320}
growth:
  degrees: {size: 30, networks: 40}
  sweep: {size: 16, betas: [0, 5, 100], weighted_betas: [0, 50], networks: 40}
  histogram: {size: 16, networks: 60}
  strengths: {size: 16, networks: 60, other_attachment_networks: 40}
  structure: {size: 20, sizes: [16], betas: [50], networks: 25}
  scaling: {sizes: [20, 40], nodes: 1000}
  no_growth: {size: 8, steps: 40000}
  single_precision: {betas: [10], plain_networks: 10, permuting_networks: 10}
  squared: {networks: 30, structure_networks: 10}
