"""A match as the database has it, without its actions."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, select, union

from rumpus.core.sides import Side
from rumpus.store.schema import matches, people, scorers, seats, tournaments, week_scorers

Json = dict[str, Any]

# Built once, since building them takes longer than running them.
_MATCH = select(matches).filter_by(id=bindparam("id"))
_SEATS = (
    select(seats, people.c.name)
    .join(people)
    .where(seats.c.match_id == bindparam("id"))
    .order_by(seats.c.side)
)


@dataclass(frozen=True)
class Seat:
    """Who plays one side of a match."""

    name: str
    level: str | None = None
    """The computer's level or a rival's key, or None for a person."""
    holder: str | None = None
    """The device that plays it."""
    person: int | None = None
    """For a new match: the camper or player who sits here, whose name is kept in one place."""


@dataclass(frozen=True)
class Listing:
    id: str
    game: str
    kind: str
    revision: int
    header: Json
    seats: Mapping[Side, Seat]
    snapshot: Json
    action_count: int
    updated_at: float
    tournament_id: str | None = None
    scorers: frozenset[str] = frozenset()
    """The devices that score in its tournament."""
    no_hurry: Json | None = None
    """For a game with no hurry, what its two sides have seen and asked for."""

    @property
    def names(self) -> dict[Side, str]:
        return {side: seat.name for side, seat in self.seats.items()}

    @property
    def levels(self) -> dict[Side, str]:
        """Of the sides that the computer plays."""
        return {side: seat.level for side, seat in self.seats.items() if seat.level}


def listing_of(database: Connection, match_id: str) -> Listing | None:
    row = database.execute(_MATCH, {"id": match_id}).one_or_none()
    if row is None:
        return None
    seating = {
        each.side: Seat(each.name, each.level, each.holder)
        for each in database.execute(_SEATS, {"id": match_id})
    }
    progress = row.snapshot, row.action_count, row.updated_at
    its_scorers = scorers_of(database, row.tournament_id) if row.tournament_id else frozenset()
    match = row.id, row.game, row.kind, row.revision, row.header
    return Listing(*match, seating, *progress, row.tournament_id, its_scorers, row.no_hurry)


def scorers_of(database: Connection, tournament_id: str) -> frozenset[str]:
    """Its own, and its week's."""
    week = select(tournaments.c.week_id).filter_by(id=tournament_id).scalar_subquery()
    own = select(scorers.c.holder).filter_by(tournament_id=tournament_id)
    shared = select(week_scorers.c.holder).filter_by(week_id=week)
    return frozenset(database.scalars(union(own, shared)))
