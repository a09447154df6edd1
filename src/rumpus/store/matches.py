"""Saves and finds matches. It holds records as data, and knows no game."""

import secrets
import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, bindparam, delete, insert, or_, select, update

from rumpus.core.sides import Side
from rumpus.store.database import Store
from rumpus.store.listing import Json, Listing, Seat, listing_of
from rumpus.store.schema import (
    actions,
    campers,
    codes,
    lists,
    matches,
    people,
    players,
    seats,
    undoings,
)

EVERYONE = "host"
"""The keeper of the list that has every device's matches."""

# Built once, since they run for every action.
_ADD_ACTION = insert(actions)
_REVISE = (
    update(matches)
    .where(matches.c.id == bindparam("revised"))
    .values(revision=matches.c.revision + 1)
)
_RELIST = update(lists).where(lists.c.match_id == bindparam("revised"))


@dataclass(frozen=True)
class NewMatch:
    """A match that is yet to be stored."""

    kind: str
    record: Json
    seats: Mapping[Side, Seat]
    snapshot: Json
    played_at: float | None = None
    is_shown_to_host: bool = True
    follows: str | None = None
    """The match that it is the rematch of. It takes the place of any earlier rematch."""
    tournament_id: str | None = None
    has_no_hurry: bool = False


@dataclass(frozen=True)
class StoredMatch:
    """A match with its actions."""

    listing: Listing
    record: Json
    request_ids: frozenset[str]
    rematch_id: str | None


class MatchStore(Store):
    def create(self, new: NewMatch, match_id: str | None = None) -> str:
        """Stores a match, and returns its id, which cannot be guessed."""
        match_id, played = match_id or secrets.token_hex(8), new.record["actions"]
        row: Json = {"id": match_id, "game": new.record["game"], "kind": new.kind}
        row |= {"follows": new.follows, "tournament_id": new.tournament_id}
        row |= {"revision": len(played), "header": _header_of(new.record)}
        row |= {"no_hurry": {} if new.has_no_hurry else None}
        row |= _progress(len(played), new.snapshot, new.played_at)
        holders = {seat.holder for seat in new.seats.values() if seat.holder}
        numbered = enumerate(played, start=1)
        rows = [{"match_id": match_id, "number": n, "action": each} for n, each in numbered]
        # Between two devices, a match is worth finding again before anybody has played.
        devices = {seat.holder for seat in new.seats.values() if seat.level is None}
        listed_at = row["updated_at"] if played or len(devices) > 1 else None
        with self._database.writing() as database:
            if new.follows:
                earlier = update(matches).where(matches.c.follows == new.follows)
                database.execute(earlier.values(follows=None))
            database.execute(insert(matches), row)
            for side, seat in new.seats.items():
                _seat(database, match_id, side, seat)
            if rows:
                database.execute(_ADD_ACTION, rows)
            for keeper in {EVERYONE, *holders} if new.is_shown_to_host else holders:
                _list(database, match_id, keeper, new.snapshot, listed_at)
        return match_id

    def take_seat(self, match_id: str, side: Side, name: str, holder: str) -> None:
        """Seats a device, unless somebody else got there first."""
        free = (seats.c.match_id == match_id) & (seats.c.side == side) & seats.c.holder.is_(None)
        taking = update(seats).where(free).values(holder=holder).returning(seats.c.person_id)
        with self._database.writing() as database:
            person = database.execute(taking).scalar()
            if person is not None:
                database.execute(update(people).where(people.c.id == person).values(name=name))
                _list(database, match_id, holder, {"winner": None}, time.time())

    def append(
        self, match_id: str, number: int, action: Json, request_id: str | None, snapshot: Json
    ) -> None:
        """Stores action `number`, counting from 1."""
        row = {"match_id": match_id, "number": number, "request_id": request_id, "action": action}
        with self._database.writing() as database:
            database.execute(_ADD_ACTION, row)
            _revise(database, match_id, _progress(number, snapshot))

    def rewind(
        self, match_id: str, kept: int, header: Json, snapshot: Json, request_id: str | None
    ) -> None:
        """Takes back all but the first `kept` actions. The header brings the new seed."""
        later = (actions.c.match_id == match_id) & (actions.c.number > kept)
        with self._database.writing() as database:
            database.execute(delete(actions).where(later))
            if request_id is not None:
                database.execute(insert(undoings), {"match_id": match_id, "request_id": request_id})
            _revise(database, match_id, {"header": _header_of(header), **_progress(kept, snapshot)})

    def keep_no_hurry(self, match_id: str, no_hurry: Json) -> None:
        with self._database.writing() as database:
            database.execute(update(matches).filter_by(id=match_id).values(no_hurry=no_hurry))

    def mark_news(self, match_id: str, side: Side, has_news: bool) -> None:
        """For the device that plays this side."""
        holder = select(seats.c.holder).filter_by(match_id=match_id, side=side).scalar_subquery()
        marking = update(lists).filter_by(match_id=match_id, keeper=holder, has_news=not has_news)
        with self._database.writing() as database:
            database.execute(marking.values(has_news=has_news))

    def delete(self, match_id: str) -> None:
        seated = select(seats.c.person_id).where(seats.c.match_id == match_id)
        is_kept = (seats.c.person_id.in_(select(each.c.person_id)) for each in (campers, players))
        with self._database.writing() as database:
            guests = database.execute(seated.where(~or_(*is_kept))).scalars().all()
            for table in (actions, undoings, lists, codes, seats):
                database.execute(delete(table).where(table.c.match_id == match_id))
            database.execute(delete(matches).where(matches.c.id == match_id))
            database.execute(delete(people).where(people.c.id.in_(guests)))

    def find(self, match_id: str) -> Listing | None:
        with self._database.reading() as database:
            return listing_of(database, match_id)

    def load(self, match_id: str) -> StoredMatch | None:
        played = select(actions).where(actions.c.match_id == match_id).order_by(actions.c.number)
        with self._database.reading() as database:
            listing, rows = listing_of(database, match_id), database.execute(played).all()
            undone = database.execute(select(undoings).filter_by(match_id=match_id)).all()
        if listing is None:
            return None
        record = {**listing.header, "names": listing.names, "actions": [row.action for row in rows]}
        request_ids = frozenset(row.request_id for row in (*rows, *undone) if row.request_id)
        return StoredMatch(listing, record, request_ids, self._rematch_id(match_id))

    def rematch_of(self, match_id: str) -> StoredMatch | None:
        rematch_id = self._rematch_id(match_id)
        return self.load(rematch_id) if rematch_id else None

    def last_action(self, match: Listing) -> Json | None:
        last = select(actions.c.action).filter_by(match_id=match.id, number=match.action_count)
        return next((action for (action,) in self._database.read(last)), None)

    def listed(
        self,
        keeper: str,
        limit: int,
        skip: int = 0,
        only_unfinished: bool = False,
        kinds: Collection[str] | None = None,
        has_no_hurry: bool | None = None,
    ) -> list[Listing]:
        """A device's matches, or EVERYONE's, the latest played first."""
        conditions: list[ColumnElement[bool]] = []
        if only_unfinished:
            conditions.append(lists.c.finished.is_(False))
        if kinds is not None:
            conditions.append(_is_of(matches.c.kind.in_(kinds)))
        if has_no_hurry is not None:
            conditions.append(_is_of(matches.c.no_hurry.is_not(None) == has_no_hurry))
        return self._latest(keeper, conditions, limit, skip)

    def with_news(self, device: str, limit: int) -> list[Listing]:
        return self._latest(device, [lists.c.has_news.is_(True)], limit)

    def played_by(self, person: int) -> list[str]:
        seated = select(seats.c.match_id).filter_by(person_id=person)
        return [match_id for (match_id,) in self._database.read(seated)]

    def unfinished_against(self, person: int, game: str) -> dict[str, Listing]:
        """A person's unfinished games with the computer, by its level."""
        theirs = select(seats.c.match_id).filter_by(person_id=person)
        unfinished = matches.c.snapshot["winner"].as_string().is_(None)
        wanted = (
            select(matches.c.id).where(matches.c.id.in_(theirs), unfinished).filter_by(game=game)
        )
        with self._database.reading() as database:
            found = [listing_of(database, each) for each in database.scalars(wanted).all()]
        return {level: each for each in found if each for level in each.levels.values()}

    def _latest(
        self, keeper: str, conditions: list[ColumnElement[bool]], limit: int, skip: int = 0
    ) -> list[Listing]:
        wanted = select(lists.c.match_id).where(lists.c.keeper == keeper, lists.c.played_at > 0)
        latest = wanted.where(*conditions).order_by(lists.c.played_at.desc())
        with self._database.reading() as database:
            ids = database.scalars(latest.limit(limit).offset(skip)).all()
            return [listing for each in ids if (listing := listing_of(database, each))]

    def _rematch_id(self, match_id: str) -> str | None:
        following = self._database.read(select(matches.c.id).filter_by(follows=match_id))
        return following[0].id if following else None


