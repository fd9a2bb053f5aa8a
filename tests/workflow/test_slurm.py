"""The SLURM profile, on a real one-node cluster."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from jobs import NETRES, contents, netres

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
    "results/**/rung-*-*.npz",
    "results/**/pilot-*-*.npz",
    "results/growth/*.npz",
)


def obstacle():
    if not shutil.which("slurmctld", path=f"{os.environ['PATH']}:/usr/sbin"):
        return "SLURM is not installed (Debian: slurm-wlm munge iproute2)"
    if os.geteuid() or subprocess.run(["unshare", "--net", "true"]).returncode:
        return "starting SLURM in its own network namespace needs root"
    return ""


def cancel_a_running_chain(cluster, driver):
    while not any(Path("results/checkpoints").glob("rung-*.lock")):
        assert driver.poll() is None, Path("driver.log").read_text()
        time.sleep(0.05)
    inside = ["nsenter", f"--net=/proc/{driver.pid}/ns/net"]
    subprocess.run([*inside, f"{cluster}/bin/scancel", "--state=RUNNING", "--me"], check=True)


@pytest.mark.skipif(bool(obstacle()), reason=obstacle())
def test_a_cancelled_chain_and_an_edited_config_change_no_byte(tmp_path):
    local = tmp_path / "local"
    local.mkdir()
    netres(*RUN, "--cores", "2", cwd=local)

    script = Path(__file__).with_name("local_slurm.sh")
    with tempfile.TemporaryDirectory(dir="/tmp") as cluster, Path("driver.log").open("w") as log:
        command = ["bash", script, cluster, *NETRES, *RUN, *PROFILE]
        with subprocess.Popen(command, stdout=log, stderr=log) as driver:
            cancel_a_running_chain(cluster, driver)
            Path("config.yaml").write_text("seed: 2\n")  # the retried chain is yet to be queued
    assert driver.returncode == 0, Path("driver.log").read_text()

    logs = "".join(path.read_text() for path in Path("results/logs").glob("*upper*.log"))
    assert "stopped by SIGTERM" in Path("driver.log").read_text()
    assert "resuming" in logs
    assert contents(tmp_path, *RESULTS) == contents(local, *RESULTS)
