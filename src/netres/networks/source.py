"""A file's content, as bytes and as text."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from netres.errors import NetresError
from netres.networks.limits import MOST, check_limit


@dataclass(frozen=True)
class Source:
    data: bytes
    encoding: str | None
    """None stands for Unicode: UTF-8, UTF-16 or UTF-32."""

    @classmethod
    def read(cls, path: Path, encoding: str | None) -> Self:
        try:
            with path.open("rb") as file:
                data = file.read(MOST["bytes"] + 1)
        except OSError as error:
            raise NetresError(f"cannot be read: {error.strerror}") from None
        check_limit(len(data), "bytes")
        return cls(data, encoding)

    def text(self, errors: str = "strict") -> str:
        """With every kind of line end as a line feed."""
        try:
            text = self.data.decode(self.encoding or json.detect_encoding(self.data), errors)
        except LookupError:
            raise NetresError(f"there is no encoding called {self.encoding}") from None
        except UnicodeDecodeError as error:
            line = self.data.count(b"\n", 0, error.start) + 1
            raise NetresError(
                f"line {line} is not {error.encoding} text: save the file as UTF-8, "
                "or name its encoding, as in --encoding cp1252"
            ) from None
        text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
        check_limit(text.count("\n"), "lines")
        return text
