"""The cabin cup. It follows from a week's results alone, so that a correction reaches it too."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.formats.ladder import people_beaten
from rumpus.tournaments.tournament import Standing, Tournament
from rumpus.tournaments.week import Week, natural_order

Reason = Literal["first", "second", "third", "win", "taking_part"]
"""Each is a field of `CupPoints`."""
PLACES: dict[int | None, Reason] = {1: "first", 2: "second", 3: "third"}


@dataclass(frozen=True)
class Award:
    """Points that one child has earned in one tournament, for one reason."""

    person: int
    tournament: str
    reason: Reason
    times: int
    points: int


@dataclass(frozen=True)
class CabinStanding:
    cabin: str
    place: int
    campers: int
    score: Fraction
    awards: list[Award]

    def points(self, *reasons: Reason) -> int:
        """For these reasons, or else for all."""
        return sum(each.points for each in self.awards if each.reason in reasons or not reasons)


def cup_standings(week: Week, tournaments: Mapping[str, Tournament]) -> list[CabinStanding]:
    """Cabins with the same score share a place. The tournaments are by their ids."""
    sizes, awards = Counter(each.cabin for each in week.roster.values()), defaultdict(list)
    for key, tournament in tournaments.items():
        for person, reason, times in _deeds_in(tournament):
            if points := times * getattr(week.points, reason):
                awards[week.roster[person].cabin].append(Award(person, key, reason, times, points))
    scores = {
        cabin: Fraction(
            sum(each.points for each in awards[cabin]),
            sizes[cabin] if week.points.is_per_camper else 1,
        )
        for cabin in week.cabins
    }
    return [
        CabinStanding(
            cabin,
            1 + sum(other > scores[cabin] for other in scores.values()),
            sizes[cabin],
            scores[cabin],
            awards[cabin],
        )
        for cabin in sorted(scores, key=lambda each: (-scores[each], natural_order(each)))
    ]


def took_part(tournament: Tournament) -> list[Standing]:
    """The standings of those who played a game, with no places until it is over."""
    format = FORMATS[tournament.format]
    played = (bout for bout in tournament.results() if tournament.counts(bout))
    players = {each for bout in played if not bout.is_forfeit for each in bout.players}
    is_over = format.champion(tournament) is not None
    rows = (row for row in format.standings(tournament) if row.entrant in players)
    return [row if is_over else replace(row, place=None) for row in rows]


def _deeds_in(tournament: Tournament) -> Iterator[tuple[int, Reason, int]]:
    """On a ladder, only the first win over each person counts."""
    beaten = people_beaten(tournament) if tournament.format == "ladder" else None
    for row in took_part(tournament):
        for person in tournament.people_in([row.entrant]):
            if row.place in PLACES:
                yield person, PLACES[row.place], 1
            yield person, "win", row.wins if beaten is None else beaten[row.entrant]
            yield person, "taking_part", 1
