"""Move or Shoot as numbers, for programs that learn. See docs/environments.md."""

import math
from functools import cached_property

import numpy as np

from rumpus.core.models import Point
from rumpus.core.position import Choice, side_to_act
from rumpus.core.sides import SIDES, Side, heading, other, owner
from rumpus.games.move_or_shoot.ai.proposals import USUAL_CHIP
from rumpus.games.move_or_shoot.rules.board import column_of, row_of
from rumpus.games.move_or_shoot.rules.layout import BoardPosition
from rumpus.games.move_or_shoot.rules.record import ZONE
from rumpus.games.move_or_shoot.sim.intents import MAX_LOFT, choices
from rumpus.physics.compiling import Array
from rumpus.physics.releases import aims_at, place_in, speed_in

_SPOTS = (0.0, -0.4, 0.4, -0.8, 0.8)
"""Along the own line, which runs from -1 to 1. A ball that lies on the board takes the first."""
_POWERS = tuple(np.linspace(-0.75, 0.55, 14).tolist())
_AT_HOLE = ((0.0, 0.0), (-0.7, 0.0), (0.7, 0.0), (0.0, USUAL_CHIP))
"""An offset from its centre in ball radii, and a loft."""
_GLANCES = (-0.9, -0.65, 0.65, 0.9)
"""Offsets from a peg's centre, where 1 only just touches."""
_PHASES = ("lag", "choose", "shoot", "recover")


class BoardEncoding:
    """A position as numbers, from each side's own end. Flicks come first, then peg plays."""

    action_size = 9

    def __init__(self, position: BoardPosition) -> None:
        self._position = position
        self._state, self._surface = position.state, position.layout.surface
        self._side = side_to_act(self._state)
        board = self._state.board
        self._corner = np.array([self._surface.half_width, self._surface.half_length])
        self._teams = {side: self._team(side) for side in SIDES}
        self._team_size = max(map(len, self._teams.values()))
        self._flicks = (1 + self._team_size, len(_GLANCES), len(_SPOTS), len(_POWERS))
        self._flick_count, self._space_count = math.prod(self._flicks), board.rows * board.columns
        self.action_count = self._flick_count + self._team_size * self._space_count

    def observation(self, side: Side) -> Array:
        state, lying, sides = self._state, self._position.layout.ball, (side, other(side))
        pegs = np.zeros((2, self._team_size, 4))
        for team, each in enumerate(sides):
            for index, peg in enumerate(self._teams[each]):
                if space := state.pegs[peg]:
                    at = self._seen_by(side, self._surface.centre_of(space))
                    pegs[team, index] = 1, *at, peg == state.last_peg
        ball = lying is not None, *self._seen_by(side, lying or (0, 0)), state.side_down == "flat"
        score = (state.score[each] / state.rules.goals_to_win for each in sides)
        phase = (state.phase == each for each in _PHASES)
        parked = state.parked / (state.rules.parking_limit or 1)
        return np.append(pegs, (*ball, *score, *phase, parked, state.turn == side))

    def mask(self) -> Array:
        flicks, team = np.zeros(self._flicks, bool), self._teams[self._side]
        if self._may_flick:
            pegs = [self._state.phase != "lag" and bool(self._state.pegs[peg]) for peg in team]
            spots = len(_SPOTS) if self._state.ball == "hand" else 1
            flicks[np.flatnonzero([True, *pegs]), :, :spots] = True
        legal = np.append(flicks, np.zeros(self.action_count - self._flick_count, bool))
        legal[list(self._peg_plays)] = True
        return legal

    def numbered(self, action: int) -> Choice:
        if action >= self._flick_count:
            return self._peg_plays[action]
        target, way, spot, power = (int(each) for each in np.unravel_index(action, self._flicks))
        equipment, start = self._surface.equipment, self._start(_SPOTS[spot], 1)
        if target == 0:
            (offset, loft), reach = _AT_HOLE[way], equipment.radius
            centre = self._surface.hole_of(other(self._side))
        else:
            peg, offset, loft = self._teams[self._side][target - 1], _GLANCES[way], 0.0
            reach = (
                equipment.radius + equipment.shape(self._state.board.pegs[peg].size).diameter / 2
            )
            centre = self._place_of(peg)
        aim = aims_at(np.array(start), np.array(centre), heading(self._side))
        aim += math.degrees(math.asin(offset * reach / max(math.dist(start, centre), reach)))
        return self._flick(start, float(aim + 180) % 360 - 180, _POWERS[power], loft, False)

    def described(self, action: Array) -> Choice:
        moves, across, along, aim, power, loft, flip, *destination = action.tolist()
        if self._may_flick and (moves <= 0 or not self._peg_plays):
            start = self._start(across, along)
            return self._flick(start, 180 * aim**3, power, MAX_LOFT * max(loft, 0), flip > 0)

        def unlikeness(play: Choice) -> float:
            ends = self._place_of(play.values["peg"]), self._surface.centre_of(_space_of(play))
            seen = np.concatenate([self._seen_by(self._side, end) for end in ends])
            return math.dist(seen, (across, along, *destination))

        return min(self._peg_plays.values(), key=unlikeness)

    @cached_property
    def _legal(self) -> list[Choice]:
        return choices(self._position)

    @property
    def _may_flick(self) -> bool:
        return any(choice.type == "flick" for choice in self._legal)

    @cached_property
    def _peg_plays(self) -> dict[int, Choice]:
        """Every legal move or recovery, by its number."""
        return {
            self._flick_count
            + self._teams[self._side].index(play.values["peg"]) * self._space_count
            + self._number_of(_space_of(play), self._side): play
            for play in self._legal
            if play.type != "flick"
        }

    def _team(self, side: Side) -> list[str]:
        pegs = self._state.board.pegs
        own = (peg for peg in pegs if owner(peg) == side)
        return sorted(own, key=lambda peg: self._number_of(pegs[peg].home, side))

    def _number_of(self, space: str, side: Side) -> int:
        board = self._state.board
        number = (row_of(space) - 1) * board.columns + column_of(space) - 1
        return number if side == "A" else board.rows * board.columns - 1 - number

    def _place_of(self, peg: str) -> Point:
        return self._surface.centre_of(self._state.pegs[peg] or self._state.board.pegs[peg].home)

    def _seen_by(self, side: Side, place: Point) -> Array:
        return heading(side) * np.array(place) / self._corner

    def _start(self, across: float, along: float) -> Point:
        zone = self._surface.area(ZONE[self._side], self._state)
        return self._position.layout.ball or place_in(zone, heading(self._side), across, along)

    def _flick(self, start: Point, aim: float, power: float, loft: float, flip: bool) -> Choice:
        equipment = self._surface.equipment
        speed = speed_in(equipment.min_speed, equipment.max_speed, power)
        values = {"x": start[0], "y": start[1], "aim": aim, "speed": speed}
        return Choice("flick", {**values, "loft": loft, "flip": flip})


def _space_of(play: Choice) -> str:
    return str(play.values.get("to") or play.values["at"])
