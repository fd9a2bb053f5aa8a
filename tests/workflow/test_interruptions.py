"""Chains that are stopped in any way resume to the bytes of an undisturbed run."""

import os
import resource
import signal
import time
from pathlib import Path

import numpy as np
import pytest
from jobs import execute, planned, steps_of

import netres
from netres import storage
from netres.errors import NetresError
from netres.rare.rungs.examples import Extremes
from netres.rare.rungs.stored import unpack_rung
from netres.transport.engine.chain import CompiledChain


def job_of(rule="rung", **sampling):
    """With its inputs made, and long enough to be caught."""
    sampling = {"steps": 32_000, "pilot_steps": 400, **sampling}
    plan = planned("figures/fig4.pdf", sizes=[24], sampling=sampling)
    step = next(step for step in steps_of(plan, rule) if "lower" not in step.output)
    assert "small_world/N24" in step.output
    for needed in step.snakemake.input:
        execute(plan, needed)
    return plan, step


def finish(step):
    assert step.start().wait() == 0, step.log.read_text()
    return step.log.read_text()


def checkpoints():
    return list(Path("results/checkpoints").glob("*.npz"))


def stop_midway(step, how):
    process = step.start()
    while not checkpoints():
        assert process.poll() is None, step.log.read_text()
        time.sleep(0.01)
    process.send_signal(how)
    process.wait()
    assert not Path(step.output).exists()
    return step.log.read_text()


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
    log = finish(step)
    assert "resuming" in log
    assert "% done, about" in log
    assert_as_undisturbed(plan, step)


def test_a_full_disk_spoils_nothing():
    """A limit on the size of files makes a write fail halfway, as a full disk does."""
    plan, step = job_of()
    step.start(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (60_000,) * 2)).wait()
    assert "Free some space" in step.log.read_text()
    assert not Path(step.output).exists()
    assert not list(Path().rglob("*.partial"))
    assert "resuming" in finish(step)
    assert_as_undisturbed(plan, step)


def test_a_damaged_checkpoint_is_named_and_not_used():
    plan, step = job_of()
    stop_midway(step, signal.SIGKILL)
    (path,) = checkpoints()
    content = bytearray(path.read_bytes())
    content[len(content) // 3 : len(content) // 3 + 100] = bytes(100)
    path.write_bytes(content)
    assert f"{path} is damaged" in finish(step)
    assert_as_undisturbed(plan, step)


def test_two_jobs_never_share_a_checkpoint():
    plan, step = job_of()
    first = step.start()
    while not checkpoints():
        time.sleep(0.01)
    os.kill(first.pid, signal.SIGSTOP)
    (log := Path("results/logs/second.log")).touch()
    second = step.start(log)
    while not (waiting := log.read_text()) and second.poll() is None:
        time.sleep(0.01)
    os.kill(first.pid, signal.SIGCONT)
    assert (first.wait(), second.wait()) == (0, 0)
    assert "another job holds" in waiting
    assert_as_undisturbed(plan, step)


def test_more_steps_continue_the_chains_and_fewer_take_none(monkeypatch):
    plan, first = job_of(steps=4000, budget=1)
    execute(plan, first.output)
    taken, advance = [], CompiledChain.advance
    monkeypatch.setattr(
        CompiledChain, "advance", lambda *args: taken.append(args[1]) or advance(*args)
    )
    examples = Extremes.examples

    def uncounted(*arguments):
        """The most extreme states are fetched from two blocks that have run before."""
        before, found = len(taken), examples(*arguments)
        del taken[before:]
        return found

    monkeypatch.setattr(Extremes, "examples", uncounted)
    for steps, new_steps in ((6000, 2 * 2000), (2000, 0)):
        plan, step = job_of(steps=steps, budget=1)
        taken.clear()
        execute(plan, step.output)
        assert sum(taken) == new_steps
    assert_as_undisturbed(plan, step)
    plan, step = job_of(steps=6000, budget=1)
    assert_as_undisturbed(plan, step)


def test_no_chain_resumes_after_its_pilots_were_made_anew():
    plan, step = job_of(steps=2000, budget=1)
    step.run()
    step.run()
    assert "resuming" in step.log.read_text()
    steps_of(plan, "pilot")[0].run()
    step.run()
    assert "resuming" not in step.log.read_text()


def test_a_job_planned_under_other_code_refuses_to_run():
    Path("mine.py").write_text(text := "def observe(graph): return graph.ecount()")
    model = {"file": "mine.py", "sizes": [8], "ensemble": "erdos_renyi"}
    plan = planned("figures/model_m.pdf", models={"m": model})
    (step,) = steps_of(plan, "draws")
    time.sleep(0.02)  # the file system's clock ticks in milliseconds
    Path("mine.py").write_text(f"{text} + 1")
    with pytest.raises(NetresError, match="the code has changed"):
        step.run()
    assert not Path(step.output).exists()
    Path("mine.py").write_text(f"{text}  # a comment")
    step.run()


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
