"""A tournament's games that are scored on a phone or played on screen, and their results."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from rumpus.core.errors import BadInput, NotFound
from rumpus.core.match import Match
from rumpus.core.sides import SIDES, Side
from rumpus.games import game_named
from rumpus.service.matches.toss import toss_a_coin
from rumpus.service.sessions.views import summary_of
from rumpus.service.tournaments.changes import without_erased
from rumpus.service.tournaments.roles import require_scorer
from rumpus.service.visitor import Visitor
from rumpus.store.database import Database
from rumpus.store.listing import Listing, Seat
from rumpus.store.matches import MatchStore, NewMatch
from rumpus.store.tournaments import TournamentStore
from rumpus.tournaments import results
from rumpus.tournaments.results import bout_numbered
from rumpus.tournaments.tournament import Tournament

REPEAT_SECONDS = 20
"""No real game is over this soon after the one before it."""
A_MATCH = "a match"
"""The reporter of a result that a scored game, or one on screen, has counted by itself."""


class RecentResults:
    """Who last reported from each table, and when."""

    def __init__(self) -> None:
        self._latest: dict[tuple[str, int], tuple[str, float]] = {}

    def note(self, tournament_id: str, table: int, reporter: str) -> None:
        self._latest[tournament_id, table] = reporter, time.monotonic()

    def may_repeat(self, tournament_id: str, table: int, reporter: str) -> bool:
        """Whether somebody else reported from this table a moment ago."""
        earlier, then = self._latest.get((tournament_id, table), (reporter, 0))
        return earlier != reporter and time.monotonic() - then < REPEAT_SECONDS

    def is_from_a_match(self, tournament_id: str, table: int) -> bool:
        return self._latest.get((tournament_id, table), ("", 0))[0] == A_MATCH


class TournamentMatches:
    def __init__(self, database: Database, store: TournamentStore, recent: RecentResults) -> None:
        self._database, self._store, self._recent = database, store, recent
        self._matches = MatchStore(database)

    def open(
        self, tournament_id: str, number: int, visitor: Visitor, kind: str, first: Side | None
    ) -> str:
        """The bout's match, which is made afresh unless somebody has played in it."""
        with self._database.writing():
            stored = self._store.find(tournament_id)
            require_scorer(stored, visitor)
            bout = bout_numbered(stored.tournament, number)
            if bout.winner is not None:
                raise BadInput("service.has-result")
            if not set(bout.players).isdisjoint(stored.tournament.withdrawn):
                raise BadInput("service.withdrawn")
            begun = self._matches.find(bout.match) if bout.match else None
            is_alike = begun and begun.kind == kind and first in (None, begun.header["first"])
            if begun and (begun.action_count or is_alike):
                return begun.id
            starter, toss = (first, None) if first else toss_a_coin()
            fields = {**stored.house, "first": starter, "toss": toss}
            match = Match.begin(game_named(stored.game), fields)
            players = zip(SIDES, bout.players, strict=True)
            seats = {side: Seat(stored.names[each], person=each) for side, each in players}
            new = NewMatch(kind, match.record, seats, summary_of(match), tournament_id=stored.id)
            made = self._matches.create(new)
            self._store.revise(stored.id, lambda now: results.linked(now.tournament, number, made))
            return made

    @contextmanager
    def saving(self, match: Listing) -> Iterator[None]:
        """Makes one transaction of a write to a match and what it does to its tournament.

        It is refused if it changes a finished match whose result has been built on.
        """
        with self._database.writing():
            if match.tournament_id:
                self._apply(match.id, results.uncounted)
            yield
            if match.tournament_id:
                self._apply(match.id, partial(self._counted, match.tournament_id))

    def unlink(self, match: Listing) -> None:
        """Takes a match that is to be deleted off its tournament's pages."""
        if match.tournament_id:
            self._store.revise(
                match.tournament_id, lambda now: results.unlinked(now.tournament, match.id)
            )

    def caught_up(self, tournament: Tournament) -> Tournament:
        """Counts the games that ended while a wrong tap or a withdrawal stood in their way."""
        for bout in list(tournament.unfinished()):
            match = self._matches.find(bout.match) if bout.match else None
            if match and (winner := match.snapshot["winner"]):
                tournament = results.counted(tournament, match.id, SIDES.index(winner))
        return tournament

    def is_stray(self, match: Listing) -> bool:
        """Whether its tournament has moved on without it."""
        with suppress(NotFound):
            if match.tournament_id:
                tournament = self._store.find(match.tournament_id).tournament
                return not results.is_counting(tournament, match.id)
        return False

    def _counted(
        self, tournament_id: str, tournament: Tournament, match_id: str, winner: int
    ) -> Tournament:
        for table, key in tournament.calls.items():
            if tournament.bouts[key].match == match_id:
                self._recent.note(tournament_id, table, A_MATCH)
        return results.counted(tournament, match_id, winner)

    def _apply(self, match_id: str, change: Callable[[Tournament, str, int], Tournament]) -> None:
        """Changes a match's tournament by its winner as stored, if it has one."""
        match = self._matches.find(match_id)
        if match and match.tournament_id and (winner := match.snapshot["winner"]):
            index = SIDES.index(winner)
            self._store.revise(
                match.tournament_id,
                lambda now: without_erased(change(now.tournament, match_id, index), now.erased),
            )
