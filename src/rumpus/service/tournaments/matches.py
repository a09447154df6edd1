"""A tournament's games that are scored on a phone or played on screen, and their results."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from rumpus.core.errors import BadInput, NotFound
from rumpus.core.match import Match
from rumpus.core.sides import SIDES, Side
from rumpus.games import game_named
from rumpus.service.matches.toss import toss_a_coin
from rumpus.service.matches.views import snapshot_of
from rumpus.service.people import without_erased
from rumpus.service.tournaments.echoes import A_MATCH, Echoes
from rumpus.service.tournaments.roles import require_scorer
from rumpus.service.visitor import Visitor
from rumpus.store.database import Database
from rumpus.store.events import EventStore
from rumpus.store.listing import Listing, Seat
from rumpus.store.matches import MatchStore
from rumpus.tournaments import linked_matches
from rumpus.tournaments.results import bout_numbered
from rumpus.tournaments.tournament import Tournament


class EventMatches:
    def __init__(self, database: Database, events: EventStore, echoes: Echoes) -> None:
        self._database, self._events, self._echoes = database, events, echoes
        self._matches = MatchStore(database)

    def open(
        self, event_id: str, number: int, visitor: Visitor, kind: str, first: Side | None
    ) -> str:
        """The bout's match, which is made afresh unless somebody has played in it."""
        with self._database.writing():
            event = self._events.find(event_id)
            require_scorer(event, visitor)
            bout = bout_numbered(event.tournament, number)
            if bout.winner is not None:
                raise BadInput("That game has its result already.")
            if not set(bout.players).isdisjoint(event.tournament.withdrawn):
                raise BadInput("One of those players has withdrawn.")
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
        """Runs a write to a match, in one transaction with what it does to its tournament.

        It is refused if it changes a finished match whose result has been built on.
        """
        if not match.event_id:
            write()
            return
        with self._database.writing():
            self._apply(match.id, linked_matches.uncounted)
            write()
            self._apply(match.id, partial(self._counted, match.event_id))

    def unlink(self, match: Listing) -> None:
        """Before it is deleted, so that its tournament's pages do not lead to it."""
        if match.event_id:
            self._events.revise(
                match.event_id, lambda now: linked_matches.unlinked(now.tournament, match.id)
            )

    def caught_up(self, tournament: Tournament) -> Tournament:
        """With the games that ended while a wrong tap or a withdrawal stood in their way."""
        for bout in list(tournament.unfinished()):
            match = self._matches.find(bout.match) if bout.match else None
            if match and (winner := match.snapshot["winner"]):
                tournament = linked_matches.counted(tournament, match.id, SIDES.index(winner))
        return tournament

    def is_stray(self, match: Listing) -> bool:
        """Whether its tournament has moved on without it."""
        with suppress(NotFound):
            if match.event_id:
                return not linked_matches.is_counting(
                    self._events.find(match.event_id).tournament, match.id
                )
        return False

    def _counted(
        self, event_id: str, tournament: Tournament, match_id: str, winner: int
    ) -> Tournament:
        for table, key in tournament.calls.items():
            if tournament.bouts[key].match == match_id:
                self._echoes.note(event_id, table, A_MATCH)
        return linked_matches.counted(tournament, match_id, winner)

    def _apply(self, match_id: str, change: Callable[[Tournament, str, int], Tournament]) -> None:
        """With the match's winner as it is stored, if it has one."""
        match = self._matches.find(match_id)
        if match and match.event_id and (winner := match.snapshot["winner"]):
            index = SIDES.index(winner)
            self._events.revise(
                match.event_id,
                lambda now: without_erased(change(now.tournament, match_id, index), now.erased),
            )
