"""Saves and finds weeks of camp."""

import time
from collections.abc import Callable, Collection
from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from rumpus.core.errors import NotFound
from rumpus.store.campers import Named, named
from rumpus.store.database import Database
from rumpus.store.listing import Json
from rumpus.store.schema import week_scorers, weeks
from rumpus.store.tournaments import StoredTournament, TournamentStore, Version, new_token
from rumpus.tournaments.week import Week

_WEEK = TypeAdapter(Week)


@dataclass(frozen=True)
class WeekListing:
    """What a list shows of a week."""

    id: str
    name: str
    is_closed: bool
    created_at: float


@dataclass(frozen=True)
class StoredWeek(WeekListing, Version, Named):
    """A week with its people's names, and its ladders and tournaments, the oldest first."""

    scorer_token: str
    week: Week
    tournaments: list[StoredTournament]


class WeekStore:
    def __init__(self, database: Database, tournaments: TournamentStore) -> None:
        self._database, self._tournaments = database, tournaments

    def create(self, week_id: str, name: str, week: Week) -> None:
        row = {"id": week_id, "name": name, "revision": 0, "scorer_token": new_token()}
        self._database.write(
            insert(weeks).values(row | _columns(week) | {"created_at": time.time()})
        )

    def revise(self, week_id: str, change: Callable[[StoredWeek], Week], **columns: str) -> None:
        """Changes a week, and gives each of its tournaments its tables and its cabins."""
        with self._database.writing():
            stored = self.find(week_id)
            week = change(stored)
            values = _columns(week) | columns | {"revision": weeks.c.revision + 1}
            self._database.write(update(weeks).filter_by(id=week_id).values(values))
            for each in stored.tournaments:
                self._tournaments.revise(
                    each.id, lambda now: week.applied_to(now.tournament, now.game), False
                )
                self._tournaments.note_change(each.id)
            self._tournaments.fill_tables(week_id)

    def add_scorer(self, week_id: str, holder: str) -> None:
        row = {"week_id": week_id, "holder": holder}
        self._database.write(insert(week_scorers).prefix_with("OR IGNORE").values(row))

    def dismiss_scorers(self, week_id: str) -> None:
        with self._database.writing() as database:
            database.execute(delete(week_scorers).filter_by(week_id=week_id))
            self.revise(week_id, lambda now: now.week, scorer_token=new_token())

    def delete(self, week_id: str) -> None:
        """Deletes a week with its tournaments. Its people stay."""
        with self._database.writing() as database:
            for each in self._tournaments.of_week(week_id):
                self._tournaments.delete(each.id)
            database.execute(delete(week_scorers).filter_by(week_id=week_id))
            database.execute(delete(weeks).filter_by(id=week_id))

    def find(self, week_id: str) -> StoredWeek:
        with self._database.reading() as database:
            row = database.execute(select(weeks).filter_by(id=week_id)).one_or_none()
            if row is None:
                raise NotFound("store.no-such-week")
            week, scorers = _WEEK.validate_python(row.week), _scorers_of(database, week_id)
            columns: Json = row._asdict() | {"week": week}
            return StoredWeek(
                **columns,
                **vars(named(database, week.roster, week.homes)),
                stamp="",
                scorers=scorers,
                tournaments=self._tournaments.all_in(database, week_id, scorers),
            )

    def version_of(self, week_id: str) -> Version | None:
        wanted = select(*weeks.c["revision", "is_closed"]).filter_by(id=week_id)
        with self._database.reading() as database:
            row = database.execute(wanted).one_or_none()
            scorers = _scorers_of(database, week_id)
        return None if row is None else Version(row.revision, "", row.is_closed, scorers)

    def listed(self, *conditions: ColumnElement[bool]) -> list[WeekListing]:
        """The weeks that meet all the conditions, the newest first."""
        wanted = select(*weeks.c["id", "name", "is_closed", "created_at"]).where(*conditions)
        newest_first = wanted.order_by(weeks.c.created_at.desc())
        return [WeekListing(*row) for row in self._database.read(newest_first)]

    def open(self) -> list[WeekListing]:
        return self.listed(~weeks.c.is_closed)

    def attended_by(self, anybody: Collection[int]) -> list[WeekListing]:
        roster = func.json_each(weeks.c.week, "$.roster").table_valued("key")
        return self.listed(select(roster).where(roster.c.key.in_(map(str, anybody))).exists())

    def attendance(self) -> dict[str, set[int]]:
        """Each week's people, by its id, the oldest first."""
        wanted = select(weeks.c.id, weeks.c.week["roster"]).order_by(weeks.c.created_at)
        return {week_id: set(map(int, roster)) for week_id, roster in self._database.read(wanted)}


def _columns(week: Week) -> Json:
    return {"week": _WEEK.dump_python(week, mode="json"), "is_closed": week.is_closed}


def _scorers_of(database: Connection, week_id: str) -> frozenset[str]:
    return frozenset(database.scalars(select(week_scorers.c.holder).filter_by(week_id=week_id)))
