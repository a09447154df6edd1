"""The roster's part of a form: the file as a grid, and the taps on it.

The server keeps nothing between taps. The form carries the file and every tap so far, so an answer
that is lost or late does no harm.
"""

import base64
import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from rumpus.core.errors import BadInput
from rumpus.files.rosters import Roster, RosterFile
from rumpus.files.rosters.headings import is_of_divisions
from rumpus.files.rosters.lines import Layout, Line
from rumpus.files.rosters.picks import NO_COLUMN, Memory, Picks, fingerprint_of
from rumpus.files.rosters.proposal import Table
from rumpus.files.rosters.sheets import Row, letter_of
from rumpus.files.text import LEGACY_ENCODINGS, decoded
from rumpus.server.dependencies import Upload
from rumpus.store.column_mappings import ColumnMappingStore

LAYOUTS: dict[Layout, str] = {
    "rows": "A child to a row",
    "column-per-cabin": "A column for each cabin",
    "row-per-cabin": "A row for each cabin",
}
ALL = "all"
_MOST_CELLS, _MOST_LINES = 6_000, 600
"""The most that are drawn. A phone slows down with more."""

Index = Annotated[int, Field(ge=0)]
Tap = (
    tuple[Literal["encoding", "sheet", "add"], str]
    | tuple[Literal["heading row"], Index]
    | tuple[Literal["layout"], Layout]
    | tuple[Literal["name column"], Index, bool]
    | tuple[Literal["cabin column", "division column"], Index | None]
    | tuple[Literal["back"], str, Index]
    | tuple[Literal["keep"], str, bool]
    | tuple[Literal["name", "cabin"], str, str]
)
"""One tap on the grid. Each sets something and none toggles, so a double tap is one tap."""
_TAPS = TypeAdapter(Annotated[list[Tap], Field(max_length=2_000)])


