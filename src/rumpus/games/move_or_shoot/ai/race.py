"""The chance of winning a race to some goals, when the sides take turns to restart."""

from dataclasses import dataclass

from rumpus.physics.compiling import Array

_RATE_LIMITS = (0.04, 0.96)


@dataclass(frozen=True)
class Race:
    """Our chance of winning, in each situation that a turn can end in."""

    our_rate: float
    their_rate: float
    we_scored: float
    they_restart: float
    we_restart: float
    they_scored: float

    @property
    def goal(self) -> float:
        """About what one goal changes."""
        return (self.we_scored - self.they_restart + self.we_restart - self.they_scored) / 2

    def our_turn(self, chance: Array) -> Array:
        """When our turn has this chance of a goal."""
        return self.they_restart + chance * (self.we_scored - self.they_restart)

    def their_turn(self, chance: Array) -> Array:
        return self.we_restart + chance * (self.they_scored - self.we_restart)


def race(we_need: int, they_need: int, our_rate: float, their_rate: float) -> Race:
    """A rate is the chance of a goal from a restart. Every turn is taken to end in one."""
    low, high = _RATE_LIMITS
    p, q = (min(max(rate, low), high) for rate in (our_rate, their_rate))
    # Both by the goals that we need and then those that they need.
    ours = {(need, 0): 0.0 for need in range(we_need + 1)}
    theirs = {(0, need): 1.0 for need in range(they_need + 1)}
    for us in range(1, we_need + 1):
        for them in range(1, they_need + 1):
            after_our_goal, after_theirs = theirs[us - 1, them], ours[us, them - 1]
            ours[us, them] = (p * after_our_goal + (1 - p) * q * after_theirs) / (p + q - p * q)
            theirs[us, them] = q * after_theirs + (1 - q) * ours[us, them]
    now = we_need, they_need
    we_scored, they_scored = theirs[we_need - 1, they_need], ours[we_need, they_need - 1]
    return Race(p, q, we_scored, theirs[now], ours[now], they_scored)
