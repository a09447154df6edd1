"""Renaming, merging and erasing the people who have been on a roster."""

import threading
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field

from rumpus.core.errors import BadInput, NotFound
from rumpus.store.campers import CamperStore
from rumpus.store.database import Database
from rumpus.store.scrubber import Scrubber
from rumpus.store.tournaments import StoredTournament, TournamentStore
from rumpus.tournaments import arrangements
from rumpus.tournaments.caching import RunningTotal
from rumpus.tournaments.campers import Camper
from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.ratings import Rating, Ratings, ratings_after
from rumpus.tournaments.tournament import Entrant, Tournament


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
            for stored in self._tournaments.entered_by(person):
                self._tournaments.note_change(stored.id)

    def merge(self, person: int, other: int) -> None:
        """All that `other` has played becomes `person`'s."""

        def as_one(stored: StoredTournament) -> Tournament:
            if person in stored.names:
                raise BadInput(
                    f"{stored.names[person]} and {stored.names[other]} are both in {stored.name}, "
                    "so they cannot be one person."
                )
            return arrangements.with_person_replaced(stored.tournament, other, person)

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
            for stored in self._tournaments.entered_by(other):
                self._tournaments.revise(stored.id, as_one)
            self._campers.merge(kept, merged)

    def erase(self, person: int) -> None:
        """They withdraw from any tournament that is still on. A repeat does no harm."""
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


def without_erased(tournament: Tournament, erased: Collection[Entrant]) -> Tournament:
    """They withdraw, unless it is over. A correction or an undo may set it going again."""
    for person in set(erased).difference(tournament.withdrawn):
        if FORMATS[tournament.format].champion(tournament) is None:
            tournament = arrangements.with_presence(tournament, person, "withdrawn")
    return tournament


@dataclass
class _History:
    """One game's tournaments, the oldest first."""

    stamps: list[tuple[str, str]] = field(default_factory=list)
    replaced: list[dict[Entrant, Rating | None]] = field(default_factory=list)
    """The ratings that each one changed, as it found them."""
    ratings: Ratings = field(default_factory=dict)

    def take_back_last(self) -> None:
        self.stamps.pop()
        earlier = {**self.ratings, **self.replaced.pop()}
        self.ratings = {person: rating for person, rating in earlier.items() if rating}

    def add(self, stamped: tuple[str, str], after: Ratings, players: set[Entrant]) -> None:
        self.stamps.append(stamped)
        self.replaced.append({each: self.ratings.get(each) for each in players})
        self.ratings = after


class RatingCache:
    def __init__(self, tournaments: TournamentStore) -> None:
        self._tournaments, self._one_at_a_time = tournaments, threading.Lock()
        self._histories = defaultdict[str, _History](_History)
        self._totals = RunningTotal(ratings_after)

    def of(self, game_name: str) -> Ratings:
        with self._one_at_a_time:
            history, stamps = self._histories[game_name], self._tournaments.stamps_of(game_name)
            while history.stamps != stamps[: len(history.stamps)]:
                history.take_back_last()
            for stamped in stamps[len(history.stamps) :]:
                self._add(history, stamped)
            return history.ratings

    def _add(self, history: _History, stamped: tuple[str, str]) -> None:
        results = self._tournaments.results_of(*stamped)
        # So that a long tournament carries on from its last result, while those before it stand.
        start = stamped[0], hash(tuple(history.stamps))
        after = self._totals.of(results, start, lambda: history.ratings)
        history.add(stamped, after, {each for bout in results for each in bout.players})
