# conda env create -f environment.yml && conda activate netres
name: netres
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.14
  - filelock>=3.13
  - joblib>=1.5
  - markdown-it-py>=3.0
  - matplotlib-base>=3.11
  - numba>=0.61
  - numpy>=2.0
  - pandas>=2.2.3
  - pydantic>=2.8
  - python-flint>=0.7
  - python-igraph>=0.11.8
  - scipy>=1.13
  - pip
  - pip:  # conda-forge has no Snakemake
      - snakemake>=9.17,<9.28
      - snakemake-executor-plugin-slurm>=2.8,<2.9
      - typst>=0.15
      - -e .
