"""A job as its script sees it. Everything arrives on the command line, nothing from the config."""

import json
import logging
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from netres import storage
from netres.common.arrays import Array
from netres.common.benchmark import peak_megabytes
from netres.errors import NetresError

if TYPE_CHECKING:
    import pandas as pd

log = logging.getLogger("netres")


@dataclass(frozen=True)
class Job:
    params: dict[str, Any]
    inputs: dict[str, list[str]]
    output: Path
    source: str
    """The hash of the script and of the modules that it uses."""

    def paths(self, name: str) -> list[Path]:
        return [Path(path) for path in self.inputs[name]]

    def load(self, name: str) -> list[storage.Stored]:
        return [storage.load(path) for path in self.paths(name)]

    def tables(self, name: str) -> list["pd.DataFrame"]:
        return [storage.load_table(path) for path in self.paths(name)]

    def save(self, arrays: Mapping[str, Array], **header: Any) -> None:
        storage.save(self.output, {"params": self.params, "source": self.source, **header}, arrays)

    def save_table(self, table: "pd.DataFrame") -> None:
        text = table.to_csv(index=False, float_format="%.10g", lineterminator="\n")
        self.save({"csv": storage.as_array(text)})


def run(main: Callable[[Job], None]) -> None:
    """Run a script's `main` on the job in sys.argv, and log what it cost or why it failed."""
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%F %T")
    log.setLevel(logging.INFO)
    spec = json.loads(sys.argv[1])
    try:
        main(Job(spec["params"], spec["inputs"], Path(spec["output"]), spec["source"]))
    except NetresError as error:
        sys.exit(f"error: {error}")
    except OSError as error:
        sys.exit(f"error: {error}. Free some space or mend the path, then run again.")
    finally:
        log.info("used %.1f core-seconds and %.0f MB", time.process_time(), peak_megabytes())
