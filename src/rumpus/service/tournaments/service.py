"""Makes every change to a tournament."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from rumpus.core.errors import BadInput, NotAllowed
from rumpus.service.tournaments.changes import Change, ReportAhead, SetPresence, Win
from rumpus.service.tournaments.entries import Entries
from rumpus.service.tournaments.matches import TournamentMatches
from rumpus.service.tournaments.ratings import RatingCache
from rumpus.service.tournaments.recent_results import RecentResults
from rumpus.service.tournaments.roles import require_scorer, require_token
from rumpus.service.visitor import Visitor
from rumpus.store.campers import CamperStore
from rumpus.store.column_mappings import ColumnMappingStore
from rumpus.store.database import Database
from rumpus.store.tournaments import StoredTournament, TournamentStore
from rumpus.tournaments.arrangements import without_people
from rumpus.tournaments.results import latest_scored
from rumpus.tournaments.tournament import Bout, Tournament


class Unconfirmed(Exception):
    """A change would undo bouts that its maker has not been shown."""


@dataclass(frozen=True)
class Sending:
    """How a change came."""

    seal: str = ""
    """Stands for what its maker was asked about, if anything."""
    request_id: str = ""
    """With one it is made once, even if it is corrected between two sendings."""
    waited: int = 0
    """The seconds for which it was kept on a phone."""


def seal_of(cost: Sequence[Bout]) -> str:
    """Stands for what a preview showed, so that a result that has come in since is not lost."""
    shown = [(bout.number, bout.wins, bout.winner) for bout in cost]
    return f"{zlib.crc32(repr(shown).encode()):x}"


class TournamentService:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.store, self.campers = TournamentStore(database), CamperStore(database)
        self.column_mappings = ColumnMappingStore(database)
        self.recent_results, self.ratings = RecentResults(), RatingCache(self.store)
        self.entries = Entries(database, self.store, self.ratings)
        self.matches = TournamentMatches(database, self.store, self.recent_results)
        self._mend_older_data()

    def _mend_older_data(self) -> None:
        """Mends a database of version 1.0.0, which names no champions and may not count a game."""
        self.store.name_champions()
        for stored in self.store.running():
            self.store.revise(stored.id, lambda now: self.matches.caught_up(now.tournament))

    def change(self, tournament_id: str, visitor: Visitor, change: Change, how: Sending) -> None:
        def changed(stored: StoredTournament) -> Tournament:
            require_scorer(stored, visitor)
            if not visitor.is_host and not change.is_for_scorers(stored.tournament):
                raise NotAllowed("service.organiser-only-now")
            if isinstance(change, SetPresence) and change.is_a_return_of(stored.erased):
                raise BadInput("service.erased")
            cost = change.cost_in(stored.tournament)
            if cost and how.seal != seal_of(cost):
                raise Unconfirmed
            after = change.applied_to(stored.tournament)
            if not isinstance(change, Win):
                return self.matches.caught_up(without_people(after, stored.erased))
            if after is not stored.tournament:
                report = stored, latest_scored(after, stored.tournament), visitor.device, how.waited
                # A phone that reports ahead has had no news that could have misled its scorer.
                if not (how.seal or isinstance(change, ReportAhead)):
                    self.recent_results.require_no_repeat(*report)
                self.recent_results.note(*report)
            return after

        with self.database.writing():
            if not self.store.has_taken(tournament_id, how.request_id):
                self.store.revise(tournament_id, changed)
                self.store.note_request(tournament_id, how.request_id)

    def sign_up(self, tournament_id: str, visitor: Visitor, token: str) -> None:
        with self.database.writing():
            require_token(token, self.store.find(tournament_id).scorer_token)
            self.store.add_scorer(tournament_id, visitor.device)
