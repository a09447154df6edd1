"""A stored match as a file, which also says when it was played and where the computer sat."""

import time
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from rumpus.bots.player import level_named
from rumpus.core.errors import BadInput, NotFound
from rumpus.core.forms import FormField, in_their_words
from rumpus.core.match import Match
from rumpus.core.sides import Side
from rumpus.games import open_record
from rumpus.service.sessions.messages import FeedItem, Played
from rumpus.service.sessions.views import entry_of, opening_entry, summary_of, view_of
from rumpus.service.visitor import Visitor
from rumpus.store.listing import Json, Listing, Seat
from rumpus.store.matches import MatchStore

_IN_PLAIN_WORDS = [
    FormField("names.A", "The first player's name", "text", ""),
    FormField("names.B", "The second player's name", "text", ""),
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
        raise in_their_words(error, _IN_PLAIN_WORDS) from None
    record, state = match.record, match.position.state
    levels, played_at = record.pop("computer", {}), record.pop("played_at", None)
    try:
        levels = {side: level_named(level) for side, level in levels.items()}
    except BadInput as error:
        raise BadInput(f"The computer's {error}") from None
    seats = {
        side: Seat(name, levels.get(side), visitor.device) for side, name in state.names.items()
    }
    snapshot = summary_of(match)
    if played_at is None:
        # The next action brings a new snapshot, and with it a true date.
        return Imported(record, seats, {**snapshot, "is_undated": True}, None)
    # A date to come, from a wrong clock, would stay at the top of every list.
    when = min(datetime.fromisoformat(played_at).timestamp(), time.time())
    return Imported(record, seats, snapshot, when)


def exported(record: Json, listing: Listing) -> Json:
    known: Json = {"computer": listing.levels} if listing.levels else {}
    if not is_undated(listing):
        when = datetime.fromtimestamp(listing.updated_at, UTC)
        known["played_at"] = when.isoformat(timespec="seconds")
    return {**record, **known}


def is_undated(listing: Listing) -> bool:
    """Whether it came from a file with no date, so that only the time of opening it is known."""
    return "is_undated" in listing.snapshot


class Replay:
    def __init__(self, match: Match) -> None:
        self._match = match

    def entries(self) -> list[FeedItem]:
        """The opening's, and then one for each action."""
        match = self._match
        return [opening_entry(match), *(entry_of(match, step) for step in match.steps)]

    def step(self, number: int) -> Played:
        """Action `number`, counting from 1. Number 0 is the opening position."""
        match = self._match
        if not 0 <= number <= len(match.steps):
            raise BadInput(f"This game has actions 1 to {len(match.steps)}.")
        if number == 0:
            opening = match.steps[0].before if match.steps else match.position
            return Played(view=view_of(match, opening, 0), entry=opening_entry(match), tracks=[])
        step = match.steps[number - 1]
        tracks = match.game.simulator().reenact(step.before, step.action)
        view = view_of(match, step.after, number)
        return Played(view=view, entry=entry_of(match, step), tracks=tracks)

    def record(self) -> dict[str, Any]:
        """While a match can go on, its seed would give away the wobble to come."""
        record = self._match.record
        if self._match.winner is None:
            record.pop("seed", None)
        return record


def replay_of(store: MatchStore, listing: Listing) -> Replay:
    return _replay(store, listing.id, listing.revision, *listing.names.values())


@lru_cache(maxsize=8)
def _replay(store: MatchStore, match_id: str, *version: object) -> Replay:
    """Kept, because scrubbing asks for many steps of one match."""
    stored = store.load(match_id)
    if stored is None:
        raise NotFound("That game is no longer on this computer.")
    return Replay(open_record(stored.record))
