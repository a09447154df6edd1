"""Saves and finds matches. It holds records as data, and knows no game."""

import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, insert, select, update

from rumpus.core.sides import Side
from rumpus.store.database import open_database, transaction
from rumpus.store.schema import actions, matches, people, seats

Json = dict[str, Any]


@dataclass(frozen=True)
class Seat:
    name: str
    level: str | None = None
    """The computer's level, or None for a person."""


@dataclass(frozen=True)
class Listing:
    """A match without its actions."""

    id: str
    game: str
    header: Json
    seats: Mapping[Side, Seat]
    snapshot: Json

    @property
    def names(self) -> dict[Side, str]:
        return {side: seat.name for side, seat in self.seats.items()}


@dataclass(frozen=True)
class StoredMatch:
    listing: Listing
    record: Json
    request_ids: set[str]


class MatchStore:
    def __init__(self, folder: Path) -> None:
        self._engine = open_database(folder)

    def close(self) -> None:
        self._engine.dispose()

    def create(self, header: Json, seating: Mapping[Side, Seat], snapshot: Json) -> str:
        """Returns the new match's id, which cannot be guessed."""
        match_id = secrets.token_hex(8)
        unnamed = {field: value for field, value in header.items() if field != "names"}
        row = {"id": match_id, "game": header["game"], "header": unnamed}
        with transaction(self._engine) as database:
            database.execute(insert(matches), row | _progress(0, snapshot))
            for side, seat in seating.items():
                added = insert(people).values(name=seat.name).returning(people.c.id)
                person = database.execute(added).scalar_one()
                seated = {"side": side, "person_id": person, "level": seat.level}
                database.execute(insert(seats), {"match_id": match_id, **seated})
        return match_id

    def append(
        self, match_id: str, number: int, action: Json, request_id: str | None, snapshot: Json
    ) -> None:
        """Returns once action `number`, counting from 1, is on the disk."""
        row = {"match_id": match_id, "number": number, "request_id": request_id, "action": action}
        with transaction(self._engine) as database:
            database.execute(insert(actions), row)
            this_match = update(matches).where(matches.c.id == match_id)
            database.execute(this_match.values(_progress(number, snapshot)))

    def find(self, match_id: str) -> Listing | None:
        with transaction(self._engine) as database:
            return _find(database, match_id)

    def load(self, match_id: str) -> StoredMatch | None:
        played = select(actions).where(actions.c.match_id == match_id).order_by(actions.c.number)
        with transaction(self._engine) as database:
            listing, rows = _find(database, match_id), database.execute(played).all()
        if listing is None:
            return None
        record = {**listing.header, "names": listing.names, "actions": [row.action for row in rows]}
        return StoredMatch(listing, record, {row.request_id for row in rows if row.request_id})

    def unfinished(self, limit: int) -> list[Listing]:
        """Matches that have begun and not ended, the latest played first."""
        under_way = select(matches).where(matches.c.finished.is_(False), matches.c.action_count > 0)
        latest = under_way.order_by(matches.c.updated_at.desc()).limit(limit)
        with transaction(self._engine) as database:
            return [_listing(database, row) for row in database.execute(latest).all()]


def _progress(action_count: int, snapshot: Json) -> Json:
    return {
        "action_count": action_count,
        "snapshot": snapshot,
        "finished": snapshot["winner"] is not None,
        "updated_at": time.time(),
    }


def _find(database: Connection, match_id: str) -> Listing | None:
    row = database.execute(select(matches).where(matches.c.id == match_id)).one_or_none()
    return None if row is None else _listing(database, row)


def _listing(database: Connection, row: Any) -> Listing:
    seated = select(seats, people.c.name).join(people).where(seats.c.match_id == row.id)
    seating = {each.side: Seat(each.name, each.level) for each in database.execute(seated)}
    return Listing(row.id, row.game, row.header, dict(sorted(seating.items())), row.snapshot)
