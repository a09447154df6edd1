"""Saves and finds matches. It holds records as data, and knows no game."""

import secrets
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, delete, insert, select, update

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
    kind: str
    revision: int
    header: Json
    seats: Mapping[Side, Seat]
    snapshot: Json
    action_count: int
    updated_at: float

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

    def create(
        self,
        kind: str,
        header: Json,
        seating: Mapping[Side, Seat],
        snapshot: Json,
        played: Sequence[Json] = (),
    ) -> str:
        """Returns the new match's id, which cannot be guessed."""
        match_id = secrets.token_hex(8)
        row = {"id": match_id, "game": header["game"], "kind": kind, "revision": len(played)}
        with transaction(self._engine) as database:
            database.execute(
                insert(matches),
                {**row, "header": _unnamed(header), **_progress(len(played), snapshot)},
            )
            for side, seat in seating.items():
                added = insert(people).values(name=seat.name).returning(people.c.id)
                person = database.execute(added).scalar_one()
                seated = {"side": side, "person_id": person, "level": seat.level}
                database.execute(insert(seats), {"match_id": match_id, **seated})
            if played:
                numbered = enumerate(played, start=1)
                rows = [{"match_id": match_id, "number": n, "action": each} for n, each in numbered]
                database.execute(insert(actions), rows)
        return match_id

    def append(
        self, match_id: str, number: int, action: Json, request_id: str | None, snapshot: Json
    ) -> None:
        """Returns once action `number`, counting from 1, is on the disk."""
        row = {"match_id": match_id, "number": number, "request_id": request_id, "action": action}
        with transaction(self._engine) as database:
            database.execute(insert(actions), row)
            _revise(database, match_id, _progress(number, snapshot))

    def rewind(self, match_id: str, kept: int, header: Json, snapshot: Json) -> None:
        """Takes back all but the first `kept` actions. The header brings the new seed."""
        later = (actions.c.match_id == match_id) & (actions.c.number > kept)
        with transaction(self._engine) as database:
            database.execute(delete(actions).where(later))
            _revise(database, match_id, {"header": _unnamed(header), **_progress(kept, snapshot)})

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

    def begun(
        self, kind: str, limit: int, skip: int = 0, only_unfinished: bool = False
    ) -> list[Listing]:
        """Matches with at least one action, the latest played first."""
        wanted = select(matches).where(matches.c.kind == kind, matches.c.action_count > 0)
        if only_unfinished:
            wanted = wanted.where(matches.c.finished.is_(False))
        latest = wanted.order_by(matches.c.updated_at.desc()).limit(limit).offset(skip)
        with transaction(self._engine) as database:
            return [_listing(database, row) for row in database.execute(latest).all()]


def _unnamed(header: Json) -> Json:
    return {field: value for field, value in header.items() if field != "names"}


def _revise(database: Connection, match_id: str, changes: Json) -> None:
    this_match = update(matches).where(matches.c.id == match_id)
    database.execute(this_match.values({"revision": matches.c.revision + 1, **changes}))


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
    in_order = dict(sorted(seating.items()))
    progress = row.snapshot, row.action_count, row.updated_at
    return Listing(row.id, row.game, row.kind, row.revision, row.header, in_order, *progress)
