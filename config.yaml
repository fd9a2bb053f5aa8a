preset: paper
seed: 1
growth: {}
