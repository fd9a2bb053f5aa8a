# What the papers state, and how close a measurement has to come to count as the same.
# `tolerance` is a distance from `published`, or bounds on the measured quantity.
# docs/replication.md has the rule for verdicts. The ranges were set after exploratory runs, and
# `revised` says what changed in a claim after the first full run.

- claim: connected_erdos_renyi_50
  paper: transport
  where: Sec. 3
  statement: 37% of Erdős–Rényi networks are connected at N = 50.
  quantity: Share that is connected and has a finite c_b, N = 50
  published: 0.37
  tolerance: 0.037
  reason: A tenth, for two digits from a sample of unknown size.
  revised: counts finite c_b

- claim: connected_erdos_renyi_100
  paper: transport
  where: Sec. 3
  statement: 15% of Erdős–Rényi networks are connected at N = 100.
  quantity: Share that is connected and has a finite c_b, N = 100
  published: 0.15
  tolerance: 0.015
  reason: A tenth, for two digits from a sample of unknown size.
  revised: counts finite c_b

- claim: connected_erdos_renyi_200
  paper: transport
  where: Sec. 3
  statement: 2.5% of Erdős–Rényi networks are connected at N = 200.
  quantity: Share that is connected and has a finite c_b, N = 200
  published: 0.025
  tolerance: 0.0025
  reason: A tenth, for two digits from a sample of unknown size.
  revised: counts finite c_b

- claim: connected_erdos_renyi_400
  paper: transport
  where: Sec. 3
  statement: 0.005% of Erdős–Rényi networks are connected at N = 400.
  quantity: Share that is connected and has a finite c_b, N = 400
  published: 5.0e-5
  tolerance: 2.5e-5
  reason: Half, for one digit from a sample of unknown size.
  revised: counts finite c_b

- claim: connected_small_world
  paper: transport
  where: Sec. 3
  statement: Nearly all small-world networks are connected.
  quantity: Lowest share that is connected and has a finite c_b, over N = 50 to 400
  published: nearly all
  tolerance: {above: 0.9}
  reason: A generous reading of "basically all".
  revised: counts finite c_b

- claim: connected_spatial
  paper: transport
  where: Sec. 3
  statement: Nearly all spatial networks are connected.
  quantity: Lowest share that is connected and has a finite c_b, over N = 50 to 400
  published: nearly all
  tolerance: {above: 0.9}
  reason: A generous reading of "basically all".
  revised: counts finite c_b

- claim: spatial_mean_degree
  paper: transport
  where: Sec. 2
  statement: Spatial networks have close to 4 neighbours per node.
  quantity: Mean degree, N = 100
  published: 4
  tolerance: 0.5
  reason: It should round to 4. The paper says so of its Fig. 1, which has this size.
  revised: takes one size, not the mean of four

- claim: full_correlation
  paper: transport
  where: Fig. 2
  statement: c_b and the full backup capacity have a correlation of 0.85.
  quantity: Pearson correlation, small worlds, N = 100
  published: 0.85
  tolerance: 0.05
  reason: The scatter of a correlation from a few hundred networks.

- claim: full_equal_share
  paper: transport
  where: Fig. 2
  statement: Both are equal in about a third of the networks.
  quantity: Share of networks in which they are equal
  published: 0.333
  tolerance: 0.06
  reason: Nearer to a third than to a quarter or two fifths, with a small margin.

- claim: full_within_twice
  paper: transport
  where: Fig. 2
  statement: In over 90% the full backup capacity is at most twice c_b.
  quantity: Share of networks in which it is
  published: over 0.9
  tolerance: {above: 0.9}
  reason: As stated.

- claim: full_similar_erdos_renyi
  paper: transport
  where: Sec. 4
  statement: Fig. 2 looks similar for Erdős–Rényi networks.
  quantity: Pearson correlation, N = 100. Bridges do not fail.
  published: 0.85
  tolerance: 0.1
  reason: Twice the range for small worlds, since no number is given.
  revised: added

- claim: full_similar_spatial
  paper: transport
  where: Sec. 4
  statement: Fig. 2 looks similar for spatial networks.
  quantity: Pearson correlation, N = 100. Bridges do not fail.
  published: 0.85
  tolerance: 0.1
  reason: Twice the range for small worlds, since no number is given.
  revised: added

