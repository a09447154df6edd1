"""Everybody plays everybody."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from rumpus.tournaments.caching import RunningTotal
from rumpus.tournaments.formats.format import Format
from rumpus.tournaments.tournament import (
    Bout,
    Entrant,
    Pair,
    Pairing,
    Standing,
    Tournament,
    walkover,
)


class RoundRobin(Format):
    title = "Round robin"
    blurb = "Everybody plays everybody."
    tie_breaks = (
        "Most wins comes first. Ties go to wins between the tied players, then to games won less "
        "games lost, to fewer forfeits, to whoever beat the players with most wins, and to the "
        "higher seed. A tie that gets smaller starts again from the top. A forfeit or a walkover "
        "is a loss by the full score."
    )

    def pairings(self, tournament: Tournament, table: int) -> Iterator[Pairing]:
        return iter(_table_of(tournament).left.values())

    def standings(self, tournament: Tournament) -> list[Standing]:
        table = _table_of(tournament).extended(self.walkovers(tournament))
        beaten, seeds = table.beaten, {each: n for n, each in enumerate(tournament.entrants)}
        measures: list[_Measure] = [
            ("", lambda each, _: len(beaten[each])),
            ("By wins between them", lambda each, tied: len(beaten[each].intersection(tied))),
            ("By games won less lost", lambda each, _: table.margins[each]),
            ("By fewer forfeits", lambda each, _: -table.forfeits[each]),
            ("By whom they beat", lambda each, _: sum(len(beaten[one]) for one in beaten[each])),
            ("By seed", lambda each, _: -seeds[each]),
        ]
        rows = (
            Standing(each, place, len(beaten[each]), table.losses[each], "" if table.left else why)
            for place, (each, why) in enumerate(_ranked(list(beaten), measures), start=1)
        )
        return [*rows, *(Standing(each, None, 0, 0) for each in tournament.struck)]

    def walkovers(self, tournament: Tournament) -> list[Bout]:
        """Whoever withdraws loses the games that they had left, but not to another leaver."""
        beaten, gone = _table_of(tournament).beaten, set(tournament.withdrawn)
        return [
            walkover(each, leaver)
            for leaver in tournament.withdrawn
            if leaver in beaten
            for each in beaten
            if not (each in gone or each in beaten[leaver] or leaver in beaten[each])
        ]

    def bouts_left(self, tournament: Tournament) -> int:
        return len(_table_of(tournament).left)


_Measure = tuple[str, Callable[[Entrant, list[Entrant]], int]]
"""Its name, and a player's figure among those who are still tied. More is better."""


def _ranked(
    tied: list[Entrant], measures: list[_Measure], why: str = ""
) -> list[tuple[Entrant, str]]:
    """The players in order, each with the name of the measure that set it apart."""
    for name, measure in measures if len(tied) > 1 else ():
        figures = {each: -measure(each, tied) for each in tied}
        if len(set(figures.values())) > 1:
            groups = groupby(sorted(tied, key=figures.__getitem__), figures.__getitem__)
            return [row for _, equals in groups for row in _ranked(list(equals), measures, name)]
    return [(each, why) for each in tied]


@dataclass(frozen=True)
class _Table:
    """What the results add up to."""

    wins_needed: int
    left: dict[str, Pairing]
    """What is still to be played, in order."""
    beaten: dict[Entrant, frozenset[Entrant]]
    """For everybody whose games count."""
    losses: Counter[Entrant]
    margins: Counter[Entrant]
    forfeits: Counter[Entrant]

    def extended(self, results: Sequence[Bout]) -> "_Table":
        if not results:
            return self
        left, victims = self.left.copy(), defaultdict(list)
        losses, margins, forfeits = self.losses.copy(), self.margins.copy(), self.forfeits.copy()
        for bout in results:
            left.pop(bout.key, None)
            (winner, loser), (won, lost) = bout.ranked, bout.score(self.wins_needed)
            if winner in self.beaten and loser in self.beaten:
                victims[winner].append(loser)
                losses[loser] += 1
                forfeits[loser] += bout.is_forfeit
                margins[winner] += won - lost
                margins[loser] -= won - lost
        beaten = self.beaten | {each: self.beaten[each].union(victims[each]) for each in victims}
        return _Table(self.wins_needed, left, beaten, losses, margins, forfeits)


_TABLES = RunningTotal(_Table.extended)


def _table_of(tournament: Tournament) -> _Table:
    entrants, gone = tournament.entrants, frozenset(tournament.withdrawn)

    def blank() -> _Table:
        schedule = _schedule(entrants).items()
        left = {key: pairing for key, pairing in schedule if gone.isdisjoint(pairing.players)}
        beaten = {each: frozenset[Entrant]() for each in entrants if each not in tournament.struck}
        return _Table(tournament.wins_needed, left, beaten, Counter(), Counter(), Counter())

    key = entrants, gone, tournament.struck, tournament.wins_needed
    return _TABLES.of(tournament.results(), key, blank)


def key_for(players: Pair) -> str:
    return f"{players[0]}-{players[1]}"


@lru_cache(maxsize=8)
def _schedule(entrants: tuple[Entrant, ...]) -> dict[str, Pairing]:
    """Every pairing, by the circle method, which gives everybody a rest between games."""
    seeds: list[int | None] = [*range(len(entrants)), *[None] * (len(entrants) % 2)]
    pairings = []
    for _ in seeds[1:]:
        for one, another in zip(seeds[: len(seeds) // 2], reversed(seeds), strict=False):
            if one is not None and another is not None:
                first, second = (entrants[seed] for seed in sorted((one, another)))
                pairings.append(Pairing(key_for((first, second)), (first, second)))
        seeds.insert(1, seeds.pop())
    return {pairing.key: pairing for pairing in pairings}