def _is_of(condition: ColumnElement[bool]) -> ColumnElement[bool]:
    """Whether a row of a list is of such a match."""
    return select(matches.c.id).where(matches.c.id == lists.c.match_id, condition).exists()


def _header_of(record: Json) -> Json:
    return {field: value for field, value in record.items() if field not in ("names", "actions")}


def _seat(database: Connection, match_id: str, side: Side, seat: Seat) -> None:
    adding = insert(people).values(name=seat.name).returning(people.c.id)
    person = seat.person or database.scalar(adding)
    seated = {"side": side, "person_id": person, "level": seat.level, "holder": seat.holder}
    database.execute(insert(seats), {"match_id": match_id, **seated})


def _list(
    database: Connection, match_id: str, keeper: str, snapshot: Json, played_at: float | None
) -> None:
    row = {"match_id": match_id, "keeper": keeper, "finished": snapshot["winner"] is not None}
    database.execute(insert(lists), {**row, "played_at": played_at})


def _revise(database: Connection, match_id: str, changes: Json) -> None:
    listed = {
        "finished": changes["snapshot"]["winner"] is not None,
        "played_at": changes["updated_at"],
    }
    database.execute(_REVISE, {"revised": match_id, **changes})
    database.execute(_RELIST, {"revised": match_id, **listed})


def _progress(action_count: int, snapshot: Json, at: float | None = None) -> Json:
    return {"action_count": action_count, "snapshot": snapshot, "updated_at": at or time.time()}