- claim: full_similar_within_twice
  paper: transport
  where: Sec. 4
  statement: So in those ensembles too, the full backup is mostly within twice c_b.
  quantity: The lower of their two shares, N = 100. Bridges do not fail.
  published: over 0.9
  tolerance: {above: 0.8}
  reason: Twice as many exceptions as among small worlds, since no number is given.
  revised: added

- claim: full_never_lower
  paper: transport
  where: Sec. 4
  statement: The full backup capacity is never below c_b.
  quantity: Lowest ratio of the two
  published: at least 1
  tolerance: {above: 0.999999}
  reason: As stated, but for rounding.

- claim: cascade_below_backup
  paper: transport
  where: Fig. 3
  statement: With f_b < 1 almost every failure ends in a breakdown.
  quantity: Lowest cascade probability over f_b up to 0.99 and all sizes
  published: almost 1
  tolerance: {above: 0.9}
  reason: A generous reading of "almost all".
  revised: tries f_b = 0.99

- claim: cascade_falls
  paper: transport
  where: Fig. 3
  statement: More backup makes cascades rarer.
  quantity: Change in the cascade probability from f_b = 1 to 2.5, N = 100
  published: negative
  tolerance: {below: 0}
  reason: As stated.

- claim: equilibration_test_passes
  paper: transport
  where: Sec. 5
  statement: Chains from a typical and a complete network agree within 200 sweeps.
  quantity: >-
    Largest gap in mean r over sweeps 150 to 200 and the temperatures, Erdős–Rényi, N = 100
  published: no gap
  tolerance: {below: 0.1}
  reason: A tenth of the support, which is about the size of the fluctuations.

- claim: equilibrated
  paper: transport
  where: Sec. 5
  statement: So chains at a plain temperature are in equilibrium within 200 sweeps.
  quantity: The same gap between chains from a typical and from a bottleneck network
  published: no gap
  tolerance: {below: 0.1}
  reason: >-
    As for the paper's own test: in equilibrium no start matters.

- claim: small_world_decay
  paper: transport
  where: Fig. 4
  statement: The small-world tail decays on the scale c̃ = 1022(1) at N = 400.
  quantity: c̃ of the exponential fit from c_b = 20000
  published: 1022
  tolerance: 51
  reason: 5%. The stated error treats bins as independent, and the fit's weights are not given.

- claim: small_world_amplitude
  paper: transport
  where: Fig. 4
  statement: Its amplitude is a = 2.4e-5.
  quantity: log10 a of the same fit
  published: -4.62
  tolerance: 1
  reason: A decade, since a is read off far outside the fitted range.

- claim: small_world_height
  paper: transport
  where: Fig. 4
  statement: So the tail has a density of 4e-18 at c_b = 30000.
  quantity: log10 of our fit there, in the middle of its range
  published: -17.37
  tolerance: 0.5
  reason: About a symbol's size, which the caption gives as the largest error.
  revised: added

- claim: small_world_depth
  paper: transport
  where: Sec. 6
  statement: The small-world density reaches 1e-22 at the end of the support.
  quantity: log10 of the density in the last bin, which must lie beyond r = 0.95, N = 400
  published: -22
  tolerance: 2
  reason: >-
    5% of the exponent, and at least two decades: the bins there are not given.

- claim: small_world_typical
  paper: transport
  where: Sec. 6
  statement: The typical c_b of small-world networks is about 500 at N = 400.
  quantity: Position of the density's peak
  published: 500
  tolerance: 125.0
  reason: A quarter, for a round number read off a plot.

- claim: erdos_renyi_decay
  paper: transport
  where: Fig. 6
  statement: The Erdős–Rényi tail decays on the scale c̃ = 223(1) at N = 400.
  quantity: c̃ of the exponential fit from c_b = 5000
  published: 223
  tolerance: 11
  reason: 5%. The stated error treats bins as independent, and the fit's weights are not given.

- claim: erdos_renyi_amplitude
  paper: transport
  where: Fig. 6
  statement: Its amplitude is a = 0.015.
  quantity: log10 a of the same fit
  published: -1.82
  tolerance: 1
  reason: A decade, since a is read off far outside the fitted range.

