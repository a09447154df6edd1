"""The people on a sheet, once it is known which columns hold them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter
from typing import Literal

from rumpus.files.rosters.headings import meaning_of
from rumpus.files.rosters.sheets import Row, Sheet
from rumpus.tournaments.campers import CABIN_WORD, SUFFIX, given_name_first

Layout = Literal["rows", "column-per-cabin", "row-per-cabin"]
Reason = Literal["hidden", "above", "heading", "no name", "remark", "apart", "not playing", "asked"]

_BULLET = re.compile(
    r"^(\d{1,3}([.):]| -)|#\d{1,3}|[-*•·–☐□]|\[ ?\])\s+(?=\S)|^\d{1,3}[.)](?=[^\W\d])"
)
_BETWEEN_NAMES = re.compile(r"\n|[;,] ?(?:and |& )?| and | & ")
_SECTION = re.compile(r"(.*):|cabin: (.+)|((?:cabin|bunk|tent) #?\d+\w?)", re.IGNORECASE)
_NO_NAME = re.compile(
    r"^([\d\s.,?…_–—-]*|TB[AD]|[Nn]/[Aa]|\([a-z]+\))$|#(N/A|[A-Z/0]{3,}[!?])|Err:\d+"
)
# Nobody is called any of these. A word that could be part of a name has no place here.
_REMARK = re.compile(
    r"(\b(sub)?totals?( (campers|names|players|enrolled))?|^count|^number of \w+)\W*\d*$"
    r"|^(printed|generated|exported|prepared|(last )?updated) (on|by|from|.*\d)|^page \d|"
    r"^end of |^#\s"
    r"|\b(roster|tournament|carpetball|confidential|sign.?ups?|list of)\b|^\(?\d+ \w+s\b|\D:( |$)",
    re.IGNORECASE,
)
_NOT_PLAYING = re.compile(
    r"(^|.*\()((\w+ )?counsell?ors?|staff|cancell?ed|withdrawn|wait.?list(ed)?)[\W\d]*",
    re.IGNORECASE,
)
_STANDING = re.compile(r"status|role|type|position|cabin|notes?\b|^$", re.IGNORECASE)
"""The headings under which "Staff" is said of the person, and not of a discount."""


@dataclass(frozen=True)
class ColumnMapping:
    """Where a sheet's people are. With a column for each cabin, the headings are the cabins."""

    heading_row: int
    """0 if there is none."""
    layout: Layout
    names: tuple[int, ...]
    """With a child to a row, their cells are joined in this order."""
    cabin: int | None = None


@dataclass(frozen=True)
class Line:
    """Somebody who may be on the roster."""

    row: int
    """0 for somebody who was added."""
    place: int
    """Tells apart those of one row."""
    name: str
    cabin: str
    left_out: Reason | None = None
    is_settled: bool = False
    """The organiser has said whether they play."""

    @property
    def key(self) -> str:
        return f"{self.row}.{self.place}"


def lines_in(sheet: Sheet, mapping: ColumnMapping) -> list[Line]:
    """All that could be people, with a reason on each that is left out."""
    headings, lines = sheet.row(mapping.heading_row), []
    sections, shifts = _sections(sheet, mapping), _side_by_side(sheet, mapping)
    by_place, section = _reasons_by_place(sheet, mapping, sections), ""
    for row in (each for each in sheet.rows if each is not headings):
        section = sections.get(row, section)
        for place, name, cabin in _people_in(row, sheet, mapping, shifts):
            name, cabin = _BULLET.sub("", _one_line(name)), _one_line(cabin or section)
            reason = _reason_against(name, row, headings, mapping) or by_place.get(row)
            lines.append(Line(row.number, place, given_name_first(name), cabin, reason))
    return lines if mapping.layout == "row-per-cabin" else sorted(lines, key=attrgetter("place"))


def names_in(cell: str) -> list[str]:
    """The names in a cell such as "Al Ray, Bo Wu and Cy Lee"."""
    if "\n" in cell or ";" in cell:
        return [each.strip() for each in re.split("[\n;]", cell) if each.strip()]
    return [each for each in _BETWEEN_NAMES.split(SUFFIX.sub(r" \1", cell)) if each]


def is_remark(text: str) -> bool:
    """Whether it is a title, a total or the like."""
    return bool(_REMARK.search(text[:200]))


