"""Starts tournaments, and makes every change to one."""

import random
import secrets
import zlib
from collections.abc import Sequence
from dataclasses import replace

from rumpus.core.errors import BadInput, NotAllowed
from rumpus.core.house import House
from rumpus.service.tournaments.changes import Change, Report, SetPresence, without_erased
from rumpus.service.tournaments.matches import RecentResults, TournamentMatches
from rumpus.service.tournaments.ratings import RatingCache
from rumpus.service.tournaments.roles import require_organiser, require_scorer
from rumpus.service.visitor import Visitor
from rumpus.store.campers import CamperStore
from rumpus.store.column_mappings import ColumnMappingStore
from rumpus.store.database import Database
from rumpus.store.tournaments import StoredTournament, TournamentStore
from rumpus.tournaments import arrangements
from rumpus.tournaments.campers import Camper, RosterEntry, campers_for, namesakes_of
from rumpus.tournaments.ratings import Rating
from rumpus.tournaments.results import bout_numbered
from rumpus.tournaments.scheduling import begun
from rumpus.tournaments.tournament import Bout, Tournament


class Unconfirmed(Exception):
    """A change would undo bouts that its maker has not been shown."""


class MayBeARepeat(Unconfirmed):
    """A game at the same table has only just had its result, from another phone or its score."""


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
        self.matches = TournamentMatches(database, self.store, self.recent_results)
        self._mend_older_data()

    def _mend_older_data(self) -> None:
        """Mends a database of version 1.0.0, which names no champions and may not count a game."""
        self.store.name_champions()
        for stored in self.store.running():
            self.store.revise(stored.id, lambda now: self.matches.caught_up(now.tournament))

    def recognised(self, entries: Sequence[RosterEntry], are_teams: bool) -> list[Camper]:
        return campers_for(entries, self.campers.known(), are_teams)

    def start(
        self,
        tournament_id: str,
        name: str,
        house: House,
        entries: Sequence[RosterEntry],
        blank: Tournament,
        by_rating: bool,
    ) -> None:
        """Starts one from `blank`, which has settings and no entrants. A repeat does nothing."""
        ratings = self.ratings.of(house.game.name) if by_rating else {}
        with self.database.writing():
            if self.store.version_of(tournament_id) is not None:
                return
            entrants = self.campers.enrol(self.recognised(entries, blank.is_for_teams))
            random.shuffle(entrants)
            entrants.sort(key=lambda each: -ratings.get(each, Rating()).points)
            tournament = begun(replace(blank, entrants=tuple(entrants)))
            self.store.create(tournament_id, name, house.game.name, dict(house.fields), tournament)

    def change(
        self, tournament_id: str, visitor: Visitor, change: Change, seal: str, request_id: str = ""
    ) -> None:
        """Makes a change. With a `request_id` it is made once, even if it is corrected between."""

        def changed(stored: StoredTournament) -> Tournament:
            require_scorer(stored, visitor)
            if not visitor.is_host and not change.is_for_scorers(stored.tournament):
                raise NotAllowed("service.organiser-only-now")
            if isinstance(change, SetPresence) and change.is_a_return_of(stored.erased):
                raise BadInput("service.erased")
            cost = change.cost_in(stored.tournament)
            if cost and seal != seal_of(cost):
                raise Unconfirmed
            after = change.applied_to(stored.tournament)
            if not isinstance(change, Report):
                return self.matches.caught_up(without_erased(after, stored.erased))
            if after is not stored.tournament:
                table, device = bout_numbered(after, change.bout).table, visitor.device
                if not seal and self.recent_results.may_repeat(tournament_id, table, device):
                    raise MayBeARepeat
                self.recent_results.note(tournament_id, table, device)
            return after

        with self.database.writing():
            if not self.store.has_taken(tournament_id, request_id):
                self.store.revise(tournament_id, changed)
                self.store.note_request(tournament_id, request_id)

    def admit(self, tournament_id: str, visitor: Visitor, entry: RosterEntry) -> None:
        def joined(stored: StoredTournament) -> Tournament:
            is_team = stored.tournament.is_for_teams
            if len(alike := namesakes_of(entry, self.campers.known(), is_team)) > 1:
                raise BadInput("service.which-namesake", names=[each.name for each in alike])
            (camper,) = self.recognised([entry], is_team)
            if camper.id in stored.names:
                raise BadInput("service.in-already", name=camper.name)
            return arrangements.with_latecomer(stored.tournament, *self.campers.enrol([camper]))

        require_organiser(visitor)
        self.store.revise(tournament_id, joined)

    def sign_up(self, tournament_id: str, visitor: Visitor, token: str) -> None:
        with self.database.writing():
            stored = self.store.find(tournament_id)
            if not (token.isascii() and secrets.compare_digest(token, stored.scorer_token)):
                raise NotAllowed("service.old-scorer-token")
            self.store.add_scorer(tournament_id, visitor.device)