- claim: erdos_renyi_depth
  paper: transport
  where: Sec. 6
  statement: The Erdős–Rényi density reaches 1e-80 at the end of the support.
  quantity: log10 of the density in the last bin, which must lie beyond r = 0.95, N = 400
  published: -80
  tolerance: 4.0
  reason: >-
    5% of the exponent, and at least two decades: the bins there are not given.

- claim: erdos_renyi_typical
  paper: transport
  where: Sec. 6
  statement: The typical c_b of Erdős–Rényi networks is about 40 at N = 400.
  quantity: Position of the density's peak
  published: 40
  tolerance: 10.0
  reason: A quarter, for a round number read off a plot.

- claim: spatial_decay
  paper: transport
  where: Fig. 7
  statement: The spatial tail decays on the scale c̃ = 392(1) at N = 400.
  quantity: c̃ of the exponential fit from c_b = 10000
  published: 392
  tolerance: 20
  reason: 5%. The stated error treats bins as independent, and the fit's weights are not given.

- claim: spatial_amplitude
  paper: transport
  where: Fig. 7
  statement: Its amplitude is a = 2.7e-5.
  quantity: log10 a of the same fit
  published: -4.57
  tolerance: 1
  reason: A decade, since a is read off far outside the fitted range.

- claim: spatial_depth
  paper: transport
  where: Sec. 6
  statement: The spatial density reaches 1e-50 at the end of the support.
  quantity: log10 of the density in the last bin, which must lie beyond r = 0.95, N = 400
  published: -50
  tolerance: 2.5
  reason: >-
    5% of the exponent, and at least two decades: the bins there are not given.

- claim: spatial_typical
  paper: transport
  where: Sec. 6
  statement: The typical c_b of spatial networks is about 100 at N = 400.
  quantity: Position of the density's peak
  published: 100
  tolerance: 25.0
  reason: A quarter, for a round number read off a plot.

- claim: resilient_depth
  paper: transport
  where: Sec. 6
  statement: The most resilient small worlds are rarer than 1e-9.
  quantity: log10 of the density in the lowest bin, N = 400
  published: below −9
  tolerance: {below: -9}
  reason: As stated.

- claim: small_world_typical_is_linear
  paper: transport
  where: Sec. 6
  statement: The typical c_b of small-world networks grows linearly with N.
  quantity: Slope of log peak position against log N, from N = 50 to 1600
  published: 1
  tolerance: 0.15
  reason: Over a factor of 32 in N, that allows a logarithmic correction.

- claim: erdos_renyi_typical_is_linear
  paper: transport
  where: Sec. 6
  statement: The typical c_b of Erdős–Rényi networks grows linearly with N.
  quantity: Slope of log peak position against log N, from N = 50 to 1600
  published: 1
  tolerance: 0.15
  reason: Over a factor of 32 in N, that allows a logarithmic correction.

- claim: spatial_typical_is_linear
  paper: transport
  where: Sec. 7
  statement: The typical c_b grows linearly with N, so for spatial networks too.
  quantity: Slope of log peak position against log N, from N = 50 to 1600
  published: 1
  tolerance: 0.15
  reason: Over a factor of 32 in N, that allows a logarithmic correction.
  revised: added

- claim: typical_order
  paper: transport
  where: Sec. 6
  statement: >-
    Typical Erdős–Rényi networks are the most resilient, then spatial ones, then small worlds.
  quantity: The smaller ratio of successive peak positions, N = 400
  published: above 1
  tolerance: {above: 1}
  reason: As stated.

- claim: decay_order
  paper: transport
  where: Sec. 6
  statement: The Erdős–Rényi tail falls fastest, then the spatial one, then that of small worlds.
  quantity: The smaller ratio of successive c̃, N = 400
  published: above 1
  tolerance: {above: 1}
  reason: As stated.

- claim: weakest_backup
  paper: transport
  where: Fig. 5
  statement: The least resilient networks need a backup of about N²/4.
  quantity: r of the least resilient small world found, N = 400
  published: 1
  tolerance: 0.05
  reason: The core's own nodes take a few percent at most.

- claim: weakest_halves
  paper: transport
  where: Fig. 5
  statement: They fall into two halves of about N/2 nodes.
  quantity: Share of its nodes on the smaller side of the top link
  published: 0.5
  tolerance: 0.1
  reason: Two fifths still are "roughly" a half.

