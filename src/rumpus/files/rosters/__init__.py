"""Reads the people from a list or a spreadsheet, and asks what is not certain. See docs/camp.md."""

from dataclasses import dataclass, replace

from rumpus.core.errors import BadInput
from rumpus.core.record import MAX_NAME_LENGTH, checked_name
from rumpus.files.rosters.doubts import Doubt, doubts_about, notes_on
from rumpus.files.rosters.lines import ColumnMapping, Line, Reason, lines_in
from rumpus.files.rosters.picks import Memory, Picks, proposals_for
from rumpus.files.rosters.sheets import Sheet
from rumpus.files.rosters.text_files import sheets_of_text
from rumpus.files.rosters.workbooks import is_workbook, sheets_of_workbook
from rumpus.files.text import decoded
from rumpus.tournaments.campers import RosterEntry, given_name_first
from rumpus.tournaments.tournament import MAX_ENTRANTS

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 1_000_000

_LONGEST_SHORTENED = 2 * MAX_NAME_LENGTH
"""Anything longer is no name, and means that the file has been misread."""


@dataclass(frozen=True)
class Roster:
    """One reading of a file: where its people are, who they are, and what is in doubt."""

    sheet: Sheet
    mapping: ColumnMapping
    is_remembered: bool
    lines: list[Line]
    doubts: list[Doubt]
    notes: list[str]

    @property
    def kept(self) -> list[Line]:
        return [each for each in self.lines if not each.left_out]

    def entries(self, limit: int = MAX_ENTRANTS) -> list[RosterEntry]:
        """Those who are not left out."""
        lines = self.kept
        if not lines:
            raise BadInput("roster.no-names")
        if len(lines) > limit:
            raise BadInput("roster.too-many-names", count=len(lines), limit=limit)
        return [_entry_of(each) for each in lines]

    def cell_beside(self, line: Line, column: int | None) -> str:
        """What another column says of somebody, such as their age group."""
        if column is None or self.mapping.layout == "column-per-cabin":
            return ""
        shift = line.place if self.mapping.layout == "rows" else 0
        text = " ".join(self.sheet.row(line.row).at(column + shift).split())[:MAX_NAME_LENGTH]
        try:
            return text and checked_name(text)
        except BadInput as error:
            raise error.within("roster.in-row", row=line.row) from None


class RosterFile:
    """A file's sheets, which can be read with one set of picks after another."""

    def __init__(self, data: bytes, encoding: str | None = None) -> None:
        if len(data) > MAX_BYTES:
            raise BadInput("roster.too-large", megabytes=MAX_MEGABYTES)
        self.encoding: str | None = None
        if data.startswith(b"%PDF"):
            raise BadInput("roster.document")
        if is_workbook(data):
            sheets = sheets_of_workbook(data)
        else:
            text = decoded(data, "roster", encoding)
            sheets, self.encoding = sheets_of_text(text.text), text.encoding
        self.sheets = [each for each in sheets if each.rows]
        if not self.sheets:
            raise BadInput("roster.no-names")

    def proposed(self, picks: Picks, memory: Memory) -> tuple[Sheet, ColumnMapping]:
        sheet, proposal = next(iter(proposals_for(self.sheets, picks, memory).items()))
        return sheet, proposal.mapping

    def read(self, picks: Picks, memory: Memory | None = None) -> Roster:
        proposals = proposals_for(self.sheets, picks, memory or {})
        sheet, proposal = next(iter(proposals.items()))
        added = (Line(0, place, given_name_first(n), "") for place, n in enumerate(picks.added))
        lines = [_amended(each, picks) for each in (*lines_in(sheet, proposal.mapping), *added)]
        doubts = doubts_about(proposals, lines, picks, self.encoding)
        return Roster(
            sheet, proposal.mapping, proposal.is_remembered, lines, [*doubts], [*notes_on(lines)]
        )


def _amended(line: Line, picks: Picks) -> Line:
    line = replace(line, cabin=picks.corrected_cabins.get(line.key, line.cabin).strip())
    is_kept = picks.kept.get(line.key, picks.kept.get(str(line.row)))
    if line.key in picks.corrected_names:
        line = replace(line, name=given_name_first(picks.corrected_names[line.key].strip()))
        is_kept = is_kept is not False
    if is_kept is None:
        return line
    reason: Reason | None = "no name" if not line.name else None if is_kept else "asked"
    return replace(line, left_out=reason, is_settled=True)


def _entry_of(line: Line) -> RosterEntry:
    if len(line.name) > _LONGEST_SHORTENED:
        raise BadInput(
            "roster.name-too-long",
            row=line.row,
            length=len(line.name),
            start=line.name[:_LONGEST_SHORTENED],
        )
    name, cabin = line.name[:MAX_NAME_LENGTH], line.cabin[:MAX_NAME_LENGTH]
    try:
        return RosterEntry(checked_name(name), cabin and checked_name(cabin))
    except BadInput as error:
        raise error.within("roster.in-row", row=line.row) from None
