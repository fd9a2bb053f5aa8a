"""Run the suite, and print the manual's table. The exit status is 1 if it is not passed."""

import argparse
import sys
import time

import numpy as np
from joblib import Parallel, delayed

import netres
from known_answers.cases import CASES
from known_answers.rival import squared_errors
from known_answers.verdict import judge

MOST_MARKED = 1 / 5


def run(name, answer, seed, has_rival):
    case, started = CASES[name], time.process_time()
    result = netres.sample(case.observe, **case.keywords, seed=seed, progress=False)
    seconds = time.process_time() - started
    verdict = judge(result, answer, case.keywords["depth"])
    if verdict.is_marked or not verdict.is_right:
        ends = [result.header[side]["end"] for side in ("lower", "upper")]
        print(f"{name}, seed {seed}: {verdict}, {ends}", file=sys.stderr)
    errors = squared_errors(case, result, answer, seconds, seed) if has_rival else None
    return verdict, seconds, errors


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run only the cases with one of these in the name")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--cores", type=int, default=-1)
    parser.add_argument("--rival-seeds", type=int, default=3, help="for the Wang–Landau loop")
    given = parser.parse_args()
    names = [name for name in CASES if any(word in name for word in given.words or [""])]
    seeds, wrong, marked = range(given.first_seed, given.first_seed + given.seeds), 0, 0
    print(
        "| observable | answer | depth | wrong | marked | error | scatter | worst | core-seconds "
        "| gain |"
    )
    print("|---" * 10 + "|")
    gains = []
    for name in names:
        case, answer = CASES[name], CASES[name].answer()
        runs = Parallel(given.cores)(
            delayed(run)(name, answer, seed, seed in seeds[: given.rival_seeds]) for seed in seeds
        )
        verdicts, seconds, errors = zip(*runs, strict=True)
        gain = ""
        if pairs := [pair for pair in errors if pair is not None]:
            ours, theirs = np.mean(pairs, axis=0)
            gains.append(theirs / ours)
            gain = f"{float(f'{gains[-1]:.2g}'):g}"
        worst, scatter, error, _, is_marked = zip(*verdicts, strict=True)
        failures = sum(not verdict.is_right for verdict in verdicts)
        wrong, marked = wrong + failures, marked + any(is_marked)
        print(
            f"| {name} | {case.source} | {case.keywords['depth']} | {failures} | {sum(is_marked)} "
            f"| {np.median(error):.2f} | {np.sqrt(np.mean(np.square(scatter))):.1f} "
            f"| {max(worst):.1f} | {np.mean(seconds):.0f} | {gain} |",
            flush=True,
        )
    if gains:
        print(f"\nThe median gain is {np.median(gains):.1f}.")
    return int(wrong or marked > MOST_MARKED * len(names))


if __name__ == "__main__":
    sys.exit(main())
