"""A stored match, to watch again or to take away."""

from functools import lru_cache
from typing import Any

from rumpus.core.errors import BadInput, NotFound
from rumpus.core.match import Match
from rumpus.games import open_record
from rumpus.service.matches.messages import Entry, Played
from rumpus.service.matches.views import entry_of, opening_entry, view_of
from rumpus.store.listing import Listing
from rumpus.store.matches import MatchStore


class Replay:
    def __init__(self, match: Match) -> None:
        self._match = match

    def entries(self) -> list[Entry]:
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
