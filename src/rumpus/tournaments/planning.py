"""How long each format would take."""

import math
from dataclasses import dataclass

from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.scheduling import drawn
from rumpus.tournaments.tournament import MAX_LENGTH, FormatName, Tournament

GAMES_A_BOUT = {1: 1.0, 3: 2.5, 5: 4.125}
"""On average, between equals, for the best of each number."""


@dataclass(frozen=True)
class Day:
    """What a tournament has to fit into."""

    entrants: int
    tables: int
    minutes: int
    minutes_a_game: float


@dataclass(frozen=True)
class Plan:
    """One way to play a day."""

    format: FormatName
    best_of: int
    bouts: int
    minutes: int
    fits: bool


def plan_for(day: Day, format: FormatName, best_of: int) -> Plan:
    blank = Tournament(
        format,
        tuple(range(1, day.entrants + 1)),
        day.tables,
        best_of,
        length=winner_stays_length(day, best_of),
        minutes_a_game=day.minutes_a_game,
    )
    waves = FORMATS[format].waves(drawn(blank))
    minutes = _minutes_for(waves, blank)
    return Plan(format, best_of, sum(waves), minutes, minutes <= day.minutes)


def minutes_left(tournament: Tournament) -> int:
    return _minutes_for(FORMATS[tournament.format].waves(tournament), tournament)


def winner_stays_length(day: Day, best_of: int) -> int:
    """As many bouts as fit, but enough for everybody to have a go."""
    at_once = min(day.tables, day.entrants // 2)
    turns = int(day.minutes / (day.minutes_a_game * GAMES_A_BOUT[best_of]))
    return min(max(turns * at_once, day.entrants - at_once), MAX_LENGTH)


def _minutes_for(waves: list[int], tournament: Tournament) -> int:
    """Their minutes. A wave that fills the tables runs into the next; a smaller takes a turn."""
    tables = max(len(tournament.open_tables), 1)
    turns = math.ceil(sum(max(wave, tables) for wave in waves if wave) / tables)
    return math.ceil(turns * tournament.minutes_a_game * GAMES_A_BOUT[tournament.best_of])
