# What we find in place of a claim that differs, and why, by the claim's name. Each entry is a
# passage (see netres.review.narrative.passages), in which `value` is the claim's measured number.

full_equal_share: >-
  c_b equals the full backup capacity in {{ value | percent }}. This is unexplained, and the paper
  gives no sample size.
full_within_twice: >-
  {% do given(value > 0.85) %}It is in {{ value | percent }}. This small gap is unexplained too.
erdos_renyi_typical: >-
  The peak is at {{ value }}. This is unexplained, and comes from independent draws, with no Markov
  chain.
spatial_typical_is_linear: >-
  {% set late = measured("spatial_typical_is_linear", "N = 400 to 1600") %}
  {% do given((late - 1) | abs < 0.15) %}
  It grows with the power {{ value }} of N. The small sizes cause that: from N = {{ N }} up, the power
  is {{ late }}.
erdos_renyi_typical_is_linear: >-
  It grows with the power {{ value }} of N, and from N = {{ N }} up with
  {{ measured("erdos_renyi_typical_is_linear", "N = 400 to 1600") }}. This is unexplained.
connected_erdos_renyi_400: >-
  {% set at_100, at_200 = published("connected_erdos_renyi_100"), published("connected_erdos_renyi_200") %}
  We find {{ value }}. The paper's other shares fall exponentially with N, and so lead to about
  {{ (100 * at_200 ** 3 / at_100 ** 2) | digits(2) }}%.
connected_spatial: >-
  As few as {{ value | percent }} are. At the paper's mean degree of {{ quoted("spatial_mean_degree") }},
  most large networks have a node without links.
equilibrated: >-
  At one of our temperatures, chains from a typical and from a fragile network end {{ value }} apart in
  r. Both of the paper's starts have a small c_b.

spatial_decay: >-
  {% do given(verdict("split_matches_networks") == "reproduced",
  measured("spatial_decay", "fixed positions, mean over sets in the split model") < value) %}
  We find c̃ = {{ value }}, as does a simpler model. In that model, short chains and fixed positions
  both lower c̃ (Fig. A1). The cause is not settled.
spatial_amplitude: >-
  {% do given(verdict("spatial_decay") == "differs") %}
  We find log10 a = {{ value }}, mostly because c̃ differs.
spatial_depth: >-
  {% do given(verdict("spatial_decay") == "differs") %}
  We find log10 P = {{ value }}, because c̃ differs.
small_world_height: &lower_density We find log10 P = {{ value }}. This is unexplained.
rate_fit_200: *lower_density
rate_fit_400: *lower_density
erdos_renyi_amplitude: &lower_amplitude We find log10 a = {{ value }}. This is unexplained.
small_world_amplitude: *lower_amplitude

growth_cutoff_is_finite_size: >-
  {% set hub = cell("growth_scaling", "value", quantity="largest_degree", size=1600, rule="metropolis") %}
  {% set without = cell("growth_scaling", "value", quantity="largest_degree", size=1600, rule="acyclic") %}
  {% do given((hub - without) | abs < 0.1 * hub) %}
  The largest degree grows only with the power {{ value }} of N. Strong selection does little more
  than refuse cycles (Fig. A3).
growth_second_peak: >-
  {% set rounded = measured("growth_second_peak", "plain single-precision solver, β = 50 (searched for)") %}
  {% do given((rounded - published("growth_second_peak")) | abs < 0.15) %}
  With exact eigenvalues it lies at {{ value }}. Rounding in single precision puts a peak near the
  published one, in a reading that we searched for (Fig. A4).
growth_weighted_bimodal: >-
  {% do given(verdict("growth_weighted_bimodal", "2-cycles allowed") == "reproduced") %}
  With uniform strengths, we find two only if a new node may link to the same partner in both directions.
growth_delta_positive: >-
  {% set squared = measured("growth_delta_positive", "squared strengths (searched for)") %}
  {% do given(value | abs < 0.05, (squared - 0.5) | abs < 0.05) %}
  The exponent is {{ value }}, since selection acts only on links within cycles. Squaring the strengths
  gives about ½, in a reading that we searched for (Fig. A5).
growth_delta_negative: >-
  {% do given(value | abs < 0.05, measured("growth_delta_positive") | abs < 0.05) %}
  The exponent is {{ value }}, for the same reason as for positive links.
growth_clustering_erdos_renyi: >-
  {% set size = setting("growth.structure.size") %}
  {% set chance = 4 * (size - setting("growth.start_size")) / size / (size - 1) %}
  {% do given(size == 100, value > 0.8 * chance) %}
  Their clustering coefficient is {{ value }}. It has to be near the probability of a link, which is
  {{ chance | digits(3) }} for as many links as the grown networks have.
