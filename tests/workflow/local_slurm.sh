#!/usr/bin/env bash
# A one-node SLURM without accounting, for tests. Needs root, and Debian's slurm-wlm munge iproute2.
#   [MIN_JOB_AGE=SECONDS] local_slurm.sh DIR COMMAND...
# Jobs of the partition `urgent` pre-empt those of `main`, and SLURM requeues none by itself.
# COMMAND and the daemons run in a network namespace of their own, which has only loopback, and
# the daemons end with COMMAND. DIR holds sockets, so its path must be short and world-searchable.
set -euo pipefail
if [ -z "${IN_NAMESPACE:-}" ]; then IN_NAMESPACE=1 exec unshare --net bash "$0" "$@"; fi
dir=$1
shift
export SLURM_CONF=$dir/slurm.conf PATH=$dir/bin:$PATH:/usr/sbin
host=$(hostname -s)
mkdir -p "$dir"/{bin,state,spool}
chmod 755 "$dir"

ip link set lo up
ip addr add 127.0.0.2/8 dev lo # with 127.0.0.1 alone, SLURM's address lookup fails

# Snakemake's plugins drop SLURM_CONF from the environment; these wrappers put it back.
for client in srun sbatch squeue sacct sacctmgr scancel scontrol sinfo sshare; do
  printf '#!/bin/sh\nSLURM_CONF=%q exec /usr/bin/%s "$@"\n' "$SLURM_CONF" $client >"$dir/bin/$client"
  chmod +x "$dir/bin/$client"
done

cat >"$SLURM_CONF" <<CONF
ClusterName=local
SlurmctldHost=$host(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$dir/munge.socket,cred_expire=5 # a requeued job waits as long
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
StateSaveLocation=$dir/state
SlurmdSpoolDir=$dir/spool
SlurmctldPidFile=$dir/slurmctld.pid
SlurmdPidFile=$dir/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_Core_Memory
SlurmdParameters=config_overrides
ReturnToService=2
MinJobAge=${MIN_JOB_AGE:-300}
PreemptType=preempt/partition_prio
PreemptMode=CANCEL
JobRequeue=0
SchedulerParameters=sched_interval=1,batch_sched_delay=0
NodeName=$host NodeAddr=127.0.0.1 CPUs=4 RealMemory=16000
PartitionName=main Nodes=ALL Default=YES State=UP PriorityTier=1
PartitionName=urgent Nodes=ALL State=UP PriorityTier=2 PreemptMode=OFF
CONF

daemons=()
start() {
  "$@" >"$dir/$1.log" 2>&1 &
  daemons+=($!)
}
await() {
  for _ in $(seq 300); do
    if eval "$1" 2>/dev/null; then return; fi
    sleep 0.2
  done
  tail "$dir"/*.log >&2
  return 1
}
trap 'squeue -h -o %i | xargs -r scancel; kill "${daemons[@]}"; wait' EXIT

mungekey --create --keyfile="$dir/munge.key"
start munged -F --key-file="$dir/munge.key" --socket="$dir/munge.socket" \
  --pid-file="$dir/munge.pid" --seed-file="$dir/munge.seed"
await '[ -S "$dir/munge.socket" ]'
start slurmctld -D
await '[ -n "$(ss -Hltn "sport = :6817")" ]'
start slurmd -D -N "$host"
await '[ "$(sinfo -h -o %T)" = idle ]'

"$@"
