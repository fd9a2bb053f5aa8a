"""Chains that are stopped in any way resume to the bytes of an undisturbed run."""

import os
import resource
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from jobs import execute, planned, steps_of

import netres
from netres import storage
from netres.errors import NetresError
from netres.pipeline.step import source_of
from netres.rare.stored import unpack_rung
from netres.transport.engine.chain import CompiledChain

EAGER = """
import netres.common.checkpoint, netres.pipeline.launch
netres.common.checkpoint.SECONDS_BETWEEN_SAVES = 0.05
netres.pipeline.launch.main()
"""


def job_of(rule="rung", **sampling):
    """With its inputs made, and long enough to be caught."""
    plan = planned(sizes=[24], sampling={"steps": 4000, "pilot_steps": 400, **sampling})
    step = steps_of(plan, rule)[0]
    assert "small_world/N24" in step.output
    for needed in step.needs:
        execute(plan, needed)
    return plan, step


def start(step, **options):
    command = [sys.executable, "-c", EAGER, step.spec()]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **options)


def finish(process):
    log = process.communicate()[1]
    assert process.returncode == 0, log
    return log


def checkpoints():
    return list(Path("results/checkpoints").glob("*.npz"))


def stop_midway(step, how):
    process = start(step)
    while not checkpoints():
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.01)
    process.send_signal(how)
    log = process.communicate()[1]
    assert not Path(step.output).exists()
    return log


def assert_as_undisturbed(plan, step):
    disturbed = Path(step.output).read_bytes()
    for path in [Path(step.output), *checkpoints()]:
        path.unlink()
    execute(plan, step.output)
    assert Path(step.output).read_bytes() == disturbed


@pytest.mark.parametrize(
    ("rule", "how"),
    [("rung", signal.SIGKILL), ("rung", signal.SIGTERM), ("pilot", signal.SIGKILL)],
)
def test_a_killed_job_resumes(rule, how):
    plan, step = job_of(rule)
    log = stop_midway(step, how)
    assert how == signal.SIGKILL or "run again to resume" in log
    log = finish(start(step))
    assert "resuming" in log
    assert "% done, about" in log
    assert_as_undisturbed(plan, step)


def test_a_full_disk_spoils_nothing():
    """A limit on the size of files makes a write fail halfway, as a full disk does."""
    plan, step = job_of()
    full = start(step, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (60_000,) * 2))
    assert "Free some space" in full.communicate()[1]
    assert not Path(step.output).exists()
    assert not list(Path().rglob("*.partial"))
    assert "resuming" in finish(start(step))
    assert_as_undisturbed(plan, step)


def test_a_damaged_checkpoint_is_named_and_not_used():
    plan, step = job_of()
    stop_midway(step, signal.SIGKILL)
    (path,) = checkpoints()
    content = bytearray(path.read_bytes())
    content[len(content) // 3 : len(content) // 3 + 100] = bytes(100)
    path.write_bytes(content)
    assert f"{path} is damaged" in finish(start(step))
    assert_as_undisturbed(plan, step)


def test_two_jobs_never_share_a_checkpoint():
    plan, step = job_of()
    first = start(step)
    while not checkpoints():
        time.sleep(0.01)
    os.kill(first.pid, signal.SIGSTOP)
    second = start(step)
    waiting = second.stderr.readline()
    os.kill(first.pid, signal.SIGCONT)
    finish(first), finish(second)
    assert "another job holds" in waiting
    assert_as_undisturbed(plan, step)


def test_more_steps_continue_the_chains_and_fewer_take_none(monkeypatch):
    plan, first = job_of(steps=500, budget=1)
    execute(plan, first.output)
    taken, advance = [], CompiledChain.advance
    monkeypatch.setattr(
        CompiledChain, "advance", lambda *args: taken.append(args[1]) or advance(*args)
    )
    for steps, new_steps in ((750, 2 * 8 * 250), (250, 0)):
        plan, step = job_of(steps=steps, budget=1)
        taken.clear()
        execute(plan, step.output)
        assert sum(taken) == new_steps
    assert_as_undisturbed(plan, step)
    plan, step = job_of(steps=750, budget=1)
    assert_as_undisturbed(plan, step)


def test_a_job_planned_under_other_code_refuses_to_run():
    _, step = job_of("draws")
    other = replace(step, source=source_of(["shipped:scripts/pilot.py"]))
    command = [sys.executable, "-m", "netres.pipeline.launch", other.spec()]
    result = subprocess.run(command, capture_output=True, text=True)
    assert "the code has changed" in result.stderr
    assert not Path(step.output).exists()


def test_a_result_of_format_1_opens_whole():
    stored = storage.load(Path(__file__).with_name("rung_format_1.npz"))
    rung = unpack_rung(stored)
    assert stored.header["params"]["model"]["size"] == 16
    assert rung.records.shape == (2, rung.steps // 5, 3)
    assert all(map(rung.bias.holds, rung.values.ravel()))
    assert rung.highest.state["links"].shape == (32, 2)


def test_a_glued_result_of_the_first_release_opens_whole():
    result = netres.load(Path(__file__).with_name("glued_format_1.npz"))
    table = result.table
    mass = 10 ** table["log10_density"] * (table["high"] - table["low"])
    assert (result.size, result.observable.label) == (16, "backup capacity")
    assert len(result.diagnostics) == 4
    assert result.probability(table["low"][5], table["high"][5]).value == pytest.approx(mass[5])


def test_a_result_of_a_later_format_is_refused(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(storage, "FORMAT_VERSION", storage.FORMAT_VERSION + 1)
        storage.save(Path("later.npz"), {}, {"records": np.zeros(3)})
    with pytest.raises(NetresError, match="newer netres"):
        storage.load(Path("later.npz"))
