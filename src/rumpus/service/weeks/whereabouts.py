"""When and where each child plays next."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from rumpus.service.tournaments.overview import Overview
from rumpus.service.tournaments.tables import TableGame
from rumpus.tournaments.planning import minutes_a_bout
from rumpus.tournaments.tournament import Entrant


@dataclass(frozen=True)
class Prospect:
    """Somebody's next game in one tournament."""

    overview: Overview
    kind: Literal["now", "lined up", "queued", "away", "still in"]
    minutes: float = math.inf
    """Roughly how long they have to wait."""
    table: int | None = None
    opponent: Entrant | None = None


def prospects_in(
    running: Sequence[Overview], tables: Mapping[int, Sequence[TableGame]]
) -> dict[int, list[Prospect]]:
    """For each person who has a game to come, the soonest first."""
    found = defaultdict(list)
    for overview in running:
        firsts: dict[Entrant, Prospect] = {}
        for entrant, prospect in _prospects(overview, tables):
            firsts.setdefault(entrant, prospect)
        for entrant, prospect in firsts.items():
            for person in overview.stored.tournament.people_in([entrant]):
                found[person].append(prospect)
    return {person: sorted(its, key=lambda x: x.minutes) for person, its in found.items()}


def _prospects(
    overview: Overview, tables: Mapping[int, Sequence[TableGame]]
) -> Iterator[tuple[Entrant, Prospect]]:
    """The more certain come first, and somebody may have several."""
    tournament = overview.stored.tournament
    for table, games in tables.items():
        wait = 0.0
        for game in games:
            if game.overview is overview:
                for one, another in (game.bout.players, game.bout.players[::-1]):
                    kind: Literal["now", "lined up"] = "now" if game.is_called else "lined up"
                    yield one, Prospect(overview, kind, wait, table, another)
            wait += minutes_a_bout(game.overview.stored.tournament)
    yield from ((each, Prospect(overview, "away", 0)) for each in tournament.away)
    queue = islice(overview.format.next_up(tournament), len(tournament.entrants))
    for ahead, players in enumerate(queue):
        wait = (ahead // max(len(tournament.calls), 1) + 1) * minutes_a_bout(tournament)
        for one in players:
            opponent = next((each for each in players if each != one), None)
            yield one, Prospect(overview, "queued", wait, opponent=opponent)
    for row in overview.standings if tournament.bracket else ():
        if row.place is None and row.entrant not in tournament.withdrawn:
            yield row.entrant, Prospect(overview, "still in")
    for pairing in () if tournament.bracket else _all_due(overview):
        yield from ((each, Prospect(overview, "still in")) for each in pairing)


def _all_due(overview: Overview) -> Iterator[tuple[Entrant, ...]]:
    """Enough of a round robin's pairings to name everybody who has one left."""
    tournament = overview.stored.tournament
    pairings = islice(overview.format.pairings(tournament, 1), 2 * len(tournament.entrants))
    return (each.players for each in pairings)
