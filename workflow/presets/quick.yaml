# Minutes on a laptop: smaller transport networks, and fewer grown ones.
sizes: [30, 50, 100]
sampling:
  {draws: 1500, pilot_steps: 960, burn_in: 3000, steps: 3000, budget: 20, record_every: 20,
   lower_rungs: 3, depth: 4}
transport:
  precision: {most_steps: 0}
  failures: {networks: 60}
  cascades: {networks: 250}
  census: 10000
  typical: {sizes: [200], draws: 200}
  equilibration: {size: 50, temperatures: [-35, -28, -22], repeats: 2}
  split: {sweeps: [16], repeats: 3}
  fixed_positions: {sets: 1, sweeps: 2000}
growth:
  degrees: {networks: 500}
  sweep: {networks: 30}
  histogram: {networks: 300}
  strengths: {networks: 1500, other_attachment_networks: 200}
  structure: {sizes: [50, 100], betas: [50, 100], networks: 80}
  scaling: {sizes: [100, 200, 400], nodes: 30000}
  no_growth: {steps: 200000}
  single_precision: {betas: [30], plain_networks: 20, permuting_networks: 20}
  squared: {networks: 200, structure_networks: 25}