def _people_in(
    row: Row, sheet: Sheet, mapping: ColumnMapping, shifts: list[int]
) -> Iterator[tuple[int, str, str]]:
    """The place, the name and the cabin of each."""
    # A name that is merged down several rows is one person.
    filled = [each for each in mapping.names if row.at(each) and each not in row.continued]
    if mapping.layout == "column-per-cabin":
        for column in filled:
            cabin = sheet.row(mapping.heading_row).at(column)
            if meaning_of(cabin) == "name":
                cabin = sheet.row(mapping.heading_row - 1).over(column)
            yield column, row.at(column), cabin
    elif mapping.layout == "row-per-cabin" and len(mapping.names) == 1 and filled:
        label, _, names = row.at(filled[0]).rpartition(": ")
        yield from ((n, x, row.at(mapping.cabin) or label) for n, x in enumerate(names_in(names)))
    elif mapping.layout == "row-per-cabin":
        yield from ((column, row.at(column), row.at(mapping.cabin)) for column in filled)
    elif filled or not row.continued.intersection(mapping.names):
        for shift in shifts:
            name = " ".join(row.at(column + shift) for column in mapping.names)
            cabin = "" if mapping.cabin is None else row.at(mapping.cabin + shift)
            if name.strip() or not shift:
                yield shift, name, cabin


def _side_by_side(sheet: Sheet, mapping: ColumnMapping) -> list[int]:
    """How far to the right each list is, where the same headings, the cabin's too, come again."""
    headings = sheet.row(mapping.heading_row)
    if mapping.cabin is None or not headings.at(mapping.cabin):
        return [0]
    shifts = (each - mapping.cabin for each in headings.cells if each >= mapping.cabin)
    columns = *mapping.names, mapping.cabin
    return [
        n for n in shifts if all(headings.at(each + n) == headings.at(each) for each in columns)
    ]


def _reason_against(name: str, row: Row, headings: Row, mapping: ColumnMapping) -> Reason | None:
    if row.is_hidden:
        return "hidden"
    if row.number < headings.number:
        return "above"
    if row.cells == headings.cells:
        return "heading"
    if _NO_NAME.search(name):
        return "no name"
    if is_remark(name):
        return "remark"
    others = (text for column, text in row.cells.items() if _STANDING.search(headings.at(column)))
    if any(map(_NOT_PLAYING.fullmatch, (name, *others))):
        return "not playing"
    return None


def _reasons_by_place(
    sheet: Sheet, mapping: ColumnMapping, sections: dict[Row, str]
) -> dict[Row, Reason]:
    """For titles, and for the rows under one such as "Waitlist"."""
    rows = [row for row in sheet.rows if row.number > mapping.heading_row]
    wide = [row.number for row in rows if len(row.cells) > 1]
    reasons: dict[Row, Reason] = {}
    is_out = False
    for row in rows:
        is_first = not sheet.row(row.number - 1).cells
        if is_first or row in sections:
            is_out = bool(_NOT_PLAYING.fullmatch(row.lone)) and "(" not in row.lone
        is_above = 2 * len(wide) > len(rows) and row.number < wide[0]
        if is_out:
            reasons[row] = "not playing"
        elif (row.is_banner and len(sheet.columns) > len(mapping.names)) or (
            row.lone and row in sections
        ):
            reasons[row] = "remark"
        elif is_above and not sheet.row(wide[0] - 1).cells:
            reasons[row] = "apart"
    return reasons


def _sections(sheet: Sheet, mapping: ColumnMapping) -> dict[Row, str]:
    """The rows that give the cabin of those below: "Pine:", or a cabin that is written once."""
    rows = [row for row in sheet.visible if row.number > mapping.heading_row]
    cabins = {row: row.at(mapping.cabin) for row in rows if row.at(mapping.cabin)}
    if cabins and mapping.cabin is not None and mapping.cabin < min(mapping.names, default=0):
        return cabins if len(set(cabins.values())) == len(cabins) > 1 else {}
    found = {row: row.lone for row in rows if row.is_banner}
    found |= {row: x[x.lastindex or 0] for row in rows if (x := _SECTION.fullmatch(row.lone))}
    heads = {
        row: found[row] for row, below in pairwise(rows) if row in found and below not in found
    }
    is_on_top = all(row is rows[0] and CABIN_WORD.match(text) for row, text in heads.items())
    return heads if len(heads) > 1 or is_on_top else {}


def _one_line(text: str) -> str:
    return " ".join(text.split())
