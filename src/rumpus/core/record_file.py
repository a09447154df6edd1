"""A record as a JSON file on disk."""

import json
import os
from pathlib import Path
from typing import Any

from rumpus.core.errors import BadInput
from rumpus.core.wording import quoted

MAX_MEGABYTES = 16
_MAX_BYTES = MAX_MEGABYTES * 1_000_000


def read_document(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"The file cannot be opened: {error.strerror}.") from None
    if len(data) > _MAX_BYTES:
        raise BadInput(f"The file is larger than {MAX_MEGABYTES} MB, the limit for a record.")
    return _parsed(_decoded(data))


def write_document(path: Path, document: dict[str, Any]) -> None:
    """Write one field or action a line. A failure leaves any earlier file as it was."""
    header = [f'  "{key}": {_dumped(value)}' for key, value in document.items() if key != "actions"]
    actions = ",".join(f"\n    {_dumped(action)}" for action in document["actions"])
    text = ",\n".join([*header, f'  "actions": [{actions}\n  ]'])
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        try:
            draft.write_text(f"{{\n{text}\n}}\n", encoding="utf-8", newline="\n")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None


def _dumped(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _decoded(data: bytes) -> str:
    """Records are UTF-8, but Notepad and PowerShell also save UTF-16 and Windows-1252."""
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")
    if "\0" in text:
        raise BadInput("The file is not text. A record is a JSON file.")
    return text


def _parsed(text: str) -> Any:
    if not text.strip():
        raise BadInput("The file is empty.")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise BadInput(f"Line {error.lineno}, column {error.colno}: {_fault(error)}.") from None
    except RecursionError:
        raise BadInput("The file nests lists or objects too deeply to be a record.") from None
    except ValueError:
        raise BadInput("The file holds a number with too many digits.") from None


def _fault(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].strip()
    cut_inside_word = any(word.startswith(rest) for word in ("true", "false", "null", "-", "."))
    if cut_inside_word or error.msg.startswith("Unterminated"):
        return "the file stops before the record is complete"
    if error.msg == "Extra data":
        return "there is more text after the end of the record; a file holds one record"
    expected = error.msg.removesuffix(" at")
    return f"this is not JSON: {expected[0].lower()}{expected[1:]} at {quoted(rest[:12])}"


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise BadInput(f"The field {quoted(key)} appears twice in one object.")
        fields[key] = value
    return fields
