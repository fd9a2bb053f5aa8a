# Reads the config, and defines the few names that all rules use.
#
# Simulations write to results/, under keys: hashes of their settings, code and libraries. So they
# are never stale. Files under figures/ have fixed names, and the input SETTINGS keeps them fresh.
# scripts/show/table.py makes most of those. It calls the rule's `function` on its inputs and
# params, and the module of netres.plots.figures for that kind of figure draws the table.

import atexit
import os
import re
import sys
import time
from contextlib import contextmanager
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

from netres.common.sources import Sources
from netres.errors import NetresError
from netres.pipeline import cluster, costs, freshness, keys, session
from netres.pipeline.config import config_with, preset_config, stated_in
from netres.pipeline.costs import limits
from netres.pipeline.labels import run_labels
from netres.pipeline.studies import studies_of

IS_MODULE = not workflow.modifier.is_main_snakefile()
os.environ[keys.BEGAN] = str(time.time())


@contextmanager
def one_line_errors():
    try:
        yield
    except NetresError as error:
        sys.exit(f"error: {error}")


def read_config():
    return stated_in(config) if IS_MODULE else session.stated_for(workflow)


with one_line_errors():
    # A cluster job reads these rules anew. It keeps the run's config, and refuses edited code.
    settings = config_with(session.inherited(workflow, read_config))
    studies = studies_of(settings)
    TRANSPORT_CODE, GROWTH_CODE = map(keys.sampler, (keys.TRANSPORT_CODE, keys.GROWTH_CODE))
    KEYS = [GROWTH_CODE.key, *(each.wildcards["pooling"] for each in studies.values())]
    if session.inherited(workflow, lambda: KEYS) != KEYS:
        raise NetresError(keys.CHANGED)

    STYLE = [settings.style] if settings.style else []
    if STYLE and workflow.is_main_process:
        from netres.plots.style import read_style  # slow to import

        read_style(settings.style)  # so that a mistake shows before any job
    OWN_FILES = {file for each in studies.values() for file in each.sources.files}
    EVERYTHING = Sources.read({*keys.all_code(), *OWN_FILES, *STYLE})

SEED = settings.seed
CONFIG, PRESET = (
    each.model_dump(mode="json") for each in (settings, preset_config(settings.preset))
)
PRESET["sampling"] |= dict.fromkeys(settings.stated_sampling)  # so labels name all that is stated
DRAWING = ("matplotlib", "pandas")
SETTINGS_KEY = keys.key_of(EVERYTHING, CONFIG, PRESET, KEYS, *map(version, DRAWING))
SETTINGS = {
    "settings": f"results/settings/{SETTINGS_KEY}.json",
    "style": str(settings.style.resolve()) if STYLE else [],
}
AS_TABLE = {"caption": "../report/export.rst", "category": "Claims and tables"}


def keyed(name, code, *sections):
    """Return a folder's name, with a key for the code, the seed and these parts of the config."""
    return f"{name}-{keys.key_of(code, SEED, *sections)}"


def labels(*sections):
    """Return what a figure says of its run: the seed, and any changes to these config sections."""
    return run_labels(CONFIG, PRESET, sections)


def one_of(names):
    return "|".join(map(re.escape, names)) or "(?!)"


wildcard_constraints:
    model=r"[^/]+",
    ensemble=r"[a-z_]+",
    size=r"\d+",
    seed=r"\d+",
    key=r"\w+",
    effort=r"\w+",
    side="upper|lower",
