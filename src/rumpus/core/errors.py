"""Everything that Rumpus refuses, as errors whose message can be shown to a person."""

from collections.abc import Sequence

from rumpus.core.rulings import Rule


class RumpusError(Exception):
    """The base of every error that Rumpus raises on purpose."""


class BadInput(RumpusError):
    """A file, field or argument that cannot be understood. The message names the place."""


class IllegalAction(RumpusError):
    """An action that is well formed but against the rules."""

    def __init__(self, message: str, rule: Rule, action: int | None = None) -> None:
        # All three go to the base class so that the error survives pickling between processes.
        super().__init__(message, rule, action)
        self.message = message
        self.rule = rule
        self.action = action

    def __str__(self) -> str:
        place = "" if self.action is None else f"Action {self.action}: "
        return f"{place}{self.message} ({self.rule.label})"


class SimulationFailed(RumpusError):
    """A shot that did not come to rest within the simulator's cap on events."""

    def __init__(self, cap: int, release: Sequence[float]) -> None:
        super().__init__(cap, release)

    def __str__(self) -> str:
        cap, release = self.args
        return f"A shot was still moving after {cap:,} events. It began as {list(release)}."
