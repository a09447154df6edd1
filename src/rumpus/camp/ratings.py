"""Ratings, worked out afresh from every result, so that a correction reaches them too."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from openskill.models import PlackettLuce, PlackettLuceRating

from rumpus.camp.tournament import Entrant, Tournament

FIRST_RATING = 1000


@dataclass(frozen=True)
class Rating:
    points: int = FIRST_RATING
    wins: int = 0
    losses: int = 0


def ratings_from(tournaments: Iterable[Tournament]) -> dict[Entrant, Rating]:
    """The oldest tournament comes first. Forfeits and walkovers say nothing about skill."""
    model = PlackettLuce()
    skills: dict[Entrant, PlackettLuceRating] = defaultdict(model.rating)
    wins, losses = Counter[Entrant](), Counter[Entrant]()
    for bout in (each for tournament in tournaments for each in tournament.results()):
        if (winner := bout.winner) and (loser := bout.loser) and not bout.is_forfeit:
            (skills[winner],), (skills[loser],) = model.rate([[skills[winner]], [skills[loser]]])
            wins[winner] += 1
            losses[loser] += 1
    return {
        entrant: Rating(round(FIRST_RATING * skill.mu / model.mu), wins[entrant], losses[entrant])
        for entrant, skill in skills.items()
    }
