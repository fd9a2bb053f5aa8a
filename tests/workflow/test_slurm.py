"""The SLURM profile, on a real one-node cluster."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest
from jobs import NETRES, contents, netres

from netres.common.sources import WORKFLOW_ROOT

# Chains that are long enough to be cancelled, on a ladder short enough for a test.
CONFIG = "sampling={steps: 6000, budget: 1, upper_rungs: 10, lower_rungs: 0}"
RUN = ["run", "figures/fig4.pdf", "figures/growth_fig2.pdf", "--config", "preset=smoke", CONFIG]
PROFILE = [
    *("--profile", "workflow/profiles/slurm"),
    *("--default-resources", "slurm_account=test", "slurm_partition=main"),
    *("--slurm-init-seconds-before-status-checks", "2", "--seconds-between-status-checks", "2"),
]
RESULTS = (
    "figures/*.*",
    "results/small_world/**/rung-*.npz",
    "results/small_world/**/pilot-*.npz",
    "results/growth-*/*.npz",
)
SCRIPT = Path(__file__).with_name("local_slurm.sh")
HANG_SECONDS = 900
# At its first start, the job submits an urgent one that needs the whole node.
PREEMPTED = """
from netres.pipeline import cluster

rule chain:
    output: "done"
    shell:
        "if mkdir started; then sbatch -p urgent --exclusive --wrap true; sleep 900; fi; touch done"

onstart:
    cluster.guard(workflow, report=logger.warning)
"""


def obstacle():
    if not shutil.which("slurmctld", path=f"{os.environ['PATH']}:/usr/sbin"):
        return "SLURM is not installed (Debian: slurm-wlm munge iproute2)"
    if os.geteuid() or subprocess.run(["unshare", "--net", "true"]).returncode:
        return "starting SLURM in its own network namespace needs root"
    return ""


pytestmark = pytest.mark.skipif(bool(obstacle()), reason=obstacle())


def on_a_cluster(*command, **environment):
    with tempfile.TemporaryDirectory(dir="/tmp") as cluster:
        return subprocess.run(
            ["bash", SCRIPT, cluster, *command],
            env=os.environ | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=HANG_SECONDS,
        )


def cancel_a_running_chain(cluster, driver):
    while not any(Path("results/checkpoints").glob("rung-*.lock")):
        assert driver.poll() is None, Path("driver.log").read_text()
        time.sleep(0.05)
    inside = ["nsenter", f"--net=/proc/{driver.pid}/ns/net"]
    subprocess.run([*inside, f"{cluster}/bin/scancel", "--state=RUNNING", "--me"], check=True)


def test_a_cancelled_chain_and_an_edited_config_change_no_byte(tmp_path):
    local = tmp_path / "local"
    local.mkdir()
    netres(*RUN, "--cores", "2", cwd=local)

    with tempfile.TemporaryDirectory(dir="/tmp") as cluster, Path("driver.log").open("w") as log:
        command = ["bash", SCRIPT, cluster, *NETRES, *RUN, *PROFILE]
        with subprocess.Popen(command, stdout=log, stderr=log) as driver:
            cancel_a_running_chain(cluster, driver)
            Path("config.yaml").write_text("seed: 2\n")  # the retried chain is yet to be queued
    assert driver.returncode == 0, Path("driver.log").read_text()

    logs = "".join(path.read_text() for path in Path("results/logs").rglob("*upper*.log"))
    assert "stopped by SIGTERM" in Path("driver.log").read_text()
    assert "resuming" in logs
    assert contents(tmp_path, *RESULTS) == contents(local, *RESULTS)


def test_a_preempted_job_runs_again_where_the_site_would_cancel_it():
    Path("Snakefile").write_text(PREEMPTED)
    Path("workflow").symlink_to(WORKFLOW_ROOT / "workflow")
    result = on_a_cluster(sys.executable, "-m", "snakemake", *PROFILE)
    assert result.returncode == 0, result.stdout
    assert "job 1 ended as PREEMPTED, and is back in the queue" in result.stdout
    assert Path("done").exists()


def test_a_site_that_forgets_its_jobs_is_refused_before_the_first():
    result = on_a_cluster(*NETRES, *RUN, *PROFILE, MIN_JOB_AGE="5")
    assert result.returncode
    assert "error: this cluster has MinJobAge=5" in result.stdout
    assert "one allocation" in result.stdout
    assert "submitted" not in result.stdout
    assert not any(Path().glob(".snakemake/locks/*"))
