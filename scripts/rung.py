"""Run one rung: a temperature in a window, with a chain from each pilot."""

from netres.pipeline.job import Job, log, run
from netres.pipeline.subject import checkpointed_runner, subject_of
from netres.rare.chain import Bias
from netres.rare.rung import Budget, Pace, run_rung
from netres.rare.stored import pack_rung, unpack_stations


def main(job: Job) -> None:
    params, (ladder,) = job.params, job.load("ladder")
    bias = Bias(*ladder.header[params["side"]]["rungs"][params["index"]])
    pilots = [unpack_stations(pilot) for pilot in job.load("pilots")]
    with checkpointed_runner(job, subject_of(job).chain, keep=True) as runner:
        rung = run_rung(runner, bias, pilots, Pace(**params["pace"]), Budget(**params["budget"]))
        arrays, header = pack_rung(rung)
        job.save(arrays, **header)
    if rung.problem:
        cure = "sampling.steps, to go on from here" if rung.steps else "sampling.pilot_steps"
        log.warning("not converged: %s. Raise %s.", rung.problem, cure)


if __name__ == "__main__":
    run(main)
