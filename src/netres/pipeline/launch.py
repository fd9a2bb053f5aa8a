"""How every rule starts its script: `python -m netres.pipeline.launch SCRIPT SPEC`."""

import json
import runpy
import sys
from pathlib import Path

from netres.common.sources import source_hash


def main() -> None:
    sys.argv.pop(0)
    script, spec = sys.argv
    if source_hash(Path(script)) != json.loads(spec)["source"]:
        sys.exit("error: the code has changed since this job was planned: run again")
    # igraph imports matplotlib if it can, which takes longer than many jobs do.
    sys.modules["matplotlib"] = None  # type: ignore[assignment]
    import igraph  # noqa: F401

    del sys.modules["matplotlib"]
    runpy.run_path(script, run_name="__main__")


if __name__ == "__main__":
    main()