class RosterForm:
    """The roster that a posted form holds, as typed or as a file."""

    def __init__(self, upload: Upload, memory: Memory) -> None:
        self._memory, self.layouts = memory, LAYOUTS
        try:
            taps = _TAPS.validate_json(upload.fields.get("taps") or "[]")
            carried = base64.b64decode(upload.fields.get("carried", ""), validate=True)
        except (ValidationError, ValueError):
            raise BadInput("server.damaged-form") from None
        self.file_name = upload.file_name or upload.fields.get("file_name", "")
        self._data = carried or None if upload.data is None else upload.data
        self.file = self._opened(upload.fields.get("roster", ""), taps)
        self._picks = Picks()
        self._division_columns: list[int | None] = []
        self.returning: dict[str, int] = {}
        """Who each line is said to be, by its key. The key ALL answers for the rest."""
        for tap in taps:
            self._picks = self._after(tap, self._picks)
        self.roster = self.file.read(self._picks, memory)

    def remember(self, store: ColumnMappingStore) -> None:
        """Keeps the columns, for the next file with the same headings."""
        if self.headings.cells:
            store.save(fingerprint_of(self.headings), self.roster.mapping)

    @property
    def headings(self) -> Row:
        return self.roster.sheet.row(self.roster.mapping.heading_row)

    def division_column(self, usual_heading: str) -> int | None:
        """The one that was tapped, or else the one with last week's heading or a likely one."""
        mapping = self.roster.mapping
        headings = self.headings.cells.items()
        usual = [n for n, text in headings if text.casefold() == usual_heading.casefold()]
        likely = [n for n, text in headings if is_of_divisions(text) and n != mapping.cabin]
        column = next(iter([*self._division_columns[-1:], *usual, *likely]), None)
        return None if column in mapping.names or mapping.layout == "column-per-cabin" else column

    @property
    def carried(self) -> str:
        return base64.b64encode(self._data or b"").decode()

    @property
    def lines(self) -> list[Line]:
        return [x for x in self.roster.lines if x.name and x.left_out != "above"][:_MOST_LINES]

    @property
    def grid(self) -> "Grid":
        return Grid(self.roster)

    @cached_property
    def spellings(self) -> dict[str, str]:
        """One name as each encoding reads it, where the file itself does not say which it is in."""
        if not self._data or (self.file.encoding or "utf").startswith(("utf-16", "utf-32")):
            return {}
        cells = re.findall(rb'[^,;\t\r\n"]+', self._data)
        sample = next((each for each in cells if not each.isascii()), b"")[:30]
        spellings = {x: decoded(sample, "roster", x).text for x in ("utf-8", *LEGACY_ENCODINGS)}
        is_guessed = self.file.encoding in LEGACY_ENCODINGS or self._picks.encoding
        return spellings if is_guessed else {}

    def _opened(self, typed: str, taps: list[Tap]) -> RosterFile:
        if self._data is None:
            if not typed.strip():
                raise BadInput("server.no-roster")
            return RosterFile(typed.encode(errors="replace"), "utf-8")
        encodings = [str(tap[1]) for tap in taps if tap[0] == "encoding"]
        try:
            return RosterFile(self._data, encodings[-1] if encodings else None)
        except BadInput as error:
            raise error.within("server.unusable-file") from None

    def _after(self, tap: Tap, picks: Picks) -> Picks:
        """The picks after a tap, which undoes the earlier ones that it makes meaningless."""
        match tap:
            case "encoding", str(encoding):
                return replace(picks, encoding=encoding)
            case "division column", int() | None as division_column:
                self._division_columns.append(division_column)
                return picks
            case "back", str(key), int(person):
                self.returning[key] = person
                return picks
            case "sheet", str(sheet):
                self._division_columns, self.returning = [], {}
                return Picks(picks.encoding, sheet, added=picks.added)
            case "heading row", int(row):
                return replace(picks, heading_row=row)
            case "layout", layout if layout in LAYOUTS:
                kept = {key: is_kept for key, is_kept in picks.kept.items() if key.isdigit()}
                place = picks.encoding, picks.sheet, picks.heading_row
                return Picks(*place, layout, kept=kept, added=picks.added)
            case "name column", int(column), bool(is_on):
                picks = self._settled(picks)
                names = [each for each in picks.names or () if each != column]
                if is_on and picks.layout == "rows" and self._has_whole_names(picks, column):
                    names = []
                cabin = NO_COLUMN if picks.cabin == column else picks.cabin
                return replace(picks, names=(*names, *[column] * is_on), cabin=cabin)
            case "cabin column", int() | None as cabin_column:
                picks = self._settled(picks)
                others = tuple(each for each in picks.names or () if each != cabin_column)
                cabin = NO_COLUMN if cabin_column is None else cabin_column
                return replace(picks, names=others, cabin=cabin)
            case "keep", str(key), bool(is_kept):
                kept = {x: was for x, was in picks.kept.items() if not x.startswith(f"{key}.")}
                return replace(picks, kept=kept | {key: is_kept})
            case "name", str(key), str(text):
                return replace(picks, corrected_names={**picks.corrected_names, key: text})
            case "cabin", str(key), str(text):
                return replace(picks, corrected_cabins={**picks.corrected_cabins, key: text})
        return replace(picks, added=(*picks.added, str(tap[1])))

    def _has_whole_names(self, picks: Picks, column: int) -> bool:
        """Whether a column has whole names, and so takes the place of those that were picked."""
        sheet, mapping = self.file.proposed(picks, self._memory)
        return column in Table(sheet, sheet.row(mapping.heading_row)).whole

    def _settled(self, picks: Picks) -> Picks:
        """The picks with what was proposed, so that a tap on one column changes nothing else."""
        if picks.names is not None:
            return picks
        sheet, mapping = self.file.proposed(picks, self._memory)
        return replace(
            picks,
            sheet=sheet.name,
            heading_row=mapping.heading_row,
            layout=mapping.layout,
            names=mapping.names,
            cabin=NO_COLUMN if mapping.cabin is None else mapping.cabin,
        )


@dataclass(frozen=True)
class Grid:
    """As much of a roster's sheet as is drawn."""

    roster: Roster

    @property
    def letters(self) -> dict[int, str]:
        return {each: letter_of(each) for each in self.roster.sheet.columns}

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        sheet = self.roster.sheet
        return sheet.rows[: max(25, min(_MOST_LINES, _MOST_CELLS // len(sheet.columns)))]

    @cached_property
    def kept_rows(self) -> set[int]:
        return {each.row for each in self.roster.lines if not each.left_out}
