"""Ratings. They follow from the results alone, so that a correction reaches them too."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from openskill.models import PlackettLuce

from rumpus.tournaments.tournament import Bout, Entrant

FIRST_RATING = 1000

_MODEL = PlackettLuce()


@dataclass(frozen=True)
class Rating:
    mean: float = _MODEL.mu
    deviation: float = _MODEL.sigma
    wins: int = 0
    losses: int = 0

    @property
    def points(self) -> int:
        return round(FIRST_RATING * self.mean / _MODEL.mu)


Ratings = Mapping[Entrant, Rating]


def ratings_after(before: Ratings, results: Sequence[Bout]) -> Ratings:
    """The ratings after more results. Forfeits and walkovers say nothing about skill."""
    after = dict(before)
    for winner, loser in (bout.ranked for bout in results if not bout.is_forfeit):
        one, other = after.get(winner, Rating()), after.get(loser, Rating())
        (won,), (lost,) = _MODEL.rate(
            [[_MODEL.rating(each.mean, each.deviation)] for each in (one, other)]
        )
        after[winner] = Rating(won.mu, won.sigma, one.wins + 1, one.losses)
        after[loser] = Rating(lost.mu, lost.sigma, other.wins, other.losses + 1)
    return after
