"""Decides who plays at each table, now and next, for one tournament or several that share them."""

import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice

from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.tournament import Bout, Pairing, Slot, Tournament

LINED_UP = 2
"""The most games that wait for one table."""
_LOOK_AHEAD = 64
"""Of a tournament's pairings that could be played, how many are weighed."""


@dataclass(frozen=True, order=True)
class _Bid:
    """A pairing's claim to a table. The least is the strongest."""

    is_new: bool
    """One that was interrupted goes first, as does a winner who stays on."""
    tiredness: int
    is_lined_up_elsewhere: bool
    turn: float
    share: tuple[int, float]
    """The tables that its tournament has, and when that last had a result."""
    index: int
    pairing: Pairing = field(compare=False)


class Hall:
    """The tables, and everybody who is at one or lined up for one."""

    def __init__(self, tournaments: Sequence[Tournament]) -> None:
        self.tournaments, self._at_first = list(tournaments), tournaments
        self._tables = sorted({table for each in tournaments for table in each.open_tables})
        self._interrupted = [
            [bout.pairing for bout in each.unfinished() if not each.has_leaver(bout)]
            for each in tournaments
        ]
        self._tiredness = _tiredness_in(tournaments, len(self._tables))
        self._playing_at = {
            person: table
            for each in tournaments
            for table, key in each.calls.items()
            for person in each.people_in(each.bouts[key].players)
        }
        self._slots = sorted(
            ((slot, index) for index, each in enumerate(tournaments) for slot in _still_due(each)),
            key=lambda each: each[0].turn,
        )

    def fill(self) -> None:
        """Calls a game to every free table that can have one, and lines up the next."""
        free = [each for each in self._tables if each not in self._playing_at.values()]
        # So that none is given a game that waits for another free one.
        for table in sorted(free, key=lambda each: not self._lined_up_at(each)):
            self._drop_stranded_slots()
            if bid := self._best_bid(table, is_for_now=True):
                self._call(bid, table)
        self._drop_stranded_slots()
        for depth in range(LINED_UP):
            for table in self._tables_that_will_free():
                if len(self._lined_up_at(table)) == depth:
                    self._line_up(table)
        for index, each in enumerate(self.tournaments):
            lineup = tuple(slot for slot, owner in self._slots if owner == index)
            self.tournaments[index] = (
                each if lineup == each.lineup else replace(each, lineup=lineup)
            )

    def _call(self, bid: _Bid, table: int) -> None:
        tournament, pairing = self.tournaments[bid.index], bid.pairing
        if resumed := tournament.bouts.get(pairing.key):
            bout = replace(resumed, table=table)
        else:
            bout = Bout(tournament.bouts_called + 1, pairing, table)
        self._playing_at |= dict.fromkeys(tournament.people_in(pairing.players), table)
        self.tournaments[bid.index] = replace(
            tournament,
            bouts={**tournament.bouts, bout.key: bout},
            calls={**tournament.calls, table: bout.key},
            bouts_called=max(tournament.bouts_called, bout.number),
        )

    def _line_up(self, table: int) -> None:
        """Leaves the turn open if it is owed to a tournament that cannot yet say who will play."""
        bid = self._best_bid(table, is_for_now=False)
        if bid and FORMATS[self.tournaments[bid.index].format].is_known_ahead:
            turn = self._slots[-1][0].turn + 1 if self._slots else 0
            self._slots.append((Slot(bid.pairing, table, turn), bid.index))

    def _tables_that_will_free(self) -> list[int]:
        """The busy ones, unless a winner may stay on there."""
        steady = (each for each in self.tournaments if FORMATS[each.format].is_known_ahead)
        return sorted(table for each in steady for table in each.calls)

    def _lined_up_at(self, table: int) -> list[tuple[Slot, int]]:
        return [(slot, index) for slot, index in self._slots if slot.table == table]

    def _people_in(self, pairing: Pairing, index: int) -> list[int]:
        return self.tournaments[index].people_in(pairing.players)

    def _drop_stranded_slots(self) -> None:
        """Drops those that have been called, or whose people have been called somewhere else."""
        self._slots = [
            (slot, index)
            for slot, index in self._slots
            if slot.pairing.key not in self.tournaments[index].calls.values()
            and all(
                self._playing_at.get(person, slot.table) == slot.table
                for person in self._people_in(slot.pairing, index)
            )
        ]

    def _best_bid(self, table: int, is_for_now: bool) -> _Bid | None:
        waiting_at = {
            person: slot.table
            for slot, index in self._slots
            for person in self._people_in(slot.pairing, index)
        }
        elsewhere = {person for person, there in waiting_at.items() if there != table}
        busy, tiredness = set(self._playing_at), self._tiredness
        if not is_for_now:
            # Those at this table can follow on, but only if nobody else is left.
            here = {x for x, there in (waiting_at | self._playing_at).items() if there == table}
            busy = (busy | elsewhere) - here
            tiredness = tiredness | dict.fromkeys(here, len(self._tables) + 1)

        def bids_from(index: int, tournament: Tournament) -> Iterator[_Bid]:
            own = [slot for slot, owner in self._slots if owner == index]
            turns = {slot.pairing: slot.turn for slot in own if slot.table == table}
            spoken_for = {
                *tournament.calls.values(),
                *(x.pairing.key for x in own if not is_for_now),
            }
            latest = tournament.results()[-1].finished_at if tournament.results() else None
            share = len(tournament.calls) + (0 if is_for_now else len(own)), latest or 0
            playable = self._playable(index, table, busy, list(turns))
            for pairing in islice((x for x in playable if x.key not in spoken_for), _LOOK_AHEAD):
                people = tournament.people_in(pairing.players)
                bid = _Bid(
                    pairing.key not in tournament.bouts and not (is_for_now and pairing.after),
                    max(tiredness.get(each, 0) for each in people),
                    not elsewhere.isdisjoint(people),
                    turns.get(pairing, math.inf),
                    share,
                    index,
                    pairing,
                )
                yield bid
                if not (bid.is_new and (bid.tiredness or bid.is_lined_up_elsewhere)):
                    return  # Nothing further down its list can be stronger.

        entered = (each for each in enumerate(self.tournaments) if table in each[1].open_tables)
        return min((bid for each in entered for bid in bids_from(*each)), default=None)

    def _playable(
        self, index: int, table: int, busy: set[int], lined_up: list[Pairing]
    ) -> Iterator[Pairing]:
        """A tournament's pairings whose people are free, in the order that it wants them."""
        tournament = self.tournaments[index]
        teams = (team for team, members in tournament.teams.items() if not busy.isdisjoint(members))
        absent = {*busy, *teams, *tournament.away, *tournament.withdrawn}
        format = FORMATS[tournament.format]
        if format.is_known_ahead:
            # Its pairings are cached for the value that it had at first.
            due = chain(
                self._interrupted[index], lined_up, format.pairings(self._at_first[index], table)
            )
            return (each for each in due if absent.isdisjoint(each.players))
        others = set(self._playing_at.values()).difference(tournament.calls)
        seen = replace(tournament, away=tuple(absent), closed=(*tournament.closed, *others))
        return islice((x for x in format.pairings(seen, table) if absent.isdisjoint(x.players)), 1)


def _tiredness_in(tournaments: Sequence[Tournament], games: int) -> dict[int, int]:
    """For the people in the last few games to end, a number that is higher the later that was."""
    latest = heapq.merge(
        *(
            [
                (bout.finished_at or 0, each.people_in(bout.players))
                for bout in each.results()[-games:]
            ]
            for each in tournaments
            if games and each.open_tables
        ),
        key=lambda each: each[0],
    )
    numbered = enumerate(list(latest)[-games:], start=1)
    return {person: number for number, (_, people) in numbered for person in people}


def _still_due(tournament: Tournament) -> list[Slot]:
    absent = {*tournament.away, *tournament.withdrawn}
    slots = [
        slot
        for slot in tournament.lineup
        if slot.table in tournament.open_tables and absent.isdisjoint(slot.pairing.players)
    ]
    missing = {slot.pairing for slot in slots}
    for pairing in FORMATS[tournament.format].pairings(tournament, 1) if slots else ():
        missing.discard(pairing)
        if not missing:
            break
    return [slot for slot in slots if slot.pairing not in missing]
