"""Who is in a tournament: those that it starts with, and its latecomers."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from rumpus.core.errors import BadInput
from rumpus.core.house import House
from rumpus.core.record import checked_name
from rumpus.service.tournaments.ratings import RatingCache
from rumpus.service.tournaments.roles import require_open
from rumpus.store.campers import CamperStore
from rumpus.store.database import Database
from rumpus.store.tournaments import StoredTournament, TournamentStore
from rumpus.store.weeks import WeekStore
from rumpus.tournaments import arrangements
from rumpus.tournaments.campers import (
    Camper,
    RosterEntry,
    campers_for,
    given_name_first,
    namesakes_of,
)
from rumpus.tournaments.ratings import Rating, Ratings
from rumpus.tournaments.scheduling import begun
from rumpus.tournaments.teams import JOINER, Team
from rumpus.tournaments.tournament import Tournament
from rumpus.tournaments.week import Week


@dataclass(frozen=True)
class NewTournament:
    id: str
    name: str
    house: House
    blank: Tournament
    """It has the settings, and no entrants."""
    by_rating: bool = False


class Entries:
    def __init__(self, database: Database, store: TournamentStore, ratings: RatingCache) -> None:
        self._database, self._store, self._ratings = database, store, ratings
        self._campers, self._weeks = CamperStore(database), WeekStore(database, store)

    def recognised(self, entries: Sequence[RosterEntry], are_teams: bool) -> list[Camper]:
        return campers_for(entries, self._campers.known(), are_teams)

    def ratings_for(self, new: NewTournament) -> Ratings:
        """What it is seeded by. Ask before writing, since they may take a while."""
        return self._ratings.of(new.house.game.name) if new.by_rating else {}

    def start(
        self, new: NewTournament, entries: Sequence[RosterEntry], teams: Sequence[Team] = ()
    ) -> None:
        """Starts one from a roster, whose entries the teams count from 0. A repeat does nothing."""
        ratings = self.ratings_for(new)
        with self._database.writing():
            if self._store.version_of(new.id) is None:
                campers = self.recognised(entries, new.blank.is_for_teams and not teams)
                ids = self._campers.enrol(campers)
                found = zip(ids, entries, campers, strict=True)
                cabins = {each: entry.cabin or camper.cabin for each, entry, camper in found}
                teams = [replace(x, members=tuple(ids[n] for n in x.members)) for x in teams]
                self.create(new, begun(self.seeded(new.blank, cabins, teams, ratings)))

    def seeded(
        self, blank: Tournament, cabins: Mapping[int, str], teams: Sequence[Team], ratings: Ratings
    ) -> Tournament:
        """With these teams, which it stores, or else with the people in `cabins`."""
        members = {self._stored(each): each.members for each in teams}
        entrants = list(members or cabins)
        random.shuffle(entrants)
        entrants.sort(
            key=lambda x: -fmean(ratings.get(each, Rating()).points for each in members.get(x, [x]))
        )
        return replace(blank, entrants=tuple(entrants), teams=members).with_cabins(cabins)

    def create(
        self, new: NewTournament, tournament: Tournament, week_id: str | None = None
    ) -> None:
        game, fields = new.house.game.name, dict(new.house.fields)
        self._store.create(new.id, new.name, game, fields, tournament, week_id)

    def admit(self, tournament_id: str, typed: str) -> None:
        """Adds a latecomer. Among teams one name joins a team, and several make a new one."""

        def joined(stored: StoredTournament) -> Tournament:
            require_open(stored)
            tournament = stored.tournament
            week = self._weeks.find(stored.week_id).week if stored.week_id else None
            has_members = bool(stored.drawn or (week and tournament.teams))
            is_team = tournament.is_for_teams and not has_members
            names = typed.split(JOINER) if has_members else [typed]
            people = dict(self._latecomer(each, stored, week, is_team) for each in names)
            if has_members and len(people) == 1:
                return self._with_member(stored, *people.popitem())
            entrant = self._campers.draw_team(list(people)) if has_members else min(people)
            teams = tournament.teams | ({entrant: tuple(people)} if has_members else {})
            alone = replace(tournament, entrants=(entrant,), teams=teams).with_cabins(people)
            entered = replace(tournament, teams=teams, cabins=tournament.cabins | alone.cabins)
            return arrangements.with_latecomer(entered, entrant)

        self._store.revise(tournament_id, joined)

    def _latecomer(
        self, name: str, stored: StoredTournament, week: Week | None, is_team: bool
    ) -> tuple[int, str]:
        """The id and the cabin of whoever has this name. In a week they have to be on its list."""
        entry, known = RosterEntry(given_name_first(checked_name(name))), self._campers.known()
        here = week.present if week else None
        known = [each for each in known if here is None or each.id in here]
        if len(alike := namesakes_of(entry, known, is_team)) > 1:
            raise BadInput("service.which-namesake", names=[each.name for each in alike])
        if week and not alike:
            raise BadInput("tournament.not-on-list", name=entry.name)
        (camper,) = campers_for([entry], known, is_team)
        if camper.id in stored.names:
            raise BadInput("service.in-already", name=camper.name)
        (person,) = self._campers.enrol([camper])
        return person, week.roster[person].cabin if week else camper.cabin

    def _with_member(self, stored: StoredTournament, person: int, cabin: str) -> Tournament:
        tournament = stored.tournament
        team = arrangements.team_for(tournament, cabin)
        members = *tournament.teams[team], person
        if team in stored.drawn:
            self._campers.set_members(team, members)
        cabins = {x: its for x, its in tournament.cabins.items() if x != team or its == cabin}
        cabins |= {person: cabin} if cabin else {}
        return replace(tournament, teams=tournament.teams | {team: members}, cabins=cabins)

    def _stored(self, team: Team) -> int:
        """A whole cabin is the same team each time."""
        if team.cabin:
            return self._campers.enrol(self.recognised([RosterEntry(team.cabin)], True))[0]
        return self._campers.draw_team(team.members)