- claim: weakest_core
  paper: transport
  where: Fig. 5
  statement: A small core joins the halves.
  quantity: Links in the smallest cut between the halves
  published: a few
  tolerance: {below: 3}
  reason: A triangle has two such links.

- claim: rate_limit
  paper: transport
  where: Fig. 8
  statement: The small-world rate function tends to 0.041(7) at r = 0.4.
  quantity: φ∞ of the fit φ∞ + b·N^−c
  published: 0.041
  tolerance: 0.014
  reason: Twice the stated error.
  revised: reads φ from the three nearest bins

- claim: rate_correction_amplitude
  paper: transport
  where: Fig. 8
  statement: Its correction has b = 1.9(6).
  quantity: b of that fit
  published: 1.9
  tolerance: 1.2
  reason: Twice the stated error.
  revised: reads φ from the three nearest bins

- claim: rate_correction_exponent
  paper: transport
  where: Fig. 8
  statement: Its correction has c = 0.72(9).
  quantity: c of that fit
  published: 0.72
  tolerance: 0.18
  reason: Twice the stated error.
  revised: reads φ from the three nearest bins

- claim: rate_alpha
  paper: transport
  where: Fig. 8
  statement: The limit is α·r^β with α = 0.102(5).
  quantity: α, fitted to those limits from r = 0.1 to 0.9
  published: 0.102
  tolerance: 0.01
  reason: Twice the stated error.
  revised: reads φ from the three nearest bins

- claim: rate_beta
  paper: transport
  where: Fig. 8
  statement: >-
    Its exponent is β = 0.97(10): the limiting distribution is exponential.
  quantity: β of that fit
  published: 0.97
  tolerance: 0.2
  reason: Twice the stated error.
  revised: reads φ from the three nearest bins

- claim: small_world_is_exponential
  paper: transport
  where: Fig. 4
  statement: The small-world tail follows an exponential very well.
  quantity: >-
    Largest distance of a fitted bin from the fit, as a share of the decades that the fit spans, N =
    400
  published: close
  tolerance: {below: 0.05}
  reason: As for the other two ensembles.
  revised: added

- claim: erdos_renyi_is_exponential
  paper: transport
  where: Fig. 6
  statement: An exponential describes most of the Erdős–Rényi distribution.
  quantity: >-
    Largest distance of a fitted bin from the fit, as a share of the decades that the fit spans, N =
    400
  published: close
  tolerance: {below: 0.05}
  reason: About a symbol's size on the paper's axes.

- claim: spatial_is_exponential
  paper: transport
  where: Fig. 7
  statement: An exponential describes most of the spatial distribution.
  quantity: >-
    Largest distance of a fitted bin from the fit, as a share of the decades that the fit spans, N =
    400
  published: close
  tolerance: {below: 0.05}
  reason: About a symbol's size on the paper's axes.

- claim: links_help
  paper: transport
  where: Fig. 9
  statement: In the pooled data, networks with more links need less backup.
  quantity: >-
    The weaker of the rank correlations of pooled mean c_b with the link count, Erdős–Rényi and
    spatial
  published: negative
  tolerance: {below: 0}
  reason: As stated.

- claim: links_drop
  paper: transport
  where: Fig. 9
  statement: In the pooled data, c_b drops sharply with the number of links.
  quantity: >-
    The largest factor by which the mean c_b falls over a tenth more links; the smaller of
    Erdős–Rényi and spatial
  published: a sharp drop
  tolerance: {above: 3}
  reason: The text gives no number. A smooth law such as 1/links² would give 1.2.
  revised: added

- claim: links_drop_order
  paper: transport
  where: Fig. 9
  statement: In the pooled data, that drop comes at fewer links for Erdős–Rényi than for spatial networks.
  quantity: >-
    Spatial minus Erdős–Rényi: the fewest links at which the pooled mean r is below 0.1
  published: positive
  tolerance: {above: 0}
  reason: As stated.

- claim: diameter_rises
  paper: transport
  where: Fig. 10
  statement: The diameter rises with c_b in all three ensembles.
  quantity: The weakest rank correlation of pooled mean diameter with c_b, up to the typical c_b
  published: positive
  tolerance: {above: 0}
  reason: As stated.

