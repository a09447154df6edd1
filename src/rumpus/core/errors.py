"""Everything that Rumpus refuses, as errors whose message can be shown to a person."""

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


class NotFound(RumpusError):
    """Something that is not stored, or no longer."""


class NotAllowed(RumpusError):
    """Something that is not this visitor's to do."""


class Busy(RumpusError):
    """A limit on the server's load has been reached. It may work later."""


class SimulationFailed(RumpusError):
    """A shot that did not come to rest within the simulator's cap on events."""

    def __init__(self, cap: int, shot: int, subject: str = "The shot") -> None:
        super().__init__(cap, shot, subject)
        self.cap = cap
        self.shot = shot
        """Its index in the batch."""

    def __str__(self) -> str:
        return f"{self.args[2]} was still moving after {self.cap:,} events, which is the cap."
