"""Past matches: replays, and files that also say when and against whom they were played."""

import time
from datetime import UTC, datetime
from functools import lru_cache

from rumpus.bots.own_bots import OWN_LEVEL
from rumpus.bots.player import level_or_rival
from rumpus.core.errors import BadInput, NotFound
from rumpus.core.forms import FormField, in_their_words
from rumpus.core.match import Match
from rumpus.games import open_record
from rumpus.service.matches.kinds import LOCAL
from rumpus.service.sessions.messages import FeedItem, Played
from rumpus.service.sessions.views import entry_of, opening_entry, played_again, summary_of, view_of
from rumpus.service.visitor import Visitor
from rumpus.store.listing import Json, Listing, Seat
from rumpus.store.matches import MatchStore, NewMatch

_IN_PLAIN_WORDS = [
    FormField("names.A", "The first player's name", "text", ""),
    FormField("names.B", "The second player's name", "text", ""),
]


def imported(document: object, visitor: Visitor) -> NewMatch:
    try:
        match = open_record(document)
    except BadInput as error:
        raise in_their_words(error, _IN_PLAIN_WORDS) from None
    record, state = match.record, match.position.state
    levels, played_at = record.pop("computer", {}), record.pop("played_at", None)
    try:
        levels = {
            side: x if x == OWN_LEVEL else level_or_rival(match.game, x)
            for side, x in levels.items()
        }
    except BadInput as error:
        raise error.within("service.of-the-computer") from None
    seats = {
        side: Seat(name, levels.get(side), visitor.device) for side, name in state.names.items()
    }
    snapshot = summary_of(match)
    if played_at is None:
        # The next action brings a new snapshot, and with it a true date.
        return NewMatch(LOCAL, record, seats, {**snapshot, "is_undated": True})
    # A date to come, from a wrong clock, would stay at the top of every list.
    when = min(datetime.fromisoformat(played_at).timestamp(), time.time())
    return NewMatch(LOCAL, record, seats, snapshot, played_at=when)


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
    """A match that can be looked at one action at a time."""

    def __init__(self, match: Match) -> None:
        self.match = match

    def entries(self) -> list[FeedItem]:
        """The feed: the opening, and then each action."""
        match = self.match
        return [opening_entry(match), *(entry_of(match, step) for step in match.steps)]

    def step(self, number: int) -> Played:
        """Action `number`, counting from 1. Number 0 is the opening position."""
        match = self.match
        if not 0 <= number <= len(match.steps):
            raise BadInput("service.no-such-action", actions=len(match.steps))
        if number == 0:
            opening = match.steps[0].before if match.steps else match.position
            return Played(view=view_of(match, opening, 0), entry=opening_entry(match), tracks=[])
        return played_again(match, match.steps[number - 1], number)

    def record(self) -> Json:
        """The record. While a match can go on, its seed would give away the wobble to come."""
        record = self.match.record
        if self.match.winner is None:
            record.pop("seed", None)
        return record


@lru_cache(maxsize=8)
def replay_of(store: MatchStore, match_id: str, *version: object) -> Replay:
    """A replay, kept for each `version` because scrubbing asks for many steps of one match."""
    stored = store.load(match_id)
    if stored is None:
        raise NotFound("service.match-gone")
    return Replay(open_record(stored.record))
