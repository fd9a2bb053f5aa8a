# snakemake figures/model_largest_component.pdf --cores 2 --configfile examples/config.yaml
models:
  largest_component:
    file: examples/largest_component.py
    sizes: [100]
    ensemble: erdos_renyi
    parameters: {mean_degree: 0.5}
    depth: 50
