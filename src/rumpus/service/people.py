"""Renaming, moving, merging and erasing the people who have been on a roster."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from rumpus.core.errors import BadInput, NotFound
from rumpus.store.campers import CamperStore
from rumpus.store.database import Database
from rumpus.store.scrubber import Scrubber
from rumpus.store.tournaments import StoredTournament, TournamentStore
from rumpus.store.weeks import StoredWeek, WeekStore
from rumpus.tournaments import arrangements
from rumpus.tournaments.campers import Camper, is_same_cabin, moved_to
from rumpus.tournaments.tournament import Tournament
from rumpus.tournaments.week import Week


class PeopleService:
    def __init__(
        self, database: Database, tournaments: TournamentStore, campers: CamperStore
    ) -> None:
        self._database, self._tournaments, self._campers = database, tournaments, campers
        self._weeks, self.scrubber = WeekStore(database, tournaments), Scrubber(database)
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
            self._campers.amend(camper, replace(camper, name=name))
            self._note_change([person])

    def move(self, cabins: Mapping[int, str]) -> None:
        """Notes the cabins that people are in now. Earlier weeks keep those that they had."""
        with self._database.writing():
            known = {each.id: each for each in self._campers.known()}
            movers = [
                x for x in cabins if x in known and not is_same_cabin(known[x].cabin, cabins[x])
            ]
            for person in movers:
                after = moved_to(cabins[person], known[person], known.values())
                self._campers.amend(known[person], after)
                known[person] = after
            self._note_change(movers)

    def merge(self, person: int, other: int) -> None:
        """Makes two people one. All that `other` has played becomes `person`'s."""

        def as_one(stored: StoredTournament) -> Tournament:
            is_twice = person in stored.names
            once = self._with_one_of(stored, person, other) if is_twice else stored.tournament
            return arrangements.with_person_replaced(once, other, person)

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
            for stored in self._tournaments.entered_by([other]):
                self._tournaments.revise(stored.id, as_one)
            for week in self._weeks.attended_by([other]):
                self._weeks.revise(
                    week.id, lambda now: now.week.with_person_replaced(other, person)
                )
            self._campers.merge(kept, merged)

    def erase(self, people: Collection[int]) -> None:
        """Erases names, and withdraws them from whatever is on. It can be repeated."""

        def without_them(stored: StoredTournament) -> Tournament:
            after, gone = stored.tournament, stored.erased | wanted
            after = after if stored.is_closed else arrangements.without_people(after, gone)
            # A week's cup goes on counting the nameless games for their cabin.
            cabins = {x: its for x, its in after.cabins.items() if stored.week_id or x not in gone}
            return replace(after, cabins=cabins)

        def gone_home(stored: StoredWeek) -> Week:
            stays = ((x, stay) for x, stay in stored.week.roster.items() if x in wanted)
            return stored.week.with_people({x: replace(stay, has_left=True) for x, stay in stays})

        with self._database.writing():
            wanted = set(people) - self._campers.erased()
            if not wanted <= {each.id for each in self._campers.known()}:
                raise NotFound("service.no-such-person")
            for stored in self._tournaments.entered_by(wanted):
                self._tournaments.revise(stored.id, without_them)
            for week in self._weeks.attended_by(wanted):
                if not week.is_closed:
                    self._weeks.revise(week.id, gone_home)
            self._note_change(wanted)
            for person in wanted:
                self._campers.erase(person)
        self.scrubber.scrub()

    def _with_one_of(self, stored: StoredTournament, *pair: int) -> Tournament:
        """Without whichever of two left before playing. A ladder can keep both."""
        tournament = stored.tournament
        details = {"names": [stored.names[each] for each in pair], "tournament": stored.name}
        if stored.format == "ladder":
            if any({*bout.players} == {*pair} for bout in tournament.results()):
                raise BadInput("service.have-met", **details)
            return tournament
        played = {x for bout in tournament.bouts.values() if any(bout.wins) for x in bout.players}
        entrants = {each: tournament.entrant_of(each) or each for each in pair}
        has_left = {*tournament.withdrawn, *self._gone_from(stored.week_id)}
        spare = [x for x, its in entrants.items() if its not in played and has_left & {x, its}]
        if not spare:
            raise BadInput("service.both-entered", **details)
        leaver, team = spare[-1], entrants[spare[-1]]
        if others := tuple(each for each in tournament.teams.get(team, ()) if each != leaver):
            after = replace(tournament, teams=tournament.teams | {team: others})
        else:
            after = arrangements.with_person_replaced(tournament, leaver, self._campers.stand_in())
        if team in stored.drawn:
            self._campers.set_members(team, after.teams[team])
        return after

    def _gone_from(self, week_id: str | None) -> set[int]:
        return self._weeks.find(week_id).week.gone if week_id else set()

    def _note_change(self, people: Collection[int]) -> None:
        for stored in self._tournaments.entered_by(people) if people else ():
            self._tournaments.note_change(stored.id)
