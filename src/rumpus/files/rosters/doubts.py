"""What only the organiser can settle about a roster, and what they are told of the rest."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import get_args

from rumpus.core.errors import BadInput
from rumpus.core.record import MAX_NAME_LENGTH
from rumpus.core.wording import quoted, say
from rumpus.files.rosters.lines import ColumnMapping, Line, Reason
from rumpus.files.rosters.picks import Picks, likelihood
from rumpus.files.rosters.proposal import Proposal, Table
from rumpus.files.rosters.sheets import Sheet, letter_of
from rumpus.files.text import LEGACY_ENCODINGS

_MOST_QUOTED = 5
_UNLIKE_A_NAME = re.compile(r"\s\W?\d|\d\W?\s|\s-\s|(\S+\s){6}")
_LIKE_A_TITLE = re.compile(r"\b(cabin|names?)\b|^camp\s", re.IGNORECASE)


@dataclass(frozen=True)
class Doubt:
    """A question about a file, with the flags that would settle it on the command line."""

    question: BadInput
    flags: str


def doubts_about(
    proposals: dict[Sheet, Proposal], lines: list[Line], picks: Picks, encoding: str | None
) -> Iterator[Doubt]:
    (sheet, proposal), *others = proposals.items()
    best, mapping = likelihood(sheet, proposal), proposal.mapping
    rivals = [each.name for each, its in others if likelihood(each, its) == best and its.is_sure]
    if rivals and not encoding:
        question = BadInput("roster.which-sheet", sheets=[sheet.name, *rivals])
        yield Doubt(question, f"--sheet {quoted(sheet.name)}")

    if not proposal.is_sure:
        columns = Table(sheet, sheet.row(mapping.heading_row)).described()
        flags = say("roster.column-flags", example=_flags_for(mapping))
        yield Doubt(BadInput("roster.which-columns", **columns), flags)
    elif not picks.settles_columns and (odd := _odd_among(lines, sheet, mapping)):
        flags = say("roster.row-flags", rows=[*dict.fromkeys(each.row for each in odd[:3])])
        yield Doubt(BadInput("roster.which-rows", **_described(odd)), flags)

    if encoding and not picks.encoding:
        cells = (text for each in lines if not each.left_out for text in (each.name, each.cabin))
        if odd_text := next((each for each in cells if _has_odd_letters(each, encoding)), None):
            flags = say("roster.encoding-flags", encodings=LEGACY_ENCODINGS)
            yield Doubt(BadInput("roster.which-letters", text=odd_text), flags)


def notes_on(lines: list[Line]) -> Iterator[str]:
    for reason in get_args(Reason):
        if reason != "asked" and (out := [each for each in lines if each.left_out == reason]):
            named = [each for each in out if each.name] or out
            yield say("roster.left-out", reason=reason, **_described(named))
    for line in lines:
        if len(line.name) > MAX_NAME_LENGTH and not line.left_out:
            yield say("roster.name-cut", row=line.row, length=MAX_NAME_LENGTH)


def _odd_among(lines: list[Line], sheet: Sheet, mapping: ColumnMapping) -> list[Line]:
    """Those on whom a wrong guess would put somebody in or out."""
    is_a_list = len(sheet.columns) == 1
    is_packed = 4 * len(sheet.rows) > 3 * (sheet.rows[-1].number - 1)
    has_gaps = sheet.rows[-1].number - sheet.rows[0].number >= len(sheet.rows)
    are_whole = 2 * sum(" " in each.name for each in lines) > len(lines)

    def is_odd(line: Line) -> bool:
        if line.left_out:
            is_plain = _UNLIKE_A_NAME.search(line.name) or _LIKE_A_TITLE.search(line.name)
            return line.left_out == "not playing" or (line.left_out == "apart" and not is_plain)
        if not sheet.row(line.row).lone or mapping.layout != "rows":
            return False
        is_first, is_last = (not sheet.row(line.row + step).cells for step in (-1, 1))
        is_one_word = are_whole and " " not in line.name
        if is_a_list:
            is_unlike = (is_last and is_packed) or (is_one_word and has_gaps and is_packed)
            is_title = is_first and (is_unlike or _LIKE_A_TITLE.search(line.name))
        else:
            is_title = is_first or is_one_word
        return bool(is_title or _UNLIKE_A_NAME.search(line.name))

    odd = [each for each in lines if not each.is_settled and is_odd(each)]
    # In a list of teams, most have a number or a cabin in their name.
    return [] if is_a_list and 2 * len(odd) >= len(lines) else odd


def _has_odd_letters(text: str, encoding: str) -> bool:
    """As "Josй" and "JosÈ" have, which come from reading "José" in the wrong encoding."""
    if encoding not in LEGACY_ENCODINGS:
        return "\ufffd" in text
    for word in (each for each in re.split(r"[\s’-]", text) if not each.isascii()):
        is_latin = {"LATIN" in unicodedata.name(each, "") for each in word if each.isalpha()}
        has_signs = any(not (each.isascii() or each.isalpha() or each in "“”") for each in word)
        has_capitals = any(each.isupper() and not each.isascii() for each in word[1:])
        if len(is_latin) > 1 or has_signs or (has_capitals and not word.isupper()):
            return True
    return False


def _flags_for(mapping: ColumnMapping) -> str:
    flags = [f"--name {letter_of(each)}" for each in mapping.names[:_MOST_QUOTED]]
    flags += [] if mapping.cabin is None else [f"--cabin {letter_of(mapping.cabin)}"]
    return " ".join(flags if mapping.layout == "rows" else [*flags, f"--layout {mapping.layout}"])


def _described(lines: list[Line]) -> dict[str, object]:
    """Details for a message: the first few, each as its row and its name."""
    first = sorted(lines, key=lambda each: each.row)[:_MOST_QUOTED]
    return {"lines": [(each.row, each.name) for each in first], "more": len(lines) - len(first)}
