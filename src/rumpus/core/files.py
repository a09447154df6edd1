"""Reads the files that people bring."""

from dataclasses import dataclass
from pathlib import Path

from rumpus.core.errors import BadInput

# Western names are the likeliest, and a few of them cannot be told from Central European ones.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac-roman", "cp1251", "cp932", "gb18030"),
)


@dataclass(frozen=True)
class Decoded:
    text: str
    """With plain line ends."""
    guess: str | None
    """The encoding, if it is no form of Unicode and so may be the wrong one."""


def bytes_of(path: Path, limit: int) -> bytes:
    """At most one byte past the limit, which is enough to refuse the file."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"The file cannot be opened: {error.strerror}.") from None
    except ValueError:
        raise BadInput("The file cannot be opened: its name has a null character.") from None


def decoded(data: bytes, expected: str) -> Decoded:
    """`expected` is a sentence on what the file should have been."""
    import chardet  # It is slow to load, and most commands read no such file.

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    encoding = found["encoding"]
    text = data.decode(encoding, errors="replace") if encoding else "\0"
    if "\0" in text:
        raise BadInput(f"The file is not text. {expected}.")
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(text, None if str(encoding).lower().startswith(("utf", "ascii")) else encoding)
