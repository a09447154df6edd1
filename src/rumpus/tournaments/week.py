"""A week of camp: who is there, the tables that its tournaments share, and the cup's points.

It is stored as it is here, so a new field needs a default.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rumpus.core.errors import BadInput
from rumpus.tournaments.campers import folded, is_same_cabin
from rumpus.tournaments.scheduling import called
from rumpus.tournaments.tournament import MAX_TABLES, Tournament

MAX_CAMPERS, MAX_DIVISIONS, MAX_TOURNAMENTS = 600, 24, 60


@dataclass(frozen=True)
class Attendance:
    """One child's stay."""

    cabin: str = ""
    division: str = ""
    has_left: bool = False


@dataclass(frozen=True)
class CupPoints:
    """What the cabin cup gives for each thing."""

    first: int = 10
    second: int = 6
    third: int = 4
    win: int = 1
    taking_part: int = 2
    is_per_camper: bool = True
    """Whether a cabin's points are divided by its size."""


@dataclass(frozen=True)
class Week:
    tables: tuple[str, ...]
    """The game of table 1, table 2 and so on."""
    closed: tuple[int, ...] = ()
    roster: dict[int, Attendance] = field(default_factory=dict)
    points: CupPoints = field(default_factory=CupPoints)
    answers: dict[str, str] = field(default_factory=dict)
    """What its forms were last told, which they offer again, next week too."""
    is_closed: bool = False

    @property
    def cabins(self) -> list[str]:
        return sorted({each.cabin for each in self.roster.values()} - {""}, key=natural_order)

    @property
    def divisions(self) -> list[str]:
        """With an empty name for those who are in none."""
        return sorted({each.division for each in self.roster.values()}, key=natural_order)

    def tables_for(self, game: str) -> list[int]:
        """Those that are open."""
        numbered = enumerate(self.tables, start=1)
        return [table for table, its in numbered if its == game and table not in self.closed]

    @property
    def homes(self) -> dict[int, str]:
        """Each person's cabin."""
        return {person: stay.cabin for person, stay in self.roster.items()}

    @property
    def present(self) -> dict[int, Attendance]:
        return {person: stay for person, stay in self.roster.items() if not stay.has_left}

    @property
    def gone(self) -> set[int]:
        return self.roster.keys() - self.present.keys()

    def with_people(self, stays: Mapping[int, Attendance]) -> "Week":
        """A cabin and a division keep the spelling that they first had."""
        roster, cabins = dict(self.roster), self.cabins
        divisions = {folded(each): each for each in self.divisions}
        for person, stay in stays.items():
            cabin = next((each for each in cabins if is_same_cabin(each, stay.cabin)), stay.cabin)
            cabins += [] if cabin in cabins else [cabin]
            division = divisions.setdefault(folded(stay.division), stay.division)
            roster[person] = replace(stay, cabin=cabin, division=division)
        after = replace(self, roster=roster)
        if len(roster) > MAX_CAMPERS:
            raise BadInput("tournament.week-full", limit=MAX_CAMPERS)
        if len(after.divisions) > MAX_DIVISIONS:
            raise BadInput("tournament.divisions", count=len(after.divisions), limit=MAX_DIVISIONS)
        return after

    def with_person_replaced(self, old: int, new: int) -> "Week":
        """For two who turn out to be one. If both were on the list, `new` keeps their cabin."""
        others = {person: stay for person, stay in self.roster.items() if person != old}
        stay = replace(
            others.get(new, self.roster[old]), has_left={old, new}.isdisjoint(self.present)
        )
        return replace(self, roster=others | {new: stay})

    def with_table(self, table: int, game: str, is_open: bool) -> "Week":
        """With a table opened, closed, or added after the last."""
        if not 1 <= table <= min(len(self.tables) + is_open, MAX_TABLES):
            raise BadInput("tournament.no-such-table", table=table, limit=MAX_TABLES)
        closed = {*self.closed, table} - ({table} if is_open else set())
        tables = self.tables if table <= len(self.tables) else (*self.tables, game)
        return replace(self, tables=tables, closed=tuple(sorted(closed)))

    def applied_to(self, tournament: Tournament, game: str) -> Tournament:
        """One of its tournaments, with its tables and cabins. A ladder has its people too."""
        if tournament.format == "ladder":
            tournament = replace(
                tournament,
                entrants=tuple(self.roster),
                withdrawn=tuple(person for person, stay in self.roster.items() if stay.has_left),
                is_finished=self.is_closed,
            )
        usable = [] if self.is_closed or tournament.format == "ladder" else self.tables_for(game)
        after = replace(
            tournament.with_cabins(self.homes),
            tables=len(self.tables),
            closed=tuple(each for each in range(1, len(self.tables) + 1) if each not in usable),
            is_shared=True,
        )
        return called(after)


def natural_order(text: str) -> list[str]:
    """So that "Cabin 9" comes before "Cabin 10"."""
    return [
        each.zfill(40) if each.isdigit() else each for each in re.split(r"(\d+)", text.casefold())
    ]
