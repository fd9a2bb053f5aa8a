"""How every rule starts its script: `python -m netres.pipeline.launch SPEC`."""

import gc
import json
import logging
import runpy
import sys
import time

from netres.common.benchmark import peak_megabytes
from netres.common.checkpoint import log
from netres.common.sources import SCRIPTS
from netres.errors import NetresError
from netres.pipeline.job import Job
from netres.pipeline.step import source_of

COLLECT_AFTER = 100_000
"""New objects. At Python's 700, a short job spends a fifth of its time looking for garbage."""


def run(spec: str) -> None:
    job = Job(**json.loads(spec))
    if source_of(job.reads) != job.source:
        raise NetresError("the code has changed since this job was planned, or a file: run again")
    runpy.run_path(str(SCRIPTS / job.script))["main"](job)


def main() -> None:
    """Log what the job cost, or why it failed."""
    gc.set_threshold(COLLECT_AFTER)
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%F %T")
    log.setLevel(logging.INFO)
    # igraph imports matplotlib if it can, which takes longer than many jobs do.
    sys.modules["matplotlib"] = None  # type: ignore[assignment]
    import igraph  # noqa: F401

    del sys.modules["matplotlib"]
    try:
        run(sys.argv[1])
    except NetresError as error:
        sys.exit(f"error: {error}")
    except OSError as error:
        sys.exit(f"error: {error}. Free some space or mend the path, then run again.")
    finally:
        log.info("used %.1f core-seconds and %.0f MB", time.process_time(), peak_megabytes())
        gc.freeze()  # spares the collection at exit


if __name__ == "__main__":
    main()
