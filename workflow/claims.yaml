# What the papers state, and how close a measurement has to come to count as the same.
# `tolerance` is a distance from `published`, or bounds on the measured quantity.
# The growth paper's errors are taken as one standard error, and allowed twice. Its claims are
# tested with four distinct partners per node, and "degree exponent" means the least-squares
# slope of log p against log k over degrees 2 to 15. The paper gives no range.

- claim: growth_unselected_degrees
  paper: growth
  where: Eq. (4)
  statement: Growth without selection gives the exponential degree law of Eq. (4).
  quantity: Largest gap between Eq. (4) and the in-degree shares over degrees 2 to 15, N = 100
  published: 0
  tolerance: 0.02
  reason: The law is asymptotic, and the four starting nodes are 4% of the network; half of that.

- claim: growth_gamma_in
  paper: growth
  where: Fig. 2
  statement: In-degrees fall with the exponent 2.23(5) at N = 100, β = 100.
  quantity: In-degree exponent, ±1 links
  published: 2.23
  tolerance: 0.1
  reason: Twice the stated error.

- claim: growth_gamma_out
  paper: growth
  where: Text below Fig. 2
  statement: Out-degrees fall with the same exponent, 2.23(5).
  quantity: Out-degree exponent, ±1 links
  published: 2.23
  tolerance: 0.1
  reason: Twice the stated error.

- claim: growth_scale_free
  paper: growth
  where: Abstract and Fig. 2
  statement: Networks grown at high β are scale-free, up to a finite-size cut-off.
  quantity: >-
    Log-likelihood ratio per node of a power law to an exponential, both fitted to the
    in-degrees from 2 to 15, N = 100, β = 100
  published: a power law
  tolerance: {above: 0}
  reason: A power law has to describe the degrees better than the exponential it is set against.

- claim: growth_cutoff_is_finite_size
  paper: growth
  where: Text below Fig. 2
  statement: The power law ends only because the network is finite.
  quantity: Slope of log mean largest in-degree against log N, from N = 100 to at least 1600
  published: a finite-size cut-off
  tolerance: {above: 0.4}
  reason: >-
    With the exponent 2.23 the largest degree grows as N^0.81, or as N^0.5 under a structural
    cut-off; the bound lies below both.

- claim: growth_entropy_falls
  paper: growth
  where: Fig. 3
  statement: The degree entropy Σ p log p is higher at small β than at large β.
  quantity: Entropy of the in-degrees at β = 0 less that at β = 100, N = 50
  published: higher at small β
  tolerance: {above: 0.02}
  reason: The text gives only the sign; 1% of the entropy of Eq. (4) keeps noise from passing.

- claim: growth_small_beta_exponential
  paper: growth
  where: Text on Fig. 3
  statement: At very small β the degrees follow Eq. (4).
  quantity: Largest gap between Eq. (4) and the in-degree shares over degrees 2 to 15, N = 50, β = 0
  published: 0
  tolerance: 0.04
  reason: The law is asymptotic, and the four starting nodes are 8% of the network; half of that.

- claim: growth_first_peak
  paper: growth
  where: Fig. 4
  statement: One peak of the λmax histogram lies at −1.
  quantity: Centre of the fullest bin in S₋, ±1 links, N = 50
  published: -1
  tolerance: 0.05
  reason: Half the distance to λc.

- claim: growth_second_peak
  paper: growth
  where: Fig. 4
  statement: The other peak lies near −0.65.
  quantity: Centre of the fullest bin in S₊, ±1 links, N = 50, at the β of our Fig. 4
  published: -0.65
  tolerance: 0.05
  reason: The value is given as approximate, to the nearest 0.05.

- claim: growth_stable_share_rises
  paper: growth
  where: Text on Fig. 4
  statement: Nearly all networks end in S₋ at high β, and nearly none at very low β.
  quantity: Share of S₋ at β = 100 less that at β = 0, ±1 links, N = 50
  published: 1
  tolerance: 0.1
  reason: The text says "all" at both ends; we allow 5% at each.

- claim: growth_second_peak_moves
  paper: growth
  where: Text on Fig. 4
  statement: The smaller β, the farther from −1 the less stable networks end.
  quantity: Mean λmax of S₊ at β = 0 less that at the β of our Fig. 4, ±1 links, N = 50
  published: farther at small β
  tolerance: {above: 0}
  reason: The text gives only the sign.

- claim: growth_stable_subset_scale_free
  paper: growth
  where: Text on Fig. 4
  statement: The networks of S₋ are scale-free at intermediate β too.
  quantity: The log-likelihood ratio per node for S₋, ±1 links, N = 50, at the β of our Fig. 4
  published: a power law
  tolerance: {above: 0}
  reason: A power law has to beat the exponential.

- claim: growth_less_stable_not_scale_free
  paper: growth
  where: Text on Fig. 4
  statement: The networks of S₊ are typically not scale-free.
  quantity: The log-likelihood ratio per node for S₊, ±1 links, N = 50, at the β of our Fig. 4
  published: no power law
  tolerance: {below: 0}
  reason: The exponential has to beat a power law.

