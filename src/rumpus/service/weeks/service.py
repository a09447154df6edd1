"""Starts weeks, and makes every change to one."""

import hashlib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from rumpus.core.errors import BadInput
from rumpus.core.house import House
from rumpus.core.wording import say
from rumpus.service.people import PeopleService
from rumpus.service.tournaments.entries import NewTournament
from rumpus.service.tournaments.roles import require_open, require_token
from rumpus.service.tournaments.service import TournamentService
from rumpus.service.visitor import Visitor
from rumpus.service.weeks.arrivals import Arrival
from rumpus.store.weeks import StoredWeek, WeekStore
from rumpus.tournaments.arrangements import without_people
from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.teams import Team
from rumpus.tournaments.tournament import Tournament
from rumpus.tournaments.week import MAX_TOURNAMENTS, Attendance, CupPoints, Week


@dataclass(frozen=True)
class Field:
    """Who plays in one of the tournaments that start together."""

    new: NewTournament
    people: Sequence[int]
    teams: Sequence[Team] = ()


class WeekService:
    def __init__(self, tournaments: TournamentService, people: PeopleService) -> None:
        self._database, self._people = tournaments.database, people
        self._tournaments, self._entries = tournaments.store, tournaments.entries
        self._campers = tournaments.campers
        self.store = WeekStore(self._database, self._tournaments)

    def start(
        self,
        week_id: str,
        name: str,
        blank: Week,
        arrivals: Sequence[Arrival],
        houses: Sequence[House],
        scorers: Collection[str] = (),
    ) -> None:
        """Starts one with a ladder for each of these rules. A repeat does nothing."""
        with self._database.writing():
            if self.store.version_of(week_id) is None:
                self.store.create(week_id, name, blank.with_people(self._enrolled(arrivals)))
                for house in houses:
                    self._open_ladder(week_id, house)
                for device in scorers:
                    self.store.add_scorer(week_id, device)

    def start_tournaments(
        self, week_id: str, fields: Sequence[Field], answers: Mapping[str, str]
    ) -> None:
        """Starts some at once, and remembers the form's answers. A repeat does nothing."""
        ratings = self._entries.ratings_for(fields[0].new)
        with self._database.writing():
            stored = self.store.find(week_id)
            require_open(stored)
            if self._tournaments.version_of(fields[0].new.id) is not None:
                return
            if len(stored.tournaments) + len(fields) > MAX_TOURNAMENTS:
                raise BadInput("service.too-many-tournaments", limit=MAX_TOURNAMENTS)
            here = stored.week.present
            for each in fields:
                if not set(each.people) <= set(here):
                    raise BadInput("service.list-changed")
                cabins = {person: here[person].cabin for person in each.people}
                seeded = self._entries.seeded(each.new.blank, cabins, each.teams, ratings)
                drawn = FORMATS[seeded.format].drawn(replace(seeded, is_shared=True))
                self._entries.create(each.new, drawn, week_id)
            self._change(week_id, lambda week: replace(week, answers={**week.answers, **answers}))

    def admit(self, week_id: str, arrival: Arrival) -> int:
        """Puts a latecomer on the list and the ladders, and returns their id."""
        with self._database.writing():
            stays = self._enrolled([arrival])
            self._change(week_id, lambda week: week.with_people(stays))
        return min(stays)

    def set_cabin(self, week_id: str, people: Collection[int], cabin: str) -> None:
        """Their cup points go with them."""
        with self._database.writing():
            self._change_stays(week_id, people, lambda stay: replace(stay, cabin=cabin))
            self._people.move(dict.fromkeys(people, cabin))

    def set_division(self, week_id: str, people: Collection[int], division: str) -> None:
        """It holds for the tournaments that start from now on."""
        self._change_stays(week_id, people, lambda stay: replace(stay, division=division))

    def set_presence(self, week_id: str, people: Collection[int], has_left: bool) -> None:
        """Whoever goes home withdraws from what is on. Coming back is only to the ladders."""
        with self._database.writing():
            self._change_stays(week_id, people, lambda stay: replace(stay, has_left=has_left))
            stored = self.store.find(week_id)
            if not has_left and not stored.erased.isdisjoint(people):
                raise BadInput("service.erased")
            gone = stored.week.gone
            for each in stored.tournaments if has_left else ():
                self._tournaments.revise(each.id, lambda now: without_people(now.tournament, gone))

    def set_table(self, week_id: str, table: int, house: House, is_open: bool) -> None:
        """Opens, closes or adds one. The first for a game brings a ladder with these rules."""
        with self._database.writing():
            self._change(week_id, lambda week: week.with_table(table, house.game.name, is_open))
            if self.store.find(week_id).week.tables[table - 1] == house.game.name:
                self._open_ladder(week_id, house)

    def set_up(self, week_id: str, name: str, points: CupPoints) -> None:
        self._change(week_id, lambda week: replace(week, points=points), name=name)

    def set_closed(self, week_id: str, is_closed: bool) -> None:
        """Closing ends the ladders and stops the tables. Opening again loses nothing."""
        self.store.revise(week_id, lambda now: replace(now.week, is_closed=is_closed))

    def last_seen_in(self, week_id: str) -> set[int]:
        """Its people who are in no later week and in none that is open, and are not erased."""
        attendance, open_ids = self.store.attendance(), [each.id for each in self.store.open()]
        ids = list(attendance)
        others = ids[ids.index(week_id) + 1 :] + open_ids
        return attendance[week_id].difference(
            self._campers.erased(), *map(attendance.__getitem__, others)
        )

    def sign_up(self, week_id: str, visitor: Visitor, token: str) -> None:
        with self._database.writing():
            require_token(token, self.store.find(week_id).scorer_token)
            self.store.add_scorer(week_id, visitor.device)

    def _change(self, week_id: str, change: Callable[[Week], Week], **columns: str) -> None:
        def changed(stored: StoredWeek) -> Week:
            require_open(stored)
            return change(stored.week)

        self.store.revise(week_id, changed, **columns)

    def _change_stays(
        self, week_id: str, people: Collection[int], change: Callable[[Attendance], Attendance]
    ) -> None:
        def changed(week: Week) -> Week:
            if not people:
                raise BadInput("service.nobody-ticked")
            if not set(people) <= set(week.roster):
                raise BadInput("service.list-changed")
            return week.with_people({person: change(week.roster[person]) for person in people})

        self._change(week_id, changed)

    def _enrolled(self, arrivals: Sequence[Arrival]) -> dict[int, Attendance]:
        ids = self._campers.enrol(each.camper for each in arrivals)
        stays = {
            person: Attendance(each.entry.cabin, each.division)
            for person, each in zip(ids, arrivals, strict=True)
        }
        self._people.move({person: stay.cabin for person, stay in stays.items() if stay.cabin})
        return stays

    def _open_ladder(self, week_id: str, house: House) -> None:
        """Unless the week has one for that game."""
        game = house.game
        ladder_id = hashlib.blake2b(f"{week_id} {game.name}".encode(), digest_size=8).hexdigest()
        if self._tournaments.version_of(ladder_id) is None:
            name, blank = (
                say("service.ladder", game=game.presentation.title),
                Tournament("ladder", (), 0),
            )
            ladder = self.store.find(week_id).week.applied_to(blank, game.name)
            self._entries.create(NewTournament(ladder_id, name, house, blank), ladder, week_id)
            self._tournaments.note_change(ladder_id)
