# Why a claim differs, by its name. Each entry is a passage: see netres.review.narrative.passages.

full_equal_share: Unexplained. It comes from independent draws, and the paper gives no sample size.
full_within_twice: >-
  {% do given(measured("full_within_twice") > 0.85) %}Unexplained. The gap is small, and the paper
  gives no sample size.
erdos_renyi_typical: Unexplained. It comes from independent draws, so no Markov chain is involved.
spatial_typical_is_linear: >-
  {% set late = measured("spatial_typical_is_linear", "N = 400 to 1600") %}
  {%- do given((late - 1) | abs < 0.15) %}The small sizes bend the line. From N = {{ N }} up, the
  exponent is {{ late }}.
erdos_renyi_typical_is_linear: >-
  Unexplained. From N = {{ N }} up, the exponent is
  {{ measured("erdos_renyi_typical_is_linear", "N = 400 to 1600") }}.
connected_erdos_renyi_400: >-
  {% set half, whole = published("connected_erdos_renyi_200"), published("connected_erdos_renyi_100") -%}
  The paper's other shares fall exponentially with N, and so lead to about
  {{ (100 * half ** 3 / whole ** 2) | digits(2) }}%.
connected_spatial: >-
  It conflicts with the paper's mean degree of {{ quoted("spatial_mean_degree") }}, at which most
  large networks have a node without links.
equilibrated: >-
  Both of the paper's starts have a small c_b. At some of our temperatures, chains that start from a
  fragile network end elsewhere.

spatial_decay: >-
  {% do given(verdict("split_matches_networks") == "reproduced",
  measured("spatial_decay", "fixed positions, mean over sets in the split model") < measured("spatial_decay")) -%}
  Not settled. A simpler model has our decay length, and a shorter one if its chains are too short or
  its nodes cannot move (Fig. A1).
spatial_amplitude: &slope >-
  {% do given(verdict("spatial_decay") == "differs") %}It follows mostly from the difference in c̃.
spatial_depth: *slope
small_world_height: &lower >-
  {% do given(measured("small_world_height") < published("small_world_height"),
  measured("erdos_renyi_amplitude") < published("erdos_renyi_amplitude")) -%}
  Unexplained. The small-world and Erdős–Rényi tails both start below the published lines.
erdos_renyi_amplitude: *lower
small_world_amplitude: *lower
rate_fit_200: *lower
rate_fit_400: *lower

growth_cutoff_is_finite_size: >-
  {% set hub = cell("growth_scaling", "value", quantity="largest_degree", size=1600, rule="metropolis") %}
  {%- set without = cell("growth_scaling", "value", quantity="largest_degree", size=1600, rule="acyclic") %}
  {%- do given((hub - without) | abs < 0.1 * hub) -%}
  The power law ends at a degree that hardly grows with N. Strong selection does little more than
  refuse cycles (Fig. A2).
growth_second_peak: >-
  {% do given((measured("growth_second_peak", "plain single-precision solver, β = 50 (searched for)")
  - published("growth_second_peak")) | abs < 0.15) -%}
  Exact eigenvalues do not give it. Rounding in single precision puts a peak near there, in a reading
  that we searched for (Fig. A3).
growth_weighted_bimodal: >-
  {% do given(verdict("growth_weighted_bimodal", "2-cycles allowed") == "reproduced") -%}
  It is reproduced if a new node may link to the same partner in both directions.
growth_delta_positive: &uniform >-
  {% do given(measured("growth_delta_positive") | abs < 0.05,
  (measured("growth_delta_positive", "squared strengths (searched for)") - 0.5) | abs < 0.05) -%}
  Selection acts only on links within cycles, so the others stay uniform. Squaring the strengths gives
  about ½, in a reading that we searched for (Fig. A4).
growth_delta_negative: *uniform
growth_clustering_erdos_renyi: >-
  {% set size = setting("growth.structure.size") %}{% do given(size == 100) -%}
  It conflicts with the model's number of links, which gives each pair the chance
  {{ (4 * (size - setting("growth.start_size")) / size / (size - 1)) | digits(3) }} of one.
