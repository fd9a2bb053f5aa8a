"""The stored format: a NumPy .npz archive, whose checksums expose damage, with a JSON header."""

import io
import json
import os
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import numpy as np

from netres import __version__
from netres.common.arrays import Array
from netres.errors import NetresError

if TYPE_CHECKING:
    import pandas as pd

FORMAT_VERSION = 2
"""Format 2 added fields, and pooled curves that list their runs. Format 1 is read as it is."""


class DamagedFileError(NetresError):
    """A stored file is cut off or fails its checksum."""


@dataclass(frozen=True)
class Stored:
    header: dict[str, Any]
    arrays: dict[str, Array]


@contextmanager
def whole_file(path: Path) -> Iterator[IO[bytes]]:
    """Write beside `path` and rename, so that no kill or full disk leaves half a file there."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def save(path: str | Path, header: Mapping[str, Any], arrays: Mapping[str, Array]) -> None:
    stamped = {**header, "format": FORMAT_VERSION, "netres": __version__, "arrays": sorted(arrays)}
    members: dict[str, Any] = {"header": as_array(json.dumps(stamped, sort_keys=True))}
    members |= {name: arrays[name] for name in sorted(arrays)}  # a resumed job has another order
    with whole_file(Path(path)) as file:
        np.savez_compressed(file, **members)


def load(path: str | Path) -> Stored:
    content = io.BytesIO(Path(path).read_bytes())
    try:
        with zipfile.ZipFile(content) as archive:
            header = json.loads(_member(archive, "header").tobytes())
            if header["format"] > FORMAT_VERSION:
                raise NetresError(f"{path} was written by a newer netres: upgrade to read it")
            return Stored(header, {name: _member(archive, name) for name in header["arrays"]})
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError) as error:
        raise DamagedFileError(f"{path} is damaged ({error}): delete it and run again") from None


def _member(archive: zipfile.ZipFile, name: str) -> Array:
    # Reading the member whole is what makes zipfile check its checksum.
    array: Array = np.load(io.BytesIO(archive.read(f"{name}.npy")))
    return array


def as_array(text: str) -> Array:
    return np.frombuffer(text.encode(), dtype=np.uint8)


def as_written(table: "pd.DataFrame") -> "pd.DataFrame":
    """Return the `table` as a reader of its CSV file gets it, with its numbers rounded."""
    return read_csv(io.BytesIO(_csv_text(table).encode()))


def write_csv(path: Path, table: "pd.DataFrame") -> None:
    with whole_file(path) as file:
        file.write(_csv_text(table).encode())


def _csv_text(table: "pd.DataFrame") -> str:
    """Numbers get ten digits, and more in a column whose numbers share their first ones."""
    shown = table.copy()
    for name, column in table.select_dtypes(float).items():
        finite = column[np.isfinite(column)]
        if 0 < (span := finite.max() - finite.min()) < finite.abs().max() / 1000:
            digits = min(10 + int(np.log10(finite.abs().max() / span)), 15)
            shown[name] = column.map(f"{{:.{digits}g}}".format, na_action="ignore")
    return shown.to_csv(index=False, float_format="%.10g", lineterminator="\n")


def read_csv(source: Path | IO[bytes]) -> "pd.DataFrame":
    """Only an empty cell is missing, since a user's label may be "NA" or "None"."""
    import pandas as pd  # slow to import, and chains never need it

    return pd.read_csv(source, keep_default_na=False, na_values=[""])
