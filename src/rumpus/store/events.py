"""Saves and finds tournaments, and who may score in them."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, delete, insert, select, update
from sqlalchemy.dialects.sqlite import insert as upsert

from rumpus.camp.formats import FORMATS
from rumpus.camp.tournament import Entrant, Tournament
from rumpus.core.errors import NotFound
from rumpus.store.database import Database
from rumpus.store.listing import Json, scorers_of
from rumpus.store.schema import events, matches, people, scorers

_TOURNAMENT = TypeAdapter(Tournament)
_NO_SUCH_EVENT = "There is no such tournament on this computer. It may have been deleted."


@dataclass(frozen=True)
class EventListing:
    id: str
    name: str
    game: str
    is_over: bool
    created_at: float


@dataclass(frozen=True)
class Event(EventListing):
    house: Json
    tournament: Tournament
    revision: int
    names: dict[Entrant, str]
    scorer_token: str
    scorers: frozenset[str]


class EventStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(
        self, event_id: str, name: str, game: str, house: Json, tournament: Tournament
    ) -> None:
        row = {"id": event_id, "name": name, "game": game, "house": house, "revision": 0}
        row |= {"scorer_token": _new_token(), "created_at": time.time()}
        with self._database.writing() as database:
            database.execute(insert(events), row | _state_of(tournament))

    def revise(self, event_id: str, change: Callable[[Event], Tournament]) -> None:
        """No other change comes between the reading and the writing."""
        with self._database.writing() as database:
            event = _event(database, event_id)
            if (tournament := change(event)) != event.tournament:
                _update(database, event_id, _state_of(tournament))

    def add_scorer(self, event_id: str, holder: str) -> None:
        row = {"event_id": event_id, "holder": holder}
        with self._database.writing() as database:
            database.execute(upsert(scorers).on_conflict_do_nothing(), row)

    def dismiss_scorers(self, event_id: str) -> None:
        with self._database.writing() as database:
            database.execute(delete(scorers).where(scorers.c.event_id == event_id))
            _update(database, event_id, {"scorer_token": _new_token()})

    def delete(self, event_id: str) -> None:
        """Its matches stay, as matches of their own."""
        its_own = matches.c.event_id == event_id
        with self._database.writing() as database:
            database.execute(update(matches).where(its_own).values(event_id=None))
            database.execute(delete(scorers).where(scorers.c.event_id == event_id))
            database.execute(delete(events).where(events.c.id == event_id))

    def find(self, event_id: str) -> Event:
        with self._database.reading() as database:
            return _event(database, event_id)

    def revision_of(self, event_id: str) -> int | None:
        with self._database.reading() as database:
            revision: int | None = database.scalar(
                select(events.c.revision).where(events.c.id == event_id)
            )
        return revision

    def listed(self) -> list[EventListing]:
        """The newest first."""
        columns = (events.c[name] for name in EventListing.__dataclass_fields__)
        newest_first = select(*columns).order_by(events.c.created_at.desc())
        with self._database.reading() as database:
            return [EventListing(*row) for row in database.execute(newest_first)]

    def tournaments_of(self, game: str) -> list[Tournament]:
        """The oldest first."""
        wanted = select(events.c.tournament).where(events.c.game == game)
        with self._database.reading() as database:
            stored = database.scalars(wanted.order_by(events.c.created_at))
            return [_TOURNAMENT.validate_python(each) for each in stored]


def _event(database: Connection, event_id: str) -> Event:
    row = database.execute(select(events).where(events.c.id == event_id)).one_or_none()
    if row is None:
        raise NotFound(_NO_SUCH_EVENT)
    tournament = _TOURNAMENT.validate_python(row.tournament)
    named = database.execute(select(people).where(people.c.id.in_(tournament.entrants)))
    names, scoring = {each.id: each.name for each in named}, scorers_of(database, event_id)
    return Event(**{**row._asdict(), "tournament": tournament}, names=names, scorers=scoring)


def _update(database: Connection, event_id: str, changes: dict[str, Any]) -> None:
    revised = update(events).where(events.c.id == event_id)
    database.execute(revised.values(revision=events.c.revision + 1, **changes))


def _state_of(tournament: Tournament) -> dict[str, Any]:
    is_over = FORMATS[tournament.format].champion(tournament) is not None
    return {"tournament": _TOURNAMENT.dump_python(tournament, mode="json"), "is_over": is_over}


def _new_token() -> str:
    return secrets.token_hex(12)
