# snakemake figures/model_power.pdf --cores 2 --configfile examples/power_flow.yaml
models:
  power:
    file: examples/power_flow.py
    ensemble: erdos_renyi
    sizes: [24]
    sweep: {mean_degree: [3, 4.5, 6]}
    depth: 8
