"""A tournament's games that are scored on a phone or played on screen, and their results."""

import threading
from collections.abc import Callable
from contextlib import suppress

from rumpus.camp import linked_matches
from rumpus.camp.results import bout_numbered
from rumpus.camp.tournament import Tournament
from rumpus.core.errors import BadInput, NotFound
from rumpus.core.match import Match
from rumpus.core.sides import SIDES, Side
from rumpus.games import game_named
from rumpus.service.events.echoes import Echoes
from rumpus.service.events.roles import require_scorer
from rumpus.service.toss import toss_a_coin
from rumpus.service.views import snapshot_of
from rumpus.service.visitor import Visitor
from rumpus.store.database import Database
from rumpus.store.events import EventStore
from rumpus.store.listing import Listing, Seat
from rumpus.store.matches import MatchStore


class EventMatches:
    def __init__(self, database: Database, events: EventStore, echoes: Echoes) -> None:
        self._database, self._events, self._echoes = database, events, echoes
        self._matches = MatchStore(database)
        self._opening = threading.Lock()

    def open(
        self, event_id: str, number: int, visitor: Visitor, kind: str, first: Side | None
    ) -> str:
        """The bout's match, which is made afresh unless somebody has played in it."""
        with self._opening:
            event = self._events.find(event_id)
            require_scorer(event, visitor)
            bout = bout_numbered(event.tournament, number)
            if bout.winner is not None:
                raise BadInput("That game has its result already.")
            begun = self._matches.find(bout.match) if bout.match else None
            is_alike = begun and begun.kind == kind and first in (None, begun.header["first"])
            if begun and (begun.action_count or is_alike):
                return begun.id
            starter, toss = (first, None) if first else toss_a_coin()
            fields = {**event.house, "first": starter, "toss": toss}
            match = Match.begin(game_named(event.game), fields)
            players = zip(SIDES, bout.players, strict=True)
            seats = {side: Seat(event.names[each], person=each) for side, each in players}
            snapshot = snapshot_of(match.game, match.position.state)
            made = self._matches.create(kind, match.record, seats, snapshot, event_id=event_id)
            self._events.revise(
                event_id, lambda now: linked_matches.linked(now.tournament, number, made)
            )
            return made

    def save(self, match: Listing, write: Callable[[], None]) -> None:
        """Runs a write to a match, in one transaction with what it does to its tournament."""
        with self._database.writing():
            if match.event_id and (before := self._matches.find(match.id)):
                self.take_back(before, before.snapshot["winner"])
            write()
            if match.event_id and (after := self._matches.find(match.id)):
                self.count(after, after.snapshot["winner"])

    def count(self, match: Listing, winner: Side | None) -> None:
        def counted(tournament: Tournament, match_id: str, index: int) -> Tournament:
            for bout in tournament.unfinished():
                if bout.match == match_id:
                    self._echoes.note(match.event_id or "", bout.table, match_id)
            return linked_matches.counted(tournament, match_id, index)

        self._apply(counted, match, winner)

    def is_stray(self, match: Listing) -> bool:
        """Whether its tournament has moved on without it."""
        with suppress(NotFound):
            if match.event_id:
                return not linked_matches.is_counting(
                    self._events.find(match.event_id).tournament, match.id
                )
        return False

    def take_back(self, match: Listing, winner: Side | None) -> None:
        """Before a finished match is changed. Raises if the tournament has built on its result."""
        self._apply(linked_matches.uncounted, match, winner)

    def catch_up(self) -> None:
        """A game may have ended just as the server stopped, or while a wrong tap stood."""
        running = (self._events.find(each.id) for each in self._events.listed() if not each.is_over)
        for bout in (bout for event in running for bout in event.tournament.unfinished()):
            if bout.match and (match := self._matches.find(bout.match)):
                self.count(match, match.snapshot["winner"])

    def _apply(
        self,
        change: Callable[[Tournament, str, int], Tournament],
        match: Listing,
        winner: Side | None,
    ) -> None:
        if match.event_id and winner:
            index = SIDES.index(winner)
            with suppress(NotFound):
                self._events.revise(
                    match.event_id, lambda now: change(now.tournament, match.id, index)
                )
