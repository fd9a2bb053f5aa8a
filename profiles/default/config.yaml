# Snakemake loads this by itself, from beside the Snakefile.
scheduler: greedy  # the default solver takes longer to place a job than many jobs take
rerun-incomplete: true  # a killed job resumes from its checkpoint
rerun-triggers: [mtime, params, input]  # the keys cover the code, and ignore its comments
show-failed-logs: true
keep-going: true
