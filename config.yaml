# Every parameter, at the papers' values. What you change here overrides a preset, and `--config`
# overrides both:
#   snakemake figures/fig4.pdf --cores 4 --config "sizes=[50,100]" "sampling={steps: 1e5}"

preset: paper  # or extended (N = 800), quick (minutes) or smoke (tests); see workflow/presets/
seed: 1  # the master seed

# Hartmann's transport networks; docs/transport.md explains them.
engine: compiled  # or igraph: the plain twin, which has the paper's move only
moves: all  # or paper: its node move alone, which gives the same curves more slowly
sizes: [50, 100, 200, 400]  # N in Figs. 4 and 6 to 8; Figs. 5, 9 and 10 take the largest

ensembles:
  small_world: {rewiring: 0.1}  # p
  erdos_renyi: {mean_degree: 4}  # c
  spatial: {amplitude: 0.95, exponent: 3}  # f and α of Eq. (2)

# All ours. docs/method.md explains the sampling, and docs/glossary.md has its words.
sampling:
  draws: 10000  # independent networks per size: the simple sampling
  pilot_steps: 1200  # at each of a pilot's stations
  burn_in: 4000  # steps per chain that are not recorded
  steps: 8000  # the fewest recorded steps per chain. Raise it, and finished chains go on.
  wanted_samples: 32  # a rung runs until it passes its tests with so many effective samples,
  budget: 60  # but for at most this many times `steps`
  record_every: 25  # steps
  upper_rungs: 18  # in the fragile tail at N = 400; ∝ N down to N = 100, and ∝ √N above 400
  lower_rungs: 6  # in the resilient tail
  depth: 12  # decades below the peak, in tails that have no end of their own

transport:  # the paper gives no sample sizes: those are ours
  precision:  # further steps go to the rungs that lower these errors most
    fragile: 0.17  # decades: the largest error in the fragile tail…
    up_to: 0.9  # …up to this r
    resilient: 0.3  # decades: that in the resilient tail
    most_steps: 1400000  # the budget of one curve, counting one chain per rung; 0 adds no steps
  tail_from: {small_world: 0.5, erdos_renyi: 0.125, spatial: 0.25}  # r where the tail fits start
  drawn_size: 100  # Fig. 1
  failures: {size: 100, networks: 6000}  # Fig. 2; half as many of the other ensembles
  cascades:  # Fig. 3
    sizes: [20, 50, 100]
    networks: 10000
    backup_shares: [0, 0.25, 0.5, 0.75, 0.9, 0.99, 1, 1.25, 1.5, 1.75, 2, 2.25, 2.5]
  rates:  # Fig. 8
    at: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]  # r
    inset: 0.4
    larger:  # ours: further sizes, for the rate functions alone
      sizes: []
      ensembles: [small_world]
      depth: 24  # decades into the fragile tail; at N = 800 a small world then passes r = 0.5
      rungs: 12
  cold:  # Fig. 10's unglued chains at positive temperatures; ours
    temperatures: [0.3, 1, 3]
    sweeps: 12
  census: 100000  # Erdős–Rényi networks per size for the connected shares; a twentieth of the others
  typical:  # beyond `sizes`, for the growth of the typical c_b
    sizes: [800, 1600]
    draws: 1000  # also for the larger sizes of `rates`, and for the control beside Fig. 4
  equilibration:  # the test of Sec. 5, on Erdős–Rényi networks
    size: 100
    temperatures: [-70, -60, -55, -50, -45, -40]  # ours: around minus the tail's decay length
    sweeps: 200
    repeats: 30
  split:  # ours: the control beside Fig. 7, whose chains move the cut by a node at a time
    sweeps: [1, 4, 16, 64]  # between two such moves
    repeats: 6
  fixed_positions:  # ours: the same control, if the nodes keep their positions
    sets: 20  # of positions
    sweeps: 12000  # in a run's last stage; each stage before it is half as long as the next
    repeats: 2

# Brede and Finnigan's growth model; docs/growth.md explains it. Values are the paper's, except
# where a comment says "ours".
growth:
  start_size: 4  # N₀, the unlinked nodes that growth starts from
  # A new node has "4 randomly chosen" partners. `distinct` (ours): all four differ. `paired`: only
  # the two of each direction differ, so 2-cycles occur. This chooses what the figures
  # show; the verdicts are given for both, but for those on `scaling` and `no_growth`.
  attachment: distinct
  patience: 100000  # ours: refusals in a row that count as a dead end and restart a network
  job_seconds: 60  # ours: ensembles are cut or pooled into jobs this long; changes no result
  fit_degrees: {lowest: 2, highest: 15}  # ours: the range of power-law fits in figures and tables

  step: {size: 8, beta: 100}  # Fig. 1; ours

  degrees:  # Fig. 2, and the controls beside it
    size: 100
    beta: 100
    networks: 4000  # ours; the paper has 1000
    cutoff: -0.95  # ours: λ₁ of the sharp cut-off, of which the paper says only that it is below −0.9

  sweep:  # Fig. 3, and the table of S₋ and S₊
    size: 50
    betas: [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 50, 100]  # ours; for ±1 links
    weighted_betas: [0, 5, 10, 15, 20, 30, 50, 100]  # ours
    networks: 500  # ours; per β

  histogram:  # Fig. 4, with ±1 links
    size: 50
    beta: 6  # ours: S₋ and S₊ are about equally common here…
    other_attachment_beta: 10  # …and here with `paired`
    networks: 10000

  strengths:  # Fig. 5, and the weighted panel of Fig. 4
    size: 50
    beta: 50
    networks: 100000
    other_attachment_networks: 10000  # ours: the reading that `attachment` does not select

  structure:  # clustering, path lengths and degree exponents with weighted links
    size: 100
    beta: 50
    sizes: [25, 50, 100, 150]  # ours: the trend with N, at `beta`
    betas: [35, 50, 100]  # ours: the trend with β, at `size`
    networks: 500  # ours; per point

  scaling:  # the test of "scale-free" on larger networks; all ours
    sizes: [100, 200, 400, 800, 1600]
    beta: 100
    nodes: 100000  # per size, over all its networks

  no_growth:  # the control in which links move and no node is added
    size: 20
    beta: 100  # ours: as in Fig. 2
    steps: 10000000

  # Two controls that are not the model as written: readings that we searched for. All ours.
  single_precision:  # such a solver decides on each node, at the size of `histogram`
    betas: [10, 20, 30, 40, 50]
    plain_networks: 120  # per β; docs/growth.md describes the two solvers
    permuting_networks: 600  # more, since few of them end in S₊
  squared:  # strengths are squares of uniform numbers
    networks: 6000  # at the size and β of `strengths`
    structure_networks: 800  # at those of `structure`

# A matplotlib style file, which is applied on top of the figures' own; see docs/workflow.md.
style: null

# Your own networks, each of which gets figures/network_NAME.pdf; see docs/your-network.md.
#   grid: {file: grid.csv, largest_component: true}
networks: {}

# Your own models, each of which gets figures/model_NAME.pdf; see docs/your-model.md.
#   mine: {file: mine.py, sizes: [100], ensemble: erdos_renyi, parameters: {mean_degree: 0.5}}
models: {}
