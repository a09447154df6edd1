"""A roster's file as a grid of text, whatever it was saved as."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_uppercase

from rumpus.core.errors import BadInput

MAX_ROWS, MAX_COLUMNS, MAX_CELLS = 5_000, 1_000, 500_000
"""Of one sheet. Empty ones do not count."""

_RULED_LINE = re.compile(r"[-=_*`~:+| ]*|```\w+")
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u00ad\x1a"))
# How a spreadsheet, or our own export, keeps a cell from being a formula.
_FORMULA_GUARD = re.compile(r"^'(?=[=+@-])")


@dataclass(frozen=True, eq=False)
class Row:
    """A row that has text. Rows count from 1 and columns from 0."""

    number: int
    cells: Mapping[int, str]
    is_hidden: bool = False
    is_banner: bool = False
    """Its one cell is merged across the sheet."""
    continued: frozenset[int] = frozenset()
    """The columns whose text comes from a merged cell that starts higher up."""

    def at(self, column: int | None) -> str:
        return "" if column is None else self.cells.get(column, "")

    def over(self, column: int) -> str:
        """The heading that stands over several, as "Camper" over "First name" and "Last name"."""
        return self.at(max((each for each in self.cells if each <= column), default=None))

    @property
    def lone(self) -> str:
        """Its text, if it has only one cell."""
        return "".join(self.cells.values()) if len(self.cells) == 1 else ""


@dataclass(frozen=True, eq=False)
class Sheet:
    """One sheet of a workbook, or one way to split a text into columns."""

    name: str
    rows: tuple[Row, ...]

    @cached_property
    def columns(self) -> list[int]:
        """Those that have text."""
        return sorted({column for row in self.rows for column in row.cells})

    @cached_property
    def visible(self) -> list[Row]:
        return [row for row in self.rows if not row.is_hidden]

    def row(self, number: int) -> Row:
        """The row with this number, which may be empty."""
        return self._numbered.get(number) or Row(number, {})

    @cached_property
    def _numbered(self) -> dict[int, Row]:
        return {row.number: row for row in self.rows}


@dataclass
class SheetBuilder:
    """Gathers a sheet cell by cell, and refuses it as soon as it passes a limit."""

    name: str
    hidden: set[int] = field(default_factory=set)
    merged: list[tuple[range, range]] = field(default_factory=list)
    """The rows and the columns of each merged cell."""
    _cells: dict[int, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))
    _columns: set[int] = field(default_factory=set)
    _count: int = 0

    def put(self, row: int, column: int, text: str) -> None:
        self._count += 1
        if text := _tidied(text):
            self._cells[row][column] = text
            self._columns.add(column)
        for count, limit, what in (
            (len(self._cells), MAX_ROWS, "rows"),
            (len(self._columns), MAX_COLUMNS, "columns"),
            (self._count, MAX_CELLS, "cells"),
        ):
            if count > limit:
                raise BadInput("roster.sheet-too-large", limit=limit, of=what)

    def sheet(self) -> Sheet:
        last, banners = max(self._cells, default=0), set()
        continued: dict[int, set[int]] = defaultdict(set)
        for rows, columns in self.merged:
            if text := self._cells.get(rows[0], {}).get(columns[0]):
                if len(columns) > 1 and columns[-1] >= max(self._columns):
                    banners.add(rows[0])
                for number in range(rows[0] + 1, min(rows[-1], last) + 1):
                    self.put(number, columns[0], text)
                    continued[number].add(columns[0])
        kept = (
            Row(
                number,
                dict(sorted(cells.items())),
                is_hidden=number in self.hidden,
                is_banner=number in banners and len(cells) == 1,
                continued=frozenset(continued[number]),
            )
            for number, cells in sorted(self._cells.items())
            if not _RULED_LINE.fullmatch("".join(cells.values()))
        )
        return Sheet(_tidied(self.name), tuple(kept))


def letter_of(column: int) -> str:
    """A column's name in a spreadsheet: A to Z, then AA."""
    higher, last = divmod(column, len(ascii_uppercase))
    return (letter_of(higher - 1) if higher else "") + ascii_uppercase[last]


def _tidied(text: str) -> str:
    """With single spaces. Line ends stay, since a cell may hold a name on each line."""
    lines = unicodedata.normalize("NFC", text.translate(_UNSEEN)).splitlines()
    return _FORMULA_GUARD.sub("", "\n".join(filter(None, (" ".join(x.split()) for x in lines))))
