"""A file's content, unpacked and decoded."""

import bz2
import gzip
import json
import lzma
import zipfile
import zlib
from pathlib import Path
from typing import IO, Any

from netres.errors import NetresError
from netres.networks.limits import MOST, check_limit


def _open_zip(path: Path, _mode: str) -> IO[bytes]:
    with zipfile.ZipFile(path) as archive:
        names = [x for x in archive.namelist() if not x.endswith("/") and "__MACOSX/" not in x]
        if len(names) != 1:
            raise NetresError(f"it holds {len(names)} files: unpack the one with the links")
        return archive.open(names[0])


OPENERS: dict[str, Any] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open, ".zip": _open_zip}


def read_bytes(path: Path) -> bytes:
    try:
        with OPENERS.get(path.suffix.lower(), open)(path, "rb") as file:
            data: bytes = file.read(MOST["bytes"] + 1)
    except (OSError, EOFError, RuntimeError, lzma.LZMAError, zipfile.error, zlib.error) as error:
        raise NetresError(f"cannot be read: {getattr(error, 'strerror', '') or error}") from None
    check_limit(len(data), "bytes")
    return data


def decode(data: bytes, encoding: str | None) -> str:
    """Bytes that the encoding lacks become surrogates, which matter only in a node's name."""
    try:
        text = data.decode(encoding or json.detect_encoding(data), "surrogateescape")
    except (LookupError, UnicodeError) as error:
        raise NetresError(f"cannot be decoded: {error}") from None
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
