"""What is on at a table, and what is lined up for it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rumpus.service.tournaments.overview import Overview
from rumpus.tournaments.tournament import Bout


@dataclass(frozen=True)
class TableGame:
    overview: Overview
    bout: Bout
    is_called: bool
    """One that is only lined up has no number of its own yet."""


def games_at(table: int, overviews: Sequence[Overview]) -> list[TableGame]:
    """The game that is being played there, and then those that wait for it, in their order."""
    now, waiting = [], []
    for overview in overviews:
        tournament = overview.stored.tournament
        if bout := tournament.bout_at(table):
            now.append(TableGame(overview, bout, is_called=True))
        for slot in (each for each in tournament.lineup if each.table == table):
            bout = tournament.bouts.get(slot.pairing.key) or Bout(-1, slot.pairing, table)
            waiting.append((slot.turn, TableGame(overview, bout, is_called=False)))
    return now and now + [game for _, game in sorted(waiting, key=lambda each: each[0])]
