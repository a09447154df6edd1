"""How long each format would take."""

import math
from dataclasses import dataclass, replace
from itertools import zip_longest
from statistics import fmean

from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.tournament import MAX_LENGTH, FormatName, Tournament

GAMES_A_BOUT = {1: 1.0, 3: 2.5, 5: 4.125}
"""On average, between equals, for the best of each number."""


@dataclass(frozen=True)
class Day:
    """What one tournament, or one for each division, has to fit into."""

    sizes: tuple[int, ...]
    """The entrants in each of the tournaments that share it."""
    tables: int
    minutes: int
    minutes_a_game: float


@dataclass(frozen=True)
class Plan:
    """One way to play a day."""

    format: FormatName
    best_of: int
    minutes: int
    fits: bool


def plan_for(day: Day, blank: Tournament) -> Plan:
    """For a tournament that has its settings and nobody in it."""
    format = FORMATS[blank.format]
    minutes = minutes_left(*(format.drawn(sized(blank, size, day)) for size in day.sizes))
    return Plan(blank.format, blank.best_of, minutes, minutes <= day.minutes)


def sized(blank: Tournament, size: int, day: Day) -> Tournament:
    """With the day's tables, that many stand-ins, and as many bouts as fit its share of the day."""
    at_once = min(day.tables * size / sum(day.sizes), size // 2)
    turns = int(day.minutes / (day.minutes_a_game * GAMES_A_BOUT[blank.best_of]))
    # Winner stays on is never too short for everybody to have a go.
    length = min(max(int(turns * at_once), size - max(int(at_once), 1)), MAX_LENGTH)
    return replace(
        blank,
        entrants=tuple(range(1, size + 1)),
        tables=day.tables,
        length=length,
        minutes_a_game=day.minutes_a_game,
    )


def minutes_a_bout(tournament: Tournament) -> float:
    return tournament.minutes_a_game * GAMES_A_BOUT[tournament.best_of]


def minutes_left(*tournaments: Tournament) -> int:
    """Until the last of them is over, if they share their tables."""
    rounds = [FORMATS[each.format].waves(each) for each in tournaments]
    bouts = [sum(each) or 1 for each in rounds]
    pace = fmean(map(minutes_a_bout, tournaments), bouts)
    # A wave that fills the tables runs into the next, and a smaller one takes a turn.
    tables = max(len(tournaments[0].open_tables), 1)
    waves = (sum(each) for each in zip_longest(*rounds, fillvalue=0))
    turns = math.ceil(sum(max(wave, tables) for wave in waves if wave) / tables)
    return math.ceil(round(turns * pace, 6))
