"""A stored match as a file, which also says when it was played and where the computer sat."""

import time
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from rumpus.bots.levels import level_named
from rumpus.core.errors import BadInput
from rumpus.core.forms import Question, in_their_words
from rumpus.core.sides import Side
from rumpus.games import open_record
from rumpus.service.matches.views import snapshot_of
from rumpus.service.visitor import Visitor
from rumpus.store.listing import Json, Listing, Seat

_IN_PLAIN_WORDS = [
    Question("names.A", "The first player's name", "text", ""),
    Question("names.B", "The second player's name", "text", ""),
]


@dataclass(frozen=True)
class Imported:
    record: Json
    seats: dict[Side, Seat]
    snapshot: Json
    played_at: float | None


def imported(document: Any, visitor: Visitor) -> Imported:
    try:
        match = open_record(document)
    except BadInput as error:
        raise BadInput(in_their_words(str(error), _IN_PLAIN_WORDS)) from None
    record, state = match.record, match.position.state
    levels, played_at = record.pop("computer", {}), record.pop("played_at", None)
    try:
        levels = {side: level_named(level) for side, level in levels.items()}
    except BadInput as error:
        raise BadInput(f"The computer's {error}") from None
    seats = {
        side: Seat(name, levels.get(side), visitor.device) for side, name in state.names.items()
    }
    snapshot = snapshot_of(match.game, state)
    if played_at is None:
        # The next action brings a new snapshot, and with it a true date.
        return Imported(record, seats, {**snapshot, "is_undated": True}, None)
    # A date to come, from a wrong clock, would stay at the top of every list.
    when = min(datetime.fromisoformat(played_at).timestamp(), time.time())
    return Imported(record, seats, snapshot, when)


def exported(record: Json, listing: Listing) -> Json:
    known: Json = {}
    if levels := {side: seat.level for side, seat in listing.seats.items() if seat.level}:
        known["computer"] = levels
    if not is_undated(listing):
        when = datetime.fromtimestamp(listing.updated_at, UTC)
        known["played_at"] = when.isoformat(timespec="seconds")
    return {**record, **known}


def is_undated(listing: Listing) -> bool:
    """Whether it came from a file with no date, so that only the time of opening it is known."""
    return "is_undated" in listing.snapshot
