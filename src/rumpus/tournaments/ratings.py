"""Ratings. They follow from the results alone, so that a correction reaches them too."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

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
Teams = Mapping[Entrant, Sequence[int]]
_NO_TEAMS: Teams = {}


def ratings_after(before: Ratings, results: Sequence[Bout], teams: Teams = _NO_TEAMS) -> Ratings:
    """The ratings after more results. Forfeits and walkovers say nothing about skill."""
    after = dict(before)
    for winner, loser in (bout.ranked for bout in results if not bout.is_forfeit):
        after |= _after_a_game(after, [winner], [loser])
        if winner in teams and loser in teams:
            after |= _after_a_game(after, teams[winner], teams[loser])
    return after


def _after_a_game(before: Ratings, *sides: Sequence[Entrant]) -> Ratings:
    """The winners come first. Members take turns, so the smaller side is filled with its mean."""
    size, lineups = max(map(len, sides)), []
    for side in sides:
        known = [before.get(each, Rating()) for each in side]
        typical = fmean(each.mean for each in known), fmean(each.deviation for each in known)
        figures = [(each.mean, each.deviation) for each in known] + [typical] * (size - len(side))
        lineups.append([_MODEL.rating(*each) for each in figures])
    after = {}
    for has_lost, (side, rated) in enumerate(zip(sides, _MODEL.rate(lineups), strict=True)):
        for person, now in zip(side, rated, strict=False):
            was = before.get(person, Rating())
            after[person] = Rating(
                now.mu, now.sigma, was.wins + 1 - has_lost, was.losses + has_lost
            )
    return after
