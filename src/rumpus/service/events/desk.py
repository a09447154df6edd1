"""The tournament desk: it starts events, and every change to one goes through it."""

import random
import secrets
import threading
import zlib
from collections.abc import Sequence
from dataclasses import replace

from rumpus.camp import arrangements
from rumpus.camp.calling import begun
from rumpus.camp.campers import Camper, campers_for
from rumpus.camp.ratings import Rating, ratings_from
from rumpus.camp.results import bout_numbered
from rumpus.camp.roster.entries import Entry
from rumpus.camp.tournament import Bout, Entrant, Tournament
from rumpus.core.errors import BadInput, NotAllowed, NotFound, RumpusError
from rumpus.core.house import House
from rumpus.service.events.changes import Change, Report
from rumpus.service.events.echoes import Echoes
from rumpus.service.events.matches import EventMatches
from rumpus.service.events.roles import require_organiser, require_scorer
from rumpus.service.visitor import Visitor
from rumpus.store.campers import CamperStore
from rumpus.store.database import Database
from rumpus.store.events import Event, EventStore


class Unconfirmed(RumpusError):
    """A change would undo bouts that its maker has not been shown."""


class MayBeAnEcho(Unconfirmed):
    """Another phone has only just reported a game at the same table."""


def seal_of(cost: Sequence[Bout]) -> str:
    """Stands for what a preview showed, so that a result that has come in since is not lost."""
    return (
        f"{zlib.crc32(repr([(bout.number, bout.wins, bout.winner) for bout in cost]).encode()):x}"
    )


class Desk:
    def __init__(self, database: Database) -> None:
        self.events, self.campers = EventStore(database), CamperStore(database)
        self.echoes = Echoes()
        self.matches = EventMatches(database, self.events, self.echoes)
        self.matches.catch_up()
        self._enrolling = threading.Lock()
        """So that a double tap makes nobody twice."""

    def ratings(self, game_name: str) -> dict[Entrant, Rating]:
        return ratings_from(self.events.tournaments_of(game_name))

    def recognised(self, entries: Sequence[Entry]) -> list[Camper]:
        return campers_for(entries, self.campers.known())

    def start(
        self,
        event_id: str,
        name: str,
        house: House,
        entries: Sequence[Entry],
        blank: Tournament,
        by_rating: bool,
    ) -> None:
        """`blank` has the settings, and no entrants yet. A repeat does nothing."""
        with self._enrolling:
            if self.events.revision_of(event_id) is not None:
                return
            entrants = self.campers.enrol(self.recognised(entries))
            random.shuffle(entrants)
            if by_rating:
                ratings = self.ratings(house.game.name)
                entrants.sort(key=lambda each: -ratings.get(each, Rating()).points)
            tournament = begun(replace(blank, entrants=tuple(entrants)))
            self.events.create(event_id, name, house.game.name, dict(house.fields), tournament)

    def change(self, event_id: str, visitor: Visitor, change: Change, seal: str) -> None:
        def changed(event: Event) -> Tournament:
            require_scorer(event, visitor)
            if not visitor.is_host and not change.is_for_scorers(event.tournament):
                raise NotAllowed("Only the organiser can do that now.")
            cost = change.cost_in(event.tournament)
            if cost and seal != seal_of(cost):
                raise Unconfirmed
            after = change.applied_to(event.tournament)
            if isinstance(change, Report) and after != event.tournament:
                table = bout_numbered(after, change.bout).table
                if not seal and self.echoes.is_likely(event_id, table, visitor.device):
                    raise MayBeAnEcho
                self.echoes.note(event_id, table, visitor.device)
            return after

        self.events.revise(event_id, changed)

    def admit(self, event_id: str, visitor: Visitor, entry: Entry) -> None:
        require_organiser(visitor)
        with self._enrolling:
            event, (camper,) = self.events.find(event_id), self.recognised([entry])
            if camper.id in event.names:
                raise BadInput(f"{camper.name} is in already. For a second one, add an initial.")
            # Tried first with a stand-in, so that a refusal stores no name.
            arrangements.with_latecomer(event.tournament, max(event.names) + 1)
            (latecomer,) = self.campers.enrol([camper])
            self.events.revise(
                event_id, lambda now: arrangements.with_latecomer(now.tournament, latecomer)
            )

    def sign_up(self, event: Event, visitor: Visitor, token: str) -> None:
        if not (token.isascii() and secrets.compare_digest(token, event.scorer_token)):
            raise NotAllowed("That code for scorers no longer works. Ask the organiser for theirs.")
        self.events.add_scorer(event.id, visitor.device)

    def camper(self, person: int) -> Camper:
        found = next((each for each in self.campers.known() if each.id == person), None)
        if found is None:
            raise NotFound("That person is not on this computer. They may have been erased.")
        return found

    def rename(self, person: int, name: str) -> None:
        with self._enrolling:
            self.camper(person)
            others = (each for each in self.campers.known() if each.id != person)
            if any(each.name.casefold() == name.casefold() for each in others):
                raise BadInput(f"Somebody else is called {name}. Add an initial or a cabin.")
            self.campers.rename(person, name)

    def erase(self, person: int) -> None:
        """They withdraw from any tournament that is still on."""

        def without_them(event: Event) -> Tournament:
            if event.is_over or person not in event.names:
                return event.tournament
            return arrangements.with_presence(event.tournament, person, "withdrawn")

        self.camper(person)
        for event in self.events.listed():
            if not event.is_over:
                self.events.revise(event.id, without_them)
        self.campers.erase(person)
