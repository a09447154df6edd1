"""Reads a record's JSON file, and says where it is broken."""

import json
import re
from pathlib import Path
from typing import Any

from rumpus.core.errors import BadInput
from rumpus.core.wording import excerpt
from rumpus.files.text import bytes_of, decoded

MAX_MEGABYTES = 16
MAX_BYTES = MAX_MEGABYTES * 1_000_000
_MAX_DEPTH = 50

_CUT_TOKEN = re.compile(r"|t|tr|tru|f|fa|fal|fals|n|nu|nul|-|\.|[eE][+-]?|\\?u[0-9a-fA-F]{0,4}")
_TOKEN = re.compile(
    r'(?P<text>"(?:[^"\\]|\\.)*+")(?P<colon>\s*:)?|(?P<open>[\[{])|(?P<close>[]}])|(?P<digits>\d{400})'
)


def read_document(path: Path) -> Any:
    return document_in(bytes_of(path, MAX_BYTES))


def document_in(data: bytes) -> Any:
    if len(data) > MAX_BYTES:
        raise BadInput("file.record-too-large", megabytes=MAX_MEGABYTES)
    return _parsed(decoded(data, "record").text)


def _parsed(text: str) -> Any:
    if not text.strip():
        raise BadInput("file.empty")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        position, fault = error.pos, _syntax_fault(error)
    except (RecursionError, ValueError):
        position, fault = _first_oddity(text)
    line, column = text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position)
    raise fault.within("file.at-line", line=line, column=column)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise ValueError
    return fields


def _syntax_fault(error: json.JSONDecodeError) -> BadInput:
    rest = error.doc[error.pos :].strip()
    if error.msg == "Extra data":
        return BadInput("file.text-after-record")
    if error.msg.startswith("Unterminated") or _CUT_TOKEN.fullmatch(rest):
        return BadInput("file.cut-short")
    return BadInput("file.not-json", complaint=error.msg.removesuffix(" at"), found=rest[:12])


def _first_oddity(text: str) -> tuple[int, BadInput]:
    """Finds the faults that the JSON parser meets without saying where."""
    open_brackets: list[set[str]] = []
    for token in _TOKEN.finditer(text):
        if token["open"]:
            open_brackets.append(set())
            if len(open_brackets) > _MAX_DEPTH:
                return token.start(), BadInput("file.too-deep")
        elif token["close"]:
            open_brackets.pop()
        elif token["digits"]:
            return token.start(), BadInput("file.too-many-digits")
        elif token["colon"]:
            field = json.loads(token["text"])
            if field in open_brackets[-1]:
                return token.start(), BadInput("file.repeated-field", name=excerpt(field))
            open_brackets[-1].add(field)
    return 0, BadInput("file.unreadable-json")
