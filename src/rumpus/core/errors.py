"""Everything that Rumpus refuses, as errors with a code and its details."""

import copy
from typing import Any, Self

from rumpus.core.rulings import Rule
from rumpus.core.wording import as_json, is_code, say


class RumpusError(Exception):
    """The base of every error that Rumpus raises on purpose.

    `code` says what went wrong, and `details` holds the particulars as JSON values.
    """

    def __init__(self, code: str = "", /, **details: object) -> None:
        if not is_code(str(code)):  # A programmer's bot may raise one with words of its own.
            code, details = "core.other", details | {"text": str(code)}
        self.code, self._details = code, as_json(details)
        self._contexts: tuple[str, ...] = ()

    @property
    def details(self) -> dict[str, Any]:
        return as_json(self._details)

    @property
    def args(self) -> tuple[str]:  # type: ignore[override]
        return (self.message,)

    @property
    def message(self) -> str:
        """In words that can be shown to a person."""
        words = say(self.code, **self.details)
        for context in self._contexts:
            words = say(context, **self.details | {"cause": words})
        return words

    def within(self, context: str, /, **details: object) -> Self:
        """The same error, told with where it happened. The context's template wraps `cause`."""
        wider = self.restated(self.code, **details)
        wider._contexts = *self._contexts, context
        return wider

    def restated(self, code: str, /, **details: object) -> Self:
        """The same error in its contexts, with this code and with these details replaced."""
        twin = copy.copy(self)
        twin.code, twin._details = code, self._details | as_json(details)
        return twin

    def __str__(self) -> str:
        return self.message

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return _blank, (type(self),), self.__dict__


def _blank(kind: type[RumpusError]) -> RumpusError:
    """An empty error for copying and pickling, which would otherwise call its constructor."""
    return kind.__new__(kind)


class BadInput(RumpusError):
    """A file, field or argument that cannot be understood. The message names the place."""


class IllegalAction(RumpusError):
    """An action that is well formed but against the rules."""

    def __init__(
        self, code: str, /, rule: Rule, action: int | None = None, **details: object
    ) -> None:
        super().__init__(code, **details)
        self.rule = rule
        self.action = action
        """Its number in a record."""

    def __str__(self) -> str:
        told = {"action": self.action, "message": self.message, "rule": self.rule.label}
        return say("core.illegal-action", **told)


class NotFound(RumpusError):
    """Something that is not stored, or no longer."""


class NotAllowed(RumpusError):
    """Something that is not this visitor's to do."""


class Busy(RumpusError):
    """A limit on the server's load has been reached. It may work later."""


class SimulationFailed(RumpusError):
    """A shot that did not come to rest within the simulator's cap on events."""

    def __init__(self, cap: int, shot: int, release: dict[str, float] | None = None) -> None:
        super().__init__("core.simulation-failed", cap=cap, shot=shot, release=release)
        self.cap = cap
        self.shot = shot
        """Its index in the batch."""
