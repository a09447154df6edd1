"""All that the Move or Shoot referee knows between two actions."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, Self

from rumpus.core import position
from rumpus.core.sides import Side, other, owner
from rumpus.games.move_or_shoot.rules.board import Board
from rumpus.games.move_or_shoot.rules.house_rules import HouseRules
from rumpus.games.move_or_shoot.rules.record import ZONE, Face, Lie

Phase = Literal["lag", "choose", "shoot", "recover", "over"]


@dataclass(frozen=True, kw_only=True)
class State(position.State):
    rules: HouseRules
    board: Board
    phase: Phase
    score: Mapping[Side, int]
    pegs: Mapping[str, str | None]
    """The space of each peg, or None while it is captured."""
    ball: Lie = "hand"
    covers: str | None = None
    side_down: Face = "flat"
    last_peg: str | None = None
    """The last peg of this possession's previous shot."""
    parked: int = 0
    lag_to_beat: float | None = None
    """A's latest opening distance, or None if it went off the board."""

    @cached_property
    def peg_on(self) -> dict[str, str]:
        """The peg on each occupied space."""
        return {space: peg for peg, space in self.pegs.items() if space is not None}

    def is_free(self, space: str) -> bool:
        return space in self.board.neighbours and space not in self.peg_on and space != self.covers

    def captured(self, side: Side) -> list[str]:
        return [peg for peg, space in self.pegs.items() if space is None and owner(peg) == side]

    def may_shoot(self, side: Side) -> bool:
        return self.ball != ZONE[other(side)]

    def about(self, peg: str) -> dict[str, Any]:
        """The details that describe a peg in a ruling."""
        return {"peg": peg, "size": self.board.pegs[peg].size}

    def with_ball_in_hand(self) -> Self:
        return replace(self, ball="hand", covers=None, side_down="flat", parked=0)

    def won_by(self, winner: Side) -> Self:
        return replace(self, phase="over", turn=None, winner=winner)

    def summary(self) -> dict[str, Any]:
        return super().summary() | {
            "phase": self.phase,
            "score": dict(self.score),
            "ball": self.ball,
            "side_down": self.side_down,
            "pegs": dict(self.pegs),
        }
