"""How often something may be done."""

import time
from dataclasses import dataclass
from functools import lru_cache

_ADDRESSES_REMEMBERED = 10_000


@dataclass(frozen=True)
class Rate:
    a_second: float
    at_once: int


class Allowance:
    """A token bucket: it starts full, and fills again at a steady rate."""

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._counted_at = rate, float(rate.at_once), time.monotonic()

    def spend(self) -> bool:
        """Takes one, or returns False if there is none left."""
        now = time.monotonic()
        earned = (now - self._counted_at) * self._rate.a_second
        self._left, self._counted_at = min(self._left + earned, self._rate.at_once), now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Allowances:
    """An allowance for each network address."""

    def __init__(self, rate: Rate) -> None:
        self.of = lru_cache(_ADDRESSES_REMEMBERED)(lambda _address: Allowance(rate))
