"""A ladder: any two play when they like, and beating somebody new is worth most."""

from collections import Counter
from collections.abc import Iterator

from rumpus.tournaments.caching import cached_by_identity
from rumpus.tournaments.formats.format import Format
from rumpus.tournaments.tournament import Entrant, Pair, Pairing, Standing, Tournament

POINTS = 3, 2, 1
"""For the first wins over one opponent. Any more earn nothing."""


class Ladder(Format):
    title = "Ladder"
    blurb = "Pick anybody, and play."
    tie_breaks = (
        "Your first win over somebody is worth 3 points, your second 2, your third 1, and any more "
        "nothing. Ties go to whoever has beaten more people, then to fewer losses, and then to "
        "whoever got there first."
    )
    is_known_ahead = False

    def pairings(self, tournament: Tournament, table: int) -> Iterator[Pairing]:
        return iter(())

    def champion(self, tournament: Tournament) -> Entrant | None:
        is_over = tournament.is_finished and tournament.results()
        return self.standings(tournament)[0].entrant if is_over else None

    def standings(self, tournament: Tournament) -> list[Standing]:
        """Of those who have played."""
        return _standings(tournament)

    def bouts_left(self, tournament: Tournament) -> int:
        return 0


def people_beaten(tournament: Tournament) -> Counter[Entrant]:
    return Counter(winner for winner, _ in {bout.ranked for bout in tournament.results()})


@cached_by_identity
def _standings(tournament: Tournament) -> list[Standing]:
    wins, losses, points, reached = (Counter[Entrant]() for _ in range(4))
    over, beaten = Counter[Pair](), people_beaten(tournament)
    for number, bout in enumerate(tournament.results(), start=1):
        winner, loser = pair = bout.ranked
        if over[pair] < len(POINTS):
            points[winner] += POINTS[over[pair]]
            reached[winner] = number
        reached.setdefault(loser, number)
        over[pair] += 1
        wins[winner] += 1
        losses[loser] += 1
    ranked = sorted(reached, key=lambda x: (-points[x], -beaten[x], losses[x], reached[x]))
    return [
        Standing(each, place, wins[each], losses[each], points=points[each])
        for place, each in enumerate(ranked, start=1)
    ]
