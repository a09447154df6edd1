"""Reads the files that people bring."""

import io
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from rumpus.core.errors import BadInput
from rumpus.core.wording import excerpt

LEGACY_ENCODINGS = {
    "cp1252": "Western",
    "mac-roman": "Older Mac",
    "cp1251": "Cyrillic",
    "cp932": "Japanese",
    "gb18030": "Chinese",
}
"""With more to choose from, a few Western names are often taken for Central European ones."""
_UNICODE = "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"


@dataclass(frozen=True)
class Decoded:
    """A file's text, with plain line ends, and the encoding that it was read in."""

    text: str
    encoding: str


def bytes_of(path: Path, limit: int) -> bytes:
    """A file's bytes, to at most one past the limit, which is enough to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise BadInput("file.unopened", reason=error.strerror) from None
    except ValueError:
        raise BadInput("file.null-in-name") from None


def decoded(
    data: bytes, expected: Literal["record", "rules", "roster"], encoding: str | None = None
) -> Decoded:
    """The text of a file. A refusal says what kind of file was `expected`."""
    import chardet  # It is slow to load, and many commands read no such file.

    likely = *_UNICODE, *LEGACY_ENCODINGS
    encoding = (
        encoding
        or chardet.detect(
            data, include_encodings=likely, max_bytes=len(data) + 1, compat_names=False
        )["encoding"]
    )
    if encoding is None:
        raise BadInput("file.not-text", expected=expected)
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace").read()
    except (LookupError, ValueError):
        raise BadInput("file.wrong-encoding", encoding=excerpt(encoding)) from None
    return Decoded(text, encoding)
