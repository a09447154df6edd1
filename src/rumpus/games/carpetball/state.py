"""All that the Carpetball referee knows between two throws."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from rumpus.core.sides import SIDES, Names, Side, owner
from rumpus.games.carpetball.record import MAX_BALLS, HouseRules

Phase = Literal["throw", "final_throw", "over"]


@dataclass(frozen=True)
class State:
    names: Names
    rules: HouseRules
    turn: Side | None
    standing: frozenset[str]
    phase: Phase = "throw"
    overtime: int = 0
    winner: Side | None = None

    @property
    def rack_size(self) -> int:
        """How many balls each side began this round with."""
        return min(self.overtime, MAX_BALLS) if self.overtime else self.rules.balls

    def standing_of(self, side: Side) -> list[str]:
        return in_order(ball for ball in self.standing if owner(ball) == side)

    def summary(self) -> dict[str, Any]:
        return {
            "winner": self.winner,
            "turn": self.turn,
            "phase": self.phase,
            "overtime": self.overtime,
            "standing": {side: self.standing_of(side) for side in SIDES},
        }


def full_racks(size: int) -> frozenset[str]:
    return frozenset(f"{side}{number}" for side in SIDES for number in range(1, size + 1))


def number_of(ball: str) -> int:
    return int(ball[1:])


def in_order(balls: Iterable[str]) -> list[str]:
    return sorted(balls, key=lambda ball: (ball[0], number_of(ball)))