- claim: growth_sharp_cutoff
  paper: growth
  where: Finding key mechanisms
  statement: A sharp cut-off below λc gives the same kind of network as Eq. (2).
  quantity: In-degree exponent under the cut-off less that at β = 100, N = 100
  published: 0
  tolerance: 0.1
  reason: Twice the stated error of the exponent.

- claim: growth_no_growth_peaked
  paper: growth
  where: Finding key mechanisms
  statement: Moving links without growth leaves a peaked degree distribution (N = 20, 10⁷ steps).
  quantity: >-
    Share of nodes with in-degree 2 to 5, around the mean of 3.8, over the second half of the run
  published: peaked
  tolerance: {above: 0.5}
  reason: Most nodes of a peaked distribution lie within two of its mean.

- claim: growth_weighted_bimodal
  paper: growth
  where: Drawing link strength at random
  statement: With weighted links the distribution of λmax again has two peaks.
  quantity: >-
    Height of the lower of the peaks of S₋ and S₊ over that of the lowest bin between them,
    N = 50, β = 50
  published: two peaks
  tolerance: {above: 1.5}
  reason: The text gives no number; a dip by a third is plain to see.

- claim: growth_weighted_gamma_in
  paper: growth
  where: Drawing link strength at random
  statement: In-degrees in the weighted S₋ fall with the exponent 2.35(4) at N = 100, β = 50.
  quantity: In-degree exponent of S₋, weighted links
  published: 2.35
  tolerance: 0.08
  reason: Twice the stated error.

- claim: growth_weighted_gamma_out
  paper: growth
  where: Drawing link strength at random
  statement: Their out-degrees fall with the same exponent.
  quantity: Out-degree exponent of S₋, weighted links
  published: 2.35
  tolerance: 0.08
  reason: Twice the stated error.

- claim: growth_weighted_small_beta_exponential
  paper: growth
  where: Drawing link strength at random
  statement: The weighted S₊ approaches an exponential degree distribution at small β.
  quantity: Largest gap between Eq. (4) and its in-degree shares over degrees 2 to 15, N = 50, β = 0
  published: 0
  tolerance: 0.04
  reason: As for ±1 links.

- claim: growth_delta_positive
  paper: growth
  where: Fig. 5
  statement: Positive link strengths in S₋ follow a power law with exponent 0.51(3).
  quantity: Least-squares exponent of the density in logarithmic bins, N = 50, β = 50
  published: 0.51
  tolerance: 0.06
  reason: Twice the stated error.

- claim: growth_delta_negative
  paper: growth
  where: Fig. 5
  statement: Negative link strengths in S₋ follow a power law with exponent 0.45(2).
  quantity: Least-squares exponent of the density in logarithmic bins, N = 50, β = 50
  published: 0.45
  tolerance: 0.04
  reason: Twice the stated error.

- claim: growth_stable_links_stronger
  paper: growth
  where: Fig. 5, caption
  statement: The more stable networks have more strong links than the less stable ones.
  quantity: Mean link strength in S₋ less that in S₊, N = 50, β = 50
  published: stronger in S₋
  tolerance: {above: 0}
  reason: The text gives only the sign.

- claim: growth_clustering
  paper: growth
  where: Text on clustering
  statement: The weighted S₋ has a clustering coefficient of 0.078 at N = 100, β = 50.
  quantity: Directed links among a node's k in-neighbours over k(k − 1), averaged over nodes
  published: 0.078
  tolerance: 0.008
  reason: No error and no formula are given; a tenth of the value.

- claim: growth_clustering_rewired
  paper: growth
  where: Text on clustering
  statement: Randomised networks with the same degrees have 0.045.
  quantity: The same coefficient after rewiring that keeps every in- and out-degree
  published: 0.045
  tolerance: 0.0045
  reason: No error and no formula are given; a tenth of the value.

- claim: growth_clustering_erdos_renyi
  paper: growth
  where: Text on clustering
  statement: Erdős–Rényi networks have 0.025.
  quantity: The same coefficient in directed random graphs with as many nodes and links
  published: 0.025
  tolerance: 0.0025
  reason: No error and no formula are given; a tenth of the value.

- claim: growth_clustering_ratio_grows
  paper: growth
  where: Text on clustering
  statement: The ratio of clustering to that of the randomised networks grows with N.
  quantity: That ratio in the weighted S₋ at N = 100 less that at N = 50, β = 50
  published: grows with N
  tolerance: {above: 0}
  reason: The text gives only the sign.

- claim: growth_clustering_beta
  paper: growth
  where: Text on clustering
  statement: Clustering depends only slightly on β.
  quantity: Clustering of the weighted S₋ at β = 100 over that at β = 50, N = 100
  published: 1
  tolerance: 0.1
  reason: We take "slight" to mean a tenth, when β doubles.

- claim: growth_path_length
  paper: growth
  where: Text on clustering
  statement: Shortest paths are very nearly as long as in random networks.
  quantity: >-
    Mean undirected distance in the weighted S₋ over that in Erdős–Rényi graphs, N = 100, β = 50
  published: 1
  tolerance: 0.05
  reason: We take "very close" to mean 5%.
