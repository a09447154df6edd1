"""The people and teams that have been on a roster."""

from collections.abc import Iterable

from sqlalchemy import insert, select, update

from rumpus.camp.campers import Camper
from rumpus.store.database import Database
from rumpus.store.schema import campers, events, people


class CamperStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def known(self) -> list[Camper]:
        """The oldest first, without those who have been erased."""
        columns = people.c.id, people.c.name, campers.c.roster_name, campers.c.cabin
        wanted = select(*columns).join(campers).where(campers.c.roster_name.is_not(None))
        with self._database.reading() as database:
            return [Camper(*row) for row in database.execute(wanted.order_by(people.c.id))]

    def enrol(self, entering: Iterable[Camper]) -> list[int]:
        """Stores those who are new, and returns everybody's id."""
        ids = []
        with self._database.writing() as database:
            for camper in entering:
                person = camper.id
                if person is None:
                    adding = insert(people).values(name=camper.name).returning(people.c.id)
                    person = database.execute(adding).scalar_one()
                    row = {"roster_name": camper.roster_name, "cabin": camper.cabin}
                    database.execute(insert(campers), {"person_id": person, **row})
                ids.append(person)
        return ids

    def rename(self, person: int, name: str) -> None:
        self._set(person, name, {"roster_name": name})

    def erase(self, person: int) -> None:
        """Their results stay, since other people's depend on them."""
        self._set(person, f"Erased player {person}", {"roster_name": None, "cabin": ""})
        self._database.empty_log()

    def _set(self, person: int, name: str, details: dict[str, str | None]) -> None:
        with self._database.writing() as database:
            database.execute(update(people).where(people.c.id == person).values(name=name))
            database.execute(update(campers).where(campers.c.person_id == person).values(details))
            database.execute(update(events).values(revision=events.c.revision + 1))
