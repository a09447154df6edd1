"""Notices when two phones may be reporting one game."""

import time
from collections.abc import Hashable
from dataclasses import dataclass

from rumpus.store.tournaments import StoredTournament
from rumpus.tournaments.tournament import Bout

REPEAT_SECONDS = 20
"""No real game is over this soon after the one before it."""
A_MATCH = "a match"
"""The reporter of a result that a scored game, or one on screen, has counted by itself."""


@dataclass(frozen=True)
class Reported:
    """A result that has come in."""

    reporter: str
    at: float
    tournament_id: str
    bout: Bout

    @property
    def is_from_a_match(self) -> bool:
        return self.reporter == A_MATCH


class MayBeARepeat(Exception):
    """A game at the same spot has only just had its result, from another phone or its score."""

    def __init__(self, earlier: Reported, bout: Bout) -> None:
        self.earlier, self.bout = earlier, bout


class RecentResults:
    """The last result from each table, and between each two people on a ladder."""

    def __init__(self) -> None:
        self._latest: dict[Hashable, Reported] = {}

    def note(self, stored: StoredTournament, bout: Bout, reporter: str, waited: int = 0) -> None:
        """`waited` is how many seconds the result was kept on a phone."""
        made = time.monotonic() - waited
        self._latest[_spot_of(stored, bout)] = Reported(reporter, made, stored.id, bout)

    def require_no_repeat(
        self, stored: StoredTournament, bout: Bout, reporter: str, waited: int
    ) -> None:
        earlier, made = self._latest.get(_spot_of(stored, bout)), time.monotonic() - waited
        if earlier and earlier.reporter != reporter and abs(made - earlier.at) < REPEAT_SECONDS:
            raise MayBeARepeat(earlier, bout)


def _spot_of(stored: StoredTournament, bout: Bout) -> Hashable:
    """A week's tournaments share their tables."""
    return stored.week_id or stored.id, stored.game, bout.table or frozenset(bout.players)
