"""Everybody plays everybody."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby

from rumpus.camp.tournament import Bout, Entrant, Pairing, Standing, Tournament


class RoundRobin:
    title = "Round robin"
    blurb = "Everybody plays everybody."
    tie_breaks = (
        "Most wins comes first. Ties go to wins between the tied players, then to games won less "
        "games lost, then to whoever beat the players with most wins, and then to the higher seed."
    )
    lives = 0

    def pairings(self, tournament: Tournament, table: int) -> Iterator[Pairing]:
        bouts, gone = tournament.bouts, set(tournament.withdrawn)
        for key, pairing in _schedule(tournament.entrants).items():
            if (key not in bouts or bouts[key].winner is None) and gone.isdisjoint(pairing.players):
                yield pairing

    def next_up(self, tournament: Tournament) -> Iterator[tuple[Entrant, ...]]:
        called, taken = set(tournament.calls.values()), set(tournament.away)
        for pairing in self.pairings(tournament, 1):
            if pairing.key not in called and taken.isdisjoint(pairing.players):
                taken.update(pairing.players)
                yield pairing.players

    def stale(self, tournament: Tournament) -> list[str]:
        return []

    def champion(self, tournament: Tournament) -> Entrant | None:
        is_on = tournament.calls or any(self.pairings(tournament, 1))
        return None if is_on else self.standings(tournament)[0].entrant

    def standings(self, tournament: Tournament) -> list[Standing]:
        beaten, margins = _beaten_by(tournament), Counter[Entrant]()
        for bout in tournament.results():
            margins[bout.players[0]] += bout.wins[0] - bout.wins[1]
            margins[bout.players[1]] += bout.wins[1] - bout.wins[0]
        measures: list[_Measure] = [
            ("", lambda each, _: each not in tournament.withdrawn),
            ("", lambda each, _: len(beaten[each])),
            ("wins between them", lambda each, tied: len(beaten[each].intersection(tied))),
            ("games won less lost", lambda each, _: margins[each]),
            ("whom they beat", lambda each, _: sum(len(beaten[one]) for one in beaten[each])),
            ("seed", lambda each, _: -tournament.entrants.index(each)),
        ]
        losses = Counter(loser for losers in beaten.values() for loser in losers)
        is_over = not any(self.pairings(tournament, 1))
        standings = []
        for place, (each, why) in enumerate(_ranked(list(tournament.entrants), measures), start=1):
            note = f"By {why}" if why and is_over else ""
            standings.append(Standing(each, place, len(beaten[each]), losses[each], note))
        return standings

    def stage(self, tournament: Tournament, bout: Bout) -> str:
        return f"Game {bout.number}"

    def bouts_left(self, tournament: Tournament) -> int:
        return sum(1 for _ in self.pairings(tournament, 1))

    def waves(self, tournament: Tournament) -> list[int]:
        return tournament.in_waves(self.bouts_left(tournament))


_Measure = tuple[str, Callable[[Entrant, list[Entrant]], int]]
"""Its name, and a player's figure among those who are still tied. More is better."""


def _ranked(tied: list[Entrant], measures: list[_Measure]) -> Iterator[tuple[Entrant, str]]:
    """Each with the name of the measure that set it apart."""
    (name, measure), *others = measures
    figures = {each: -measure(each, tied) for each in tied}
    for _, equals in groupby(sorted(tied, key=figures.__getitem__), figures.__getitem__):
        group = list(equals)
        yield from _ranked(group, others) if len(group) > 1 else [(group[0], name)]


def _beaten_by(tournament: Tournament) -> dict[Entrant, set[Entrant]]:
    """Whoever withdraws loses the games that they had left."""
    beaten: dict[Entrant, set[Entrant]] = {each: set() for each in tournament.entrants}
    for bout in tournament.results():
        if bout.winner and bout.loser:
            beaten[bout.winner].add(bout.loser)
    for gone in tournament.withdrawn:
        for each in beaten.keys() - beaten[gone] - set(tournament.withdrawn):
            beaten[each].add(gone)
    return beaten


@lru_cache(maxsize=8)
def _schedule(entrants: tuple[Entrant, ...]) -> dict[str, Pairing]:
    """The circle method: one seat stays put and the others go round, so everybody gets a rest."""
    seeds: list[int | None] = [*range(len(entrants)), *[None] * (len(entrants) % 2)]
    pairings = []
    for _ in seeds[1:]:
        for one, another in zip(seeds[: len(seeds) // 2], reversed(seeds), strict=False):
            if one is not None and another is not None:
                first, second = (entrants[seed] for seed in sorted((one, another)))
                pairings.append(Pairing(f"{first}-{second}", (first, second)))
        seeds.insert(1, seeds.pop())
    return {pairing.key: pairing for pairing in pairings}
