"""Reads the names from a list or a spreadsheet, as people really save them. See docs/camp.md."""

from dataclasses import dataclass

from rumpus.camp.roster import cells
from rumpus.camp.roster.entries import Entry, entries_in
from rumpus.camp.roster.remarks import is_same_cabin
from rumpus.camp.tournament import MAX_ENTRANTS
from rumpus.core.errors import BadInput

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 1_000_000


@dataclass(frozen=True)
class Roster:
    entries: list[Entry]
    notes: list[str]
    """What was guessed or left out, for somebody to check."""

    def by_cabin(self) -> "Roster":
        """With one team for each cabin."""
        if nameless := [each.name for each in self.entries if not each.cabin]:
            raise BadInput(f"To play as teams everybody needs a cabin, and {nameless[0]} has none.")
        teams: list[Entry] = []
        for cabin in dict.fromkeys(each.cabin for each in self.entries):
            if not any(is_same_cabin(cabin, team.name) for team in teams):
                teams.append(Entry(cabin))
        return Roster(teams, self.notes)

    def as_text(self) -> str:
        """It reads back as the same entries."""
        if any(each.cabin for each in self.entries):
            rows = [("Name", "Cabin"), *((each.name, each.cabin) for each in self.entries)]
            return cells.text_of(rows)
        return cells.text_of([("Name",), *((each.name,) for each in self.entries)])


def read_roster(data: bytes) -> Roster:
    if len(data) > MAX_BYTES:
        raise BadInput(f"The file is larger than {MAX_MEGABYTES} MB, the limit for a roster.")
    sheets, notes = cells.sheets_in(data)
    rosters, reasons = {}, []
    for name, rows in sheets.items():
        its_notes: list[str] = []
        entries, has_header = entries_in(rows, its_notes)
        if not entries:
            reasons += its_notes
        else:
            rosters[name] = has_header, Roster(entries, notes + its_notes)
    if not rosters:
        raise BadInput(" ".join(["There are no names in it.", *reasons[:1]]))
    # A sheet of notes may come before the one with the names.
    chosen = max(rosters, key=lambda name: rosters[name][0])
    roster = rosters[chosen][1]
    if len(rosters) > 1:
        roster.notes.insert(
            0, f'Only the sheet "{chosen}" was read. For another, save it with that on top.'
        )
    if len(roster.entries) > MAX_ENTRANTS:
        raise BadInput(f"It has {len(roster.entries):,} names, and the limit is {MAX_ENTRANTS}.")
    return roster
