"""One normalised curve from all samples: its weights, bins and tests, and where its tails end."""
