"""All that the Carpetball referee knows between two throws."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from rumpus.core import position
from rumpus.core.sides import SIDES, Side, owner
from rumpus.games.carpetball.rules.house_rules import HouseRules

Phase = Literal["place", "throw", "final_throw", "over"]


@dataclass(frozen=True, kw_only=True)
class State(position.State):
    rules: HouseRules
    opener: Side
    """Who throws first in this round."""
    standing: frozenset[str] = frozenset()
    phase: Phase = "throw"
    overtime: int = 0

    @property
    def racked(self) -> frozenset[str]:
        """The balls that this round began with."""
        return self.rules.racks(self.overtime)

    @property
    def empty_ends(self) -> list[Side]:
        return [side for side in SIDES if not self.standing_of(side)]

    def rack_size(self, side: Side) -> int:
        return self.rules.rack_size(side, self.overtime)

    def standing_of(self, side: Side) -> list[str]:
        return in_order(ball for ball in self.standing if owner(ball) == side)

    def ready_to_throw(self) -> Self:
        """With setting up ended. At a real table nobody reports it, so any other action ends it."""
        return replace(self, phase="throw", turn=self.opener) if self.phase == "place" else self

    def won_by(self, winner: Side) -> Self:
        return replace(self, phase="over", turn=None, winner=winner)

    def summary(self) -> dict[str, Any]:
        return super().summary() | {
            "phase": self.phase,
            "overtime": self.overtime,
            "standing": {side: self.standing_of(side) for side in SIDES},
        }


def number_of(ball: str) -> int:
    return int(ball[1:])


def in_order(balls: Iterable[str]) -> list[str]:
    return sorted(balls, key=lambda ball: (ball[0], number_of(ball)))
