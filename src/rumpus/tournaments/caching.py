"""Caches for what follows from a tournament, so that its last result costs what its first did.

Nothing that they are given or hand out is ever changed, so threads can share them.
"""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from rumpus.tournaments.tournament import Bout

Value = TypeVar("Value")
Derived = TypeVar("Derived")

_TOURNAMENTS = 64
"""More than a week may have."""
_VERSIONS = 4
"""A page is drawn a result or two behind the latest, and an undo steps back."""


@dataclass(frozen=True, eq=False)
class _Identity(Generic[Value]):
    value: Value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Identity) and other.value is self.value


def cached_by_identity(derive: Callable[[Value], Derived]) -> Callable[[Value], Derived]:
    """Like `lru_cache`, for a function of one value that is too large to hash."""
    cached = lru_cache(_TOURNAMENTS)(lambda identity: derive(identity.value))
    return lambda value: cached(_Identity(value))


class Versions(Generic[Value]):
    """The last few values of each of the tournaments that were last asked about."""

    def __init__(self) -> None:
        self._recent = lru_cache(_TOURNAMENTS)(lambda _key: deque[Value](maxlen=_VERSIONS))

    def of(self, key: Hashable) -> list[Value]:
        """The newest first."""
        return list(self._recent(key))

    def add(self, key: Hashable, value: Value) -> None:
        self._recent(key).appendleft(value)


class RunningTotal(Generic[Derived]):
    """A total of results that carries on from an earlier one, where those results still stand."""

    def __init__(self, extended: Callable[[Derived, Sequence[Bout]], Derived]) -> None:
        self._extended, self._earlier = extended, Versions[tuple[list[Bout], Derived]]()

    def of(self, results: list[Bout], key: Hashable, blank: Callable[[], Derived]) -> Derived:
        """`key` stands for all that `blank` depends on."""
        standing = (
            (counted, total)
            for counted, total in self._earlier.of(key)
            if counted is results or counted == results[: len(counted)]
        )
        counted, total = next(standing, None) or ([], blank())
        if not counted or len(counted) < len(results):
            total = self._extended(total, results[len(counted) :])
            self._earlier.add(key, (results, total))
        return total