- claim: diameter_of_fragile
  paper: transport
  where: Fig. 10, inset
  statement: Over the whole range, small worlds with a large c_b have a large diameter.
  quantity: Rank correlation of the two among the inset's networks
  published: positive
  tolerance: {above: 0}
  reason: As stated.
  revised: added

- claim: diameter_of_most_resilient
  paper: transport
  where: Fig. 10
  statement: The most resilient Erdős–Rényi networks have a diameter of about 2.
  quantity: >-
    Diameter at the lowest c_b of the cold chains, which start typical and complete, N = 400. The
    complete network itself does not count.
  published: 2
  tolerance: 0.5
  reason: It should round to 2.
  revised: starts from the complete network too

- claim: small_world_diameter_larger
  paper: transport
  where: Fig. 10
  statement: At the same c_b, small worlds have the larger diameter.
  quantity: >-
    Least excess of the pooled mean diameter over the other ensembles', averaged over the common
    bins up to the typical small world's c_b
  published: positive
  tolerance: {above: 0}
  reason: As stated.

- claim: small_world_never_most_resilient
  paper: transport
  where: Fig. 10
  statement: Small worlds do not reach the smallest c_b of the other ensembles.
  quantity: Ratio of the lowest c_b of small worlds to the higher of the others' lowest, N = 400
  published: above 1
  tolerance: {above: 1}
  reason: As stated.

# The growth paper's errors are taken as one standard error, and allowed twice. Its claims are
# tested with four distinct partners per node, and "degree exponent" means the least-squares
# slope of log p against log k over degrees 2 to 15. That range is ours: the paper gives none.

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
  quantity: In-degree exponent over our range of degrees 2 to 15, ±1 links
  published: 2.23
  tolerance: 0.1
  reason: Twice the stated error.

- claim: growth_gamma_out
  paper: growth
  where: Text below Fig. 2
  statement: Out-degrees fall with the same exponent, 2.23(5).
  quantity: Out-degree exponent over the same range, ±1 links
  published: 2.23
  tolerance: 0.1
  reason: Twice the stated error.

- claim: growth_scale_free
  paper: growth
  where: Abstract and Fig. 2
  statement: Networks grown at high β are scale-free, up to a finite-size cut-off.
  quantity: >-
    Log-likelihood ratio per node of a power law to an exponential, both fitted to all
    in-degrees from 2 up, N = 100, β = 100
  published: a power law
  tolerance: {above: 0}
  reason: A power law has to describe the degrees better than the exponential it is set against.
  revised: takes in degrees above 15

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
  revised: takes in degrees above 15

- claim: growth_less_stable_not_scale_free
  paper: growth
  where: Text on Fig. 4
  statement: The networks of S₊ are typically not scale-free.
  quantity: The log-likelihood ratio per node for S₊, ±1 links, N = 50, at the β of our Fig. 4
  published: no power law
  tolerance: {below: 0}
  reason: The exponential has to beat a power law.
  revised: takes in degrees above 15

- claim: growth_subsets_differ
  paper: growth
  where: Text on Fig. 4
  statement: So the degrees of S₋ are nearer to a power law than those of S₊.
  quantity: That ratio for S₋ less that for S₊
  published: positive
  tolerance: {above: 0}
  reason: As stated. The claim before this one would also hold if neither subset were scale-free.
  revised: added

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
    Log-likelihood ratio per node of a power law to a Poisson law, both fitted to all in-degrees
    from 2 up, over the second half of the run
  published: peaked
  tolerance: {below: 0}
  reason: The peaked law has to beat the power law, which it does not for the grown networks.
  revised: has a statistic that grown networks fail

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
  quantity: In-degree exponent of S₋ over our range, weighted links
  published: 2.35
  tolerance: 0.08
  reason: Twice the stated error.

- claim: growth_weighted_gamma_out
  paper: growth
  where: Drawing link strength at random
  statement: Their out-degrees fall with the same exponent.
  quantity: Out-degree exponent of S₋ over our range, weighted links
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

- claim: growth_more_cliquish
  paper: growth
  where: Text on clustering
  statement: The stable networks are substantially more cliquish than random ones.
  quantity: Their clustering over that of the randomised networks, N = 100, β = 50
  published: 1.73
  tolerance: {above: 1.25}
  reason: A third of the published excess.
  revised: added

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
