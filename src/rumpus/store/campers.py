"""The people and teams that have been on a roster."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, Insert, delete, insert, select, update

from rumpus.store.database import Store
from rumpus.store.listing import Json
from rumpus.store.schema import aliases, campers, members, people, seats
from rumpus.tournaments.campers import Camper, RosterEntry, name_while_in
from rumpus.tournaments.teams import team_name

DRAWN = ""
"""The roster name of a team that was drawn."""


class CamperStore(Store):
    def known(self) -> list[Camper]:
        """Everybody who has been on a roster and has not been erased, the oldest first."""
        wanted = select(*people.c, *campers.c["roster_name", "cabin", "is_team"]).join(campers)
        wanted = wanted.where(campers.c.roster_name != DRAWN).order_by(people.c.id)
        other_names = defaultdict(list)
        with self._database.reading() as database:
            for person, name, cabin in database.execute(select(aliases)):
                other_names[person].append(RosterEntry(name, cabin))
            return [
                Camper(person, name, roster_name, cabin, is_team, tuple(other_names[person]))
                for person, name, roster_name, cabin, is_team in database.execute(wanted)
            ]

    def erased(self) -> set[int]:
        wanted = select(campers.c.person_id).where(campers.c.roster_name.is_(None))
        return {person for (person,) in self._database.read(wanted)}

    def enrol(self, entering: Iterable[Camper]) -> list[int]:
        """Stores those who are new, and returns everybody's id."""
        ids = []
        with self._database.writing() as database:
            for camper in entering:
                person = camper.id
                if person is None:
                    adding = insert(people).values(name=camper.name).returning(people.c.id)
                    person = database.execute(adding).scalar_one()
                    row: Json = {"roster_name": camper.roster_name, "cabin": camper.cabin}
                    row |= {"person_id": person, "is_team": camper.is_team}
                    database.execute(insert(campers), row)
                ids.append(person)
        return ids

    def draw_team(self, people_in_it: Sequence[int]) -> int:
        """Stores a team that is named after its members, and returns its id."""
        with self._database.writing():
            (team,) = self.enrol([Camper(None, "", DRAWN, "", is_team=True)])
            self.set_members(team, people_in_it)
        return team

    def stand_in(self) -> int:
        """Stores a nobody, for the place in a draw of somebody who was entered twice."""
        with self._database.writing() as database:
            (person,) = self.enrol([Camper(None, "Entered twice", DRAWN, "")])
            database.execute(update(campers).filter_by(person_id=person).values(roster_name=None))
        return person

    def set_members(self, team: int, people_in_it: Sequence[int]) -> None:
        rows = [{"position": n, "person_id": each} for n, each in enumerate(people_in_it)]
        with self._database.writing() as database:
            database.execute(delete(members).filter_by(team_id=team))
            database.execute(insert(members).values(team_id=team), rows)
            self._rename_teams_of(people_in_it)

    def amend(self, camper: Camper, after: Camper) -> None:
        """Gives them another name or cabin. A roster with the old ones still finds them."""
        old = [RosterEntry(each, camper.cabin) for each in (camper.name, camper.roster_name)]
        with self._database.writing() as database:
            database.execute(_aliasing(camper, old))
            database.execute(update(people).filter_by(id=camper.id).values(name=after.name))
            database.execute(
                update(campers).filter_by(person_id=camper.id).values(cabin=after.cabin)
            )
            if after.cabin == camper.cabin:
                self._rename_teams_of([camper.id])

    def merge(self, kept: Camper, other: Camper) -> None:
        """Makes two campers one, who takes the other's seats and answers to their names."""
        details = {"cabin": kept.cabin or other.cabin, "is_team": kept.is_team or other.is_team}
        theirs = (update(table).filter_by(person_id=other.id) for table in (seats, members))
        with self._database.writing():
            self._database.write(
                _aliasing(kept, [RosterEntry(other.name, other.cabin), *other.former_names]),
                update(campers).filter_by(person_id=kept.id).values(details),
                *(each.values(person_id=kept.id) for each in theirs),
                *(delete(table).filter_by(person_id=other.id) for table in (aliases, campers)),
                delete(people).filter_by(id=other.id),
            )
            self._rename_teams_of([kept.id])

    def erase(self, person: int) -> None:
        """Erases a camper's names. Their results stay, since other people's depend on them."""
        with self._database.writing():
            self._database.write(
                update(people).filter_by(id=person).values(name=f"Erased player {person}"),
                update(campers).filter_by(person_id=person).values(roster_name=None, cabin=""),
                delete(aliases).filter_by(person_id=person),
            )
            self._rename_teams_of([person])

    def _rename_teams_of(self, anybody: Collection[int | None]) -> None:
        teams = select(members.c.team_id).where(members.c.person_id.in_(anybody))
        listed = select(members.c.team_id, people.c.name).where(people.c.id == members.c.person_id)
        names = defaultdict(list)
        with self._database.writing() as database:
            wanted = listed.where(members.c.team_id.in_(teams)).order_by(members.c.position)
            for team, name in database.execute(wanted):
                names[team].append(name)
            for team, its in names.items():
                database.execute(update(people).filter_by(id=team).values(name=team_name(its)))


@dataclass(frozen=True)
class Named:
    """Some people and teams, as pages show them."""

    names: dict[int, str]
    erased: frozenset[int]
    drawn: frozenset[int]
    """The teams that are named after their members."""


def named(database: Connection, ids: Collection[int], cabins: Mapping[int, str]) -> Named:
    """`cabins` has those that they were in at the time."""
    wanted = select(*people.c, *campers.c["roster_name", "cabin"]).outerjoin(campers)
    rows = database.execute(wanted.where(people.c.id.in_(ids))).all()
    return Named(
        {x: name_while_in(cabins.get(x, ""), name, cabin or "") for x, name, _, cabin in rows},
        frozenset(person for person, _, listed, _ in rows if listed is None),
        frozenset(person for person, _, listed, _ in rows if listed == DRAWN),
    )


def _aliasing(camper: Camper, names: Iterable[RosterEntry]) -> Insert:
    rows = [{"person_id": camper.id, "name": each.name, "cabin": each.cabin} for each in names]
    return insert(aliases).prefix_with("OR IGNORE").values(rows)
