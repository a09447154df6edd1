"""The people on a sheet, once it is known which columns hold them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter
from typing import Literal

from rumpus.camp.campers import SUFFIX, given_name_first
from rumpus.camp.roster.sheets import Row, Sheet

Layout = Literal["rows", "column-per-cabin", "row-per-cabin"]
Reason = Literal["hidden", "above", "heading", "no name", "remark", "apart", "not playing", "asked"]

_BULLET = re.compile(
    r"^(\d{1,3}([.):]| -)|#\d{1,3}|[-*•·–☐□]|\[ ?\])\s+(?=\S)|^\d{1,3}[.)](?=[^\W\d])"
)
_BETWEEN_NAMES = re.compile(r"\n|[;,] ?(?:and )?| and ")
_SECTION = re.compile(r".*:|(cabin|bunk|tent) #?\d+\w?", re.IGNORECASE)
_NO_NAME = re.compile(r"^[\d\s.,?…_–—-]*$|#(N/A|[A-Z/0]{3,}[!?])|Err:\d+")
# Nobody is called any of these. A word that could be part of a name has no place here.
_REMARK = re.compile(
    r"^(\w+ )?(sub)?totals?( (campers|names|players))?\W*\d*$|^page \d|^\(?\d+ \w+s\b|^#\s"
    r"|^(printed|generated|exported|prepared|(last )?updated) (on|by|from|.*\d)"
    r"|\b(roster|tournament|sign.?ups?|list of)\b|\D:( |$)",
    re.IGNORECASE,
)
_NOT_PLAYING = re.compile(
    r"(^|.*\()(counsell?ors?( \d)?|staff|cancell?ed|withdrawn|wait.?list(ed)?)\W?", re.IGNORECASE
)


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
    apart, sections = _rows_apart(sheet, mapping), _sections(sheet, headings)
    section, shifts = "", _side_by_side(sheet, mapping)
    for row in (each for each in sheet.rows if each is not headings):
        section = sections.get(row, section)
        for place, name, cabin in _people_in(row, headings, mapping, shifts):
            name = _BULLET.sub("", _one_line(name))
            reason = "remark" if row in sections else _reason_against(name, row, headings, mapping)
            reason = reason or ("apart" if row in apart else None)
            cabin = _one_line(cabin or section)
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
    row: Row, headings: Row, mapping: ColumnMapping, shifts: list[int]
) -> Iterator[tuple[int, str, str]]:
    """The place, the name and the cabin of each."""
    # A name that is merged down several rows is one person.
    filled = [each for each in mapping.names if row.at(each) and each not in row.continued]
    if mapping.layout == "column-per-cabin":
        yield from ((column, row.at(column), headings.at(column)) for column in filled)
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
    if row.is_banner or is_remark(name):
        return "remark"
    others = (text for column, text in row.cells.items() if column not in mapping.names)
    if any(map(_NOT_PLAYING.fullmatch, (name, *others))):
        return "not playing"
    return None


def _rows_apart(sheet: Sheet, mapping: ColumnMapping) -> set[Row]:
    """The lone cells that an empty row parts from a table: most likely titles and footers."""
    rows = [row for row in sheet.rows if row.number >= mapping.heading_row]
    wide = [row.number for row in rows if len(row.cells) > 1]
    if 2 * len(wide) <= len(rows) - 2 or len(wide) < 2:
        return set()
    first, last = wide[0], wide[-1]
    while sheet.row(first - 1).cells:
        first -= 1
    while sheet.row(last + 1).cells:
        last += 1
    return {row for row in rows if not first <= row.number <= last}


def _sections(sheet: Sheet, headings: Row) -> dict[Row, str]:
    """The rows that only name a cabin, as "Pine:" does, if there are several with people below."""
    rows = [row for row in sheet.visible if row.number > headings.number]
    lone = {row: "".join(row.cells.values()) for row in rows if len(row.cells) == 1}
    found = {row: text for row, text in lone.items() if row.is_banner or _SECTION.fullmatch(text)}
    heads = [row for row, below in pairwise(rows) if row in found and below not in found]
    return {row: found[row].removesuffix(":") for row in heads} if len(heads) > 1 else {}


def _one_line(text: str) -> str:
    return " ".join(text.split())
