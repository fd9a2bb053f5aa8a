# The papers' values, against which netres tells what you have changed in config.yaml. Edit that
# file, which explains each key, and not this one.
preset: paper
seed: 1
engine: compiled
moves: all
sizes: [50, 100, 200, 400]
ensembles:
  small_world: {rewiring: 0.1}
  erdos_renyi: {mean_degree: 4}
  spatial: {amplitude: 0.95, exponent: 3}
sampling:
  draws: 10000
  pilot_steps: 1200
  burn_in: 4000
  steps: 8000
  wanted_samples: 32
  budget: 60
  record_every: 25
  upper_rungs: 18
  lower_rungs: 6
  depth: 12
transport:
  precision: {fragile: 0.17, up_to: 0.9, resilient: 0.3, most_steps: 1400000}
  tail_from: {small_world: 0.5, erdos_renyi: 0.125, spatial: 0.25}
  drawn_size: 100
  failures: {size: 100, networks: 6000}
  cascades:
    sizes: [20, 50, 100]
    networks: 10000
    backup_shares: [0, 0.25, 0.5, 0.75, 0.9, 0.99, 1, 1.25, 1.5, 1.75, 2, 2.25, 2.5]
  rates:
    at: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
    inset: 0.4
    larger: {sizes: [], ensembles: [small_world], depth: 24, rungs: 12}
  cold:
    temperatures: [0.3, 1, 3]
    sweeps: 12
  census: 100000
  typical: {sizes: [800, 1600], draws: 1000}
  equilibration:
    size: 100
    temperatures: [-70, -60, -55, -50, -45, -40]
    sweeps: 200
    repeats: 30
  split: {sweeps: [1, 4, 16, 64], repeats: 6}
  fixed_positions: {sets: 20, sweeps: 12000, repeats: 2}
growth:
  start_size: 4
  attachment: distinct
  patience: 100000
  job_seconds: 60
  fit_degrees: {lowest: 2, highest: 15}
  step: {size: 8, beta: 100}
  degrees:
    size: 100
    beta: 100
    networks: 4000
    cutoff: -0.95
  sweep:
    size: 50
    betas: [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 50, 100]
    weighted_betas: [0, 5, 10, 15, 20, 30, 50, 100]
    networks: 500
  histogram:
    size: 50
    beta: 6
    other_attachment_beta: 10
    networks: 10000
  strengths:
    size: 50
    beta: 50
    networks: 100000
    other_attachment_networks: 10000
  structure:
    size: 100
    beta: 50
    sizes: [25, 50, 100, 150]
    betas: [35, 50, 100]
    networks: 500
  scaling:
    sizes: [100, 200, 400, 800, 1600]
    beta: 100
    nodes: 100000
  no_growth:
    size: 20
    beta: 100
    steps: 10000000
  single_precision: {betas: [10, 20, 30, 40, 50], plain_networks: 120, permuting_networks: 600}
  squared: {networks: 6000, structure_networks: 800}
style: null
networks: {}
models: {}
