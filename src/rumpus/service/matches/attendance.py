"""Who is connected to a match between two devices, and when it counts as abandoned."""

import time
from collections.abc import Collection

from rumpus.core.sides import SIDES, Side, other

AWAY_SECONDS = 120.0
IDLE_SECONDS = 600.0


class Attendance:
    def __init__(self) -> None:
        self.present: frozenset[Side] = frozenset()
        self._changed_at = dict.fromkeys(SIDES, time.monotonic())
        self._played_at = time.monotonic()

    def note_present(self, sides: Collection[Side]) -> None:
        for side in self.present.symmetric_difference(sides):
            self._changed_at[side] = time.monotonic()
        self.present = frozenset(sides)

    def note_play(self) -> None:
        self._played_at = time.monotonic()

    def seconds_to_claim(self, side: Side, turn: Side | None) -> float | None:
        """None if waiting would not earn it. Only time that this side was here for counts, so
        that the first one back after an outage cannot claim at once."""
        opponent, deadlines = other(side), []
        if turn is not None and opponent not in self.present:
            deadlines.append(max(self._changed_at.values()) + AWAY_SECONDS)
        if turn == opponent:
            deadlines.append(max(self._changed_at[side], self._played_at) + IDLE_SECONDS)
        return max(min(deadlines) - time.monotonic(), 0) if deadlines else None
