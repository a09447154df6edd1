"""The people and teams that have been on a roster."""

from collections import defaultdict
from collections.abc import Iterable

from sqlalchemy import Insert, delete, insert, select, update

from rumpus.store.database import Store
from rumpus.store.listing import Json
from rumpus.store.schema import aliases, campers, people, seats
from rumpus.tournaments.campers import Camper, RosterEntry


class CamperStore(Store):
    def known(self) -> list[Camper]:
        """Everybody who has not been erased, the oldest first."""
        wanted = select(*people.c, *campers.c["roster_name", "cabin", "is_team"]).join(campers)
        wanted = wanted.where(campers.c.roster_name.is_not(None)).order_by(people.c.id)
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

    def rename(self, camper: Camper, name: str) -> None:
        renaming = update(people).filter_by(id=camper.id).values(name=name)
        self._database.write(renaming, _aliasing(camper, [RosterEntry(camper.name, camper.cabin)]))

    def merge(self, kept: Camper, other: Camper) -> None:
        """Makes two campers one, who takes the other's seats and answers to their names."""
        details = {"cabin": kept.cabin or other.cabin, "is_team": kept.is_team or other.is_team}
        self._database.write(
            _aliasing(kept, [RosterEntry(other.name, other.cabin), *other.former_names]),
            update(campers).filter_by(person_id=kept.id).values(details),
            update(seats).filter_by(person_id=other.id).values(person_id=kept.id),
            *(delete(table).filter_by(person_id=other.id) for table in (aliases, campers)),
            delete(people).filter_by(id=other.id),
        )

    def erase(self, person: int) -> None:
        """Erases a camper's names. Their results stay, since other people's depend on them."""
        self._database.write(
            update(people).filter_by(id=person).values(name=f"Erased player {person}"),
            update(campers).filter_by(person_id=person).values(roster_name=None, cabin=""),
            delete(aliases).filter_by(person_id=person),
        )


def _aliasing(camper: Camper, names: Iterable[RosterEntry]) -> Insert:
    rows = [{"person_id": camper.id, "name": each.name, "cabin": each.cabin} for each in names]
    return insert(aliases).prefix_with("OR IGNORE").values(rows)
