"""Two people see one game end, and the second taps just after the first one's tap has put
another game under their finger. No number on the form can tell that from a real result."""

import time

ECHO_SECONDS = 20
"""No real game is over this soon after the one before it."""
A_MATCH = "a match"
"""The reporter of a result that a scored game, or one on screen, has counted by itself."""


class Echoes:
    def __init__(self) -> None:
        self._latest: dict[tuple[str, int], tuple[str, float]] = {}

    def note(self, event_id: str, table: int, reporter: str) -> None:
        self._latest[event_id, table] = reporter, time.monotonic()

    def is_likely(self, event_id: str, table: int, reporter: str) -> bool:
        """Whether somebody else reported from this table a moment ago."""
        earlier, then = self._latest.get((event_id, table), (reporter, 0))
        return earlier != reporter and time.monotonic() - then < ECHO_SECONDS

    def is_from_a_match(self, event_id: str, table: int) -> bool:
        return self._latest.get((event_id, table), ("", 0))[0] == A_MATCH
