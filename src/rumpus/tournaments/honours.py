"""What each child has to show for some tournaments, for their certificate."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from rumpus.tournaments.cup import PLACES, took_part
from rumpus.tournaments.tournament import Tournament


@dataclass(frozen=True)
class Honours:
    places: list[tuple[int, str]]
    """Each first, second and third, with its tournament's id. The best comes first."""
    games: int
    wins: int
    """Neither counts a forfeit."""


def honours_in(tournaments: Mapping[str, Tournament]) -> dict[int, Honours]:
    """For everybody who played a game. The tournaments are by their ids."""
    places, games, wins = defaultdict(list), Counter[int](), Counter[int]()
    for key, tournament in tournaments.items():
        for bout in tournament.results():
            if tournament.counts(bout) and not bout.is_forfeit:
                games.update(tournament.people_in(bout.players))
                wins.update(tournament.people_in(bout.ranked[:1]))
        for row in took_part(tournament):
            if row.place and row.place in PLACES:
                for person in tournament.people_in([row.entrant]):
                    places[person].append((row.place, key))
    return {each: Honours(sorted(places[each]), games[each], wins[each]) for each in games}
