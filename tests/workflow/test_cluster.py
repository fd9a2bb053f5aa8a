"""The checks and the watch for SLURM, on stand-ins that answer as SLURM 22.05 does."""

import errno
import fcntl
import os
from pathlib import Path

import pytest

from netres.errors import NetresError
from netres.pipeline.cluster import Watch, check_folder, status_source

FAILS = None


@pytest.fixture(autouse=True)
def only_stand_ins(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    answers(scancel="", scontrol="")


def answers(**commands):
    for name, answer in commands.items():
        reply = "exit 1" if answer is FAILS else f"echo '{answer}'"
        Path(name).write_text(f'#!/bin/sh\necho "$@" >>{name}.calls\n{reply}\n')
        Path(name).chmod(0o755)


def site(age, sacct):
    answers(scontrol=f"MaxTasksPerNode = 512\nMinJobAge       = {age} sec")
    if sacct != "missing":
        answers(sacct="" if sacct == "works" else FAILS)


@pytest.mark.parametrize(
    ("age", "sacct", "wanted", "source"),
    [
        (300, "fails", "squeue", "squeue"),
        (300, "works", "squeue", "squeue"),
        (0, "missing", "squeue", "squeue"),
        (0, "works", "squeue", "sacct"),
        (60, "works", "squeue", "sacct"),
        (120, "works", "sacct", "sacct"),
    ],
)
def test_sound_sites_pass(age, sacct, wanted, source):
    site(age, sacct)
    assert status_source(wanted, pause=40) == source


@pytest.mark.parametrize(
    ("age", "sacct", "wanted", "cure"),
    [
        (0, "fails", "squeue", "one allocation"),
        (60, "fails", "squeue", "one allocation"),
        (60, "missing", "squeue", "one allocation"),
        (120, "fails", "squeue", "one allocation"),
        (120, "works", "squeue", "--slurm-status-command sacct"),
        (300, "fails", "sacct", "--slurm-status-command squeue"),
    ],
)
def test_sites_that_would_lose_jobs_are_told_the_cure(age, sacct, wanted, cure):
    site(age, sacct)
    with pytest.raises(NetresError, match=cure):
        status_source(wanted, pause=40)


def test_a_folder_must_take_files_and_locks(monkeypatch):
    check_folder(Path("new/cache"), "Move")
    assert not any(Path("new/cache").iterdir())
    with pytest.raises(NetresError, match=r"scancel/cache .* Move"):
        check_folder(Path("scancel/cache"), "Move")

    def no_flock(*_):
        raise OSError(errno.ENOSYS, os.strerror(errno.ENOSYS))

    monkeypatch.setattr(fcntl, "flock", no_flock)
    with pytest.raises(NetresError, match="not implemented"):
        check_folder(Path("new/cache"), "Move")


def look_at(*moments, uses_sacct=False):
    watch = Watch("run", uses_sacct, {"PREEMPTED"}, print)
    for moment in moments:
        answers(**moment)
        watch.look()


def test_ordinary_ends_and_a_busy_controller_are_left_to_snakemake():
    queues = ("1|RUNNING\n2|PENDING", FAILS, "1|COMPLETED\n2|CANCELLED", "")
    look_at(*({"squeue": queue} for queue in queues))
    assert [path.name for path in Path().glob("*.calls")] == ["squeue.calls"]


def test_an_array_whose_tasks_start_is_not_forgotten():
    look_at({"squeue": "41_[1-4]|PENDING"}, {"squeue": "41_[3-4]|PENDING"})
    assert not Path("scancel.calls").exists()


def test_a_requeued_job_is_not_judged_by_its_old_record():
    moments = ({"squeue": f"7|{now}", "sacct": "7|PREEMPTED"} for now in ("PREEMPTED", "PENDING"))
    look_at(*moments, uses_sacct=True)
    assert Path("scontrol.calls").read_text() == "requeue 7\n"


@pytest.mark.parametrize(
    ("moments", "problem"),
    [
        ([{"squeue": "7|PREEMPTED", "scontrol": FAILS}], "refuses to requeue"),
        ([{"squeue": "7|RUNNING"}, {"squeue": ""}], "forgotten job 7"),
        ([{"squeue": "7|CANCELLED", "sacct": "7|CANCELLED by 1000"}], "CANCELLED by 1000"),
        ([{"squeue": "", "sacct": "7|PREEMPTED"}], "7 ended as PREEMPTED"),
    ],
)
def test_a_lost_job_stops_the_run_and_only_its_own_jobs(moments, problem):
    with pytest.raises(NetresError, match=f"{problem}.* again"):
        look_at(*moments, uses_sacct="sacct" in moments[0])
    assert "--name=run" in Path("scancel.calls").read_text()
