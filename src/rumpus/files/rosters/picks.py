"""What the organiser has said about a file, and the sheet and the columns that follow from it."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from rumpus.core.errors import BadInput
from rumpus.files.rosters.headings import is_of_adults
from rumpus.files.rosters.lines import ColumnMapping, Layout
from rumpus.files.rosters.proposal import HEADINGS_WITHIN, Proposal, Table, propose
from rumpus.files.rosters.sheets import Row, Sheet, letter_of

Column = int | str
"""Its number from 0, its heading or its letter."""
Memory = Mapping[str, ColumnMapping]
"""What was picked for earlier files, by the fingerprint of their headings."""

NO_COLUMN = ""


@dataclass(frozen=True)
class Picks:
    """The organiser's answers. Whatever is None is proposed."""

    encoding: str | None = None
    sheet: str | None = None
    heading_row: int | None = None
    layout: Layout | None = None
    names: tuple[Column, ...] | None = None
    cabin: Column | None = None
    kept: Mapping[str, bool] = field(default_factory=dict)
    """Who is put back or left out, by a row's number or a line's key."""
    corrected_names: Mapping[str, str] = field(default_factory=dict)
    corrected_cabins: Mapping[str, str] = field(default_factory=dict)
    added: tuple[str, ...] = ()
    """The names of people who are not in the file."""

    @property
    def settles_columns(self) -> bool:
        return self.names is not None or self.layout is not None


def proposals_for(sheets: list[Sheet], picks: Picks, memory: Memory) -> dict[Sheet, Proposal]:
    """For each sheet that agrees with the picks, the likeliest first."""
    proposals, refusals = {}, []
    for sheet in sheets if picks.sheet is None else [_sheet_called(picks.sheet, sheets)]:
        try:
            proposals[sheet] = _proposal_for(sheet, picks, memory)
        except BadInput as refusal:
            refusals.append(refusal)
    if not proposals:
        raise refusals[0]
    ranks = {each: (*likelihood(each, its), its.known_headings) for each, its in proposals.items()}
    return {each: proposals[each] for each in sorted(ranks, key=ranks.__getitem__, reverse=True)}


def likelihood(sheet: Sheet, proposal: Proposal) -> tuple[bool, ...]:
    """Sheets that are equal in this are equally likely to be the roster."""
    has_people = sum(row.number > proposal.mapping.heading_row for row in sheet.visible) > 1
    is_headed = proposal.known_headings > 0 or proposal.mapping.layout != "rows"
    is_for_children = not is_of_adults(sheet.name)
    return proposal.is_remembered, has_people, is_for_children, is_headed, proposal.is_sure


def fingerprint_of(headings: Row) -> str:
    """Stands for a row of headings, so that nothing of a file but its people is stored."""
    cells = [(column, text.casefold()) for column, text in headings.cells.items()]
    return hashlib.blake2b(repr(cells).encode(), digest_size=16).hexdigest()


def _sheet_called(name: str, sheets: list[Sheet]) -> Sheet:
    by_name = {each.name.casefold(): each for each in sheets}
    by_number = {str(number): each for number, each in enumerate(sheets, start=1)}
    if sheet := (by_number | by_name).get(name.strip().casefold()):
        return sheet
    if not sheets[0].name:
        raise BadInput("roster.no-sheets")
    raise BadInput("roster.unknown-sheet", name=name, sheets=[each.name for each in sheets])


def _proposal_for(sheet: Sheet, picks: Picks, memory: Memory) -> Proposal:
    proposal = _remembered(sheet, picks, memory) or propose(sheet, picks.heading_row, picks.layout)
    wanted = [
        each for each in (*(picks.names or ()), picks.cabin) if isinstance(each, str) and each
    ]
    if picks.heading_row is None and wanted:
        headings = _row_with(wanted, sheet, sheet.row(proposal.mapping.heading_row))
        proposal = propose(sheet, headings.number, picks.layout)
    if picks.names is not None and not proposal.is_sure and not picks.layout:
        proposal = propose(sheet, proposal.mapping.heading_row, "rows")

    mapping = proposal.mapping
    table = Table(sheet, sheet.row(mapping.heading_row))
    if picks.names is not None:
        names = tuple(dict.fromkeys(_column(each, sheet, table) for each in picks.names))
        is_kept = proposal.is_remembered and mapping.cabin not in names
        cabin = mapping.cabin if is_kept else table.cabin_beside(names)
        proposal = replace(proposal, is_sure=True)
        mapping = replace(mapping, names=names, cabin=cabin)
    if picks.cabin is not None:
        cabin = None if picks.cabin == NO_COLUMN else _column(picks.cabin, sheet, table)
        if picks.names is None:
            mapping = replace(mapping, names=tuple(n for n in mapping.names if n != cabin))
        mapping = replace(mapping, cabin=cabin)
    if mapping.layout == "column-per-cabin":
        mapping = replace(mapping, cabin=None)
    return replace(proposal, mapping=mapping)


def _remembered(sheet: Sheet, picks: Picks, memory: Memory) -> Proposal | None:
    for row in sheet.visible[:HEADINGS_WITHIN]:
        mapping = memory.get(fingerprint_of(row))
        is_allowed = picks.heading_row in (None, row.number)
        if mapping and is_allowed and picks.layout in (None, mapping.layout):
            mapping = replace(mapping, heading_row=row.number)
            return Proposal(mapping, is_sure=True, is_remembered=True)
    return None


def _row_with(wanted: list[str], sheet: Sheet, proposed: Row) -> Row:
    """The first row that has these headings, unless the proposed one serves."""
    for row in (proposed, *sheet.visible[: 5 * HEADINGS_WITHIN]):
        with suppress(BadInput):
            table = Table(sheet, row)
            for each in wanted:
                _column(each, sheet, table)
            return row
    return proposed


def _column(wanted: Column, sheet: Sheet, table: Table) -> int:
    if isinstance(wanted, int):
        return wanted
    words = wanted.casefold().split()
    headed = [
        each
        for each in sheet.columns
        for text in (table.heading(each), f"{table.group(each)} {table.heading(each)}")
        if text.casefold().split() == words
    ]
    lettered = [each for each in sheet.columns if letter_of(each) == wanted.strip().upper()]
    if headed or lettered:
        return max(headed, key=table.rank) if headed else lettered[0]
    raise BadInput("roster.unknown-column", name=wanted, **table.described())
