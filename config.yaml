preset: paper
seed: 1

# Brede and Finnigan's growth model; docs/growth.md explains it. Values are the paper's, except
# where a comment says "ours".
growth:
  start_size: 4  # N₀, the unlinked nodes that growth starts from
  # A new node has "4 randomly chosen" partners. `distinct` (ours): all four differ. `paired`: only
  # the two of each direction differ, so 2-cycles occur. The claims are tested on `distinct` only.
  attachment: distinct
  patience: 100000  # ours: refusals in a row that count as a dead end and restart a network
  job_seconds: 60  # ours: ensembles are cut or pooled into jobs this long; changes no result
  fit_degrees: {lowest: 2, highest: 15}  # ours: the range of power-law fits in figures and tables

  step: {size: 8, beta: 100}  # Fig. 1; ours

  degrees:  # Fig. 2, and the controls beside it
    size: 100
    beta: 100
    networks: 1000
    cutoff: -0.95  # ours: λ₁ of the sharp cut-off, of which the paper says only that it is below −0.9

  sweep:  # Fig. 3, and the table of S₋ and S₊
    size: 50
    betas: [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 50, 100]  # ours; for ±1 links
    weighted_betas: [0, 5, 10, 15, 20, 30, 50, 100]  # ours
    networks: 500  # ours; per β

  histogram:  # Fig. 4, with ±1 links
    size: 50
    beta: 6  # ours: S₋ and S₊ are about equally common here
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
