"""Renaming, merging and erasing the people who have been on a roster."""

from rumpus.core.errors import BadInput, NotFound
from rumpus.service.tournaments.changes import without_erased
from rumpus.store.campers import CamperStore
from rumpus.store.database import Database
from rumpus.store.scrubber import Scrubber
from rumpus.store.tournaments import StoredTournament, TournamentStore
from rumpus.tournaments import arrangements
from rumpus.tournaments.campers import Camper
from rumpus.tournaments.tournament import Tournament


class PeopleService:
    def __init__(
        self, database: Database, tournaments: TournamentStore, campers: CamperStore
    ) -> None:
        self._database, self._tournaments, self._campers = database, tournaments, campers
        self.scrubber = Scrubber(database)
        if campers.erased():  # The server may have stopped just after an erasure.
            self.scrubber.scrub()

    def find(self, person: int) -> Camper:
        found = next((each for each in self._campers.known() if each.id == person), None)
        if found is None:
            raise NotFound("service.no-such-person")
        return found

    def rename(self, person: int, name: str) -> None:
        with self._database.writing():
            camper = self.find(person)
            others = (each for each in self._campers.known() if each.id != person)
            if any(each.name.casefold() == name.casefold() for each in others):
                raise BadInput("service.name-taken", name=name)
            self._campers.rename(camper, name)
            for stored in self._tournaments.entered_by(person):
                self._tournaments.note_change(stored.id)

    def merge(self, person: int, other: int) -> None:
        """Makes two people one. All that `other` has played becomes `person`'s."""

        def as_one(stored: StoredTournament) -> Tournament:
            if person in stored.names:
                names = stored.names[person], stored.names[other]
                raise BadInput("service.both-entered", names=names, tournament=stored.name)
            return arrangements.with_person_replaced(stored.tournament, other, person)

        if person == other:
            raise BadInput("service.same-person")
        with self._database.writing():
            kept = self.find(person)
            merged = next((each for each in self._campers.known() if each.id == other), None)
            if merged is None:
                raise BadInput("service.other-gone")
            # Version 1.0.0 stored a team as a person with no cabin.
            if kept.is_team != merged.is_team and (kept.cabin or merged.cabin):
                raise BadInput("service.team-and-person")
            for stored in self._tournaments.entered_by(other):
                self._tournaments.revise(stored.id, as_one)
            self._campers.merge(kept, merged)

    def erase(self, person: int) -> None:
        """Erases a name, and withdraws them from any tournament that is on. It can be repeated."""
        with self._database.writing():
            if person not in self._campers.erased():
                self.find(person)
                for stored in self._tournaments.entered_by(person):
                    self._tournaments.revise(
                        stored.id, lambda now: without_erased(now.tournament, [person])
                    )
                    self._tournaments.note_change(stored.id)
                self._campers.erase(person)
        self.scrubber.scrub()
