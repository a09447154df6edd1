"""Renaming, merging and erasing the people who have been on a roster."""

from collections.abc import Collection

from rumpus.core.errors import BadInput, NotFound
from rumpus.store.campers import CamperStore
from rumpus.store.database import Database
from rumpus.store.events import Event, EventStore
from rumpus.store.scrubber import Scrubber
from rumpus.tournaments import arrangements
from rumpus.tournaments.campers import Camper
from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.tournament import Entrant, Tournament


class People:
    def __init__(self, database: Database, events: EventStore, campers: CamperStore) -> None:
        self._database, self._events, self._campers = database, events, campers
        self.scrubber = Scrubber(database)
        if campers.erased():  # The server may have stopped just after an erasure.
            self.scrubber.scrub()

    def find(self, person: int) -> Camper:
        found = next((each for each in self._campers.known() if each.id == person), None)
        if found is None:
            raise NotFound("That person is not here. They may have been erased or merged.")
        return found

    def rename(self, person: int, name: str) -> None:
        with self._database.writing():
            camper = self.find(person)
            others = (each for each in self._campers.known() if each.id != person)
            if any(each.name.casefold() == name.casefold() for each in others):
                raise BadInput(
                    f"Somebody else is called {name}. Add an initial or a cabin. "
                    "If they are one person, merge them."
                )
            self._campers.rename(camper, name)
            for event in self._events.entered_by(person):
                self._events.note_change(event.id)

    def merge(self, person: int, other: int) -> None:
        """All that `other` has played becomes `person`'s."""

        def as_one(event: Event) -> Tournament:
            if person in event.names:
                raise BadInput(
                    f"{event.names[person]} and {event.names[other]} are both in {event.name}, "
                    "so they cannot be one person."
                )
            return arrangements.with_person_replaced(event.tournament, other, person)

        if person == other:
            raise BadInput("Pick somebody else.")
        with self._database.writing():
            kept = self.find(person)
            merged = next((each for each in self._campers.known() if each.id == other), None)
            if merged is None:
                raise BadInput("The other person is no longer here. They may be merged already.")
            # Version 1.0.0 stored a team as a person with no cabin.
            if kept.is_team != merged.is_team and (kept.cabin or merged.cabin):
                raise BadInput("One of those is a team, and the other is a person.")
            for event in self._events.entered_by(other):
                self._events.revise(event.id, as_one)
            self._campers.merge(kept, merged)

    def erase(self, person: int) -> None:
        """They withdraw from any tournament that is still on. A repeat does no harm."""
        with self._database.writing():
            if person not in self._campers.erased():
                self.find(person)
                for event in self._events.entered_by(person):
                    self._events.revise(
                        event.id, lambda now: without_erased(now.tournament, [person])
                    )
                    self._events.note_change(event.id)
                self._campers.erase(person)
        self.scrubber.scrub()


def without_erased(tournament: Tournament, erased: Collection[Entrant]) -> Tournament:
    """They withdraw, unless it is over. A correction or an undo may set it going again."""
    for person in set(erased).difference(tournament.withdrawn):
        if FORMATS[tournament.format].champion(tournament) is None:
            tournament = arrangements.with_presence(tournament, person, "withdrawn")
    return tournament
