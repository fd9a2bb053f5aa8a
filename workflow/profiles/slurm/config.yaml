# docs/cluster.md explains this. Add your account and partition on the command line:
#   --default-resources slurm_account=ACCOUNT slurm_partition=PARTITION
executor: slurm
jobs: 100
local-cores: 2  # for tables and plots, which run beside Snakemake
retries: 3  # each resumes from its checkpoint, with more time and memory
latency-wait: 60
slurm-status-command: squeue  # needs no accounting database
slurm-requeue: true  # lets a pre-empted job go back into the queue
