"""Carpetball as numbers, for programs that learn. See docs/environments.md."""

import math

import numpy as np

from rumpus.core.position import Choice, side_to_act
from rumpus.core.sides import Side, heading, other
from rumpus.games.carpetball.rules.house_rules import MAX_BALLS
from rumpus.games.carpetball.rules.layout import TablePosition
from rumpus.games.carpetball.sim.intents import MAX_AIM, MAX_LOFT, formations, release_area
from rumpus.physics.compiling import Array
from rumpus.physics.releases import aims_at, place_in, speed_in

_SPOTS = (-0.85, -0.5, 0.5, 0.85)
"""Across the release area, which runs from -1 to 1. The own rack blocks its middle."""
_OFFSETS = (-0.8, 0.0, 0.8)
"""From the target's centre, in radii."""
_POWERS = (-0.4, -0.15, 0.1, 0.45, 1.0)
_THROWS = (MAX_BALLS, len(_SPOTS), len(_OFFSETS), len(_POWERS))


class TableEncoding:
    action_count = math.prod(_THROWS)
    action_size = 7

    def __init__(self, position: TablePosition) -> None:
        self._position, self._table = position, position.layout.table
        self._side = side_to_act(position.state)
        self._formations = formations(position) if position.state.phase == "place" else []

    def observation(self, side: Side) -> Array:
        state, corner = self._position.state, np.array([self._table.width, self._table.length]) / 2
        balls = np.zeros((2, MAX_BALLS, 3))
        for team, each in enumerate((side, other(side))):
            for number in range(MAX_BALLS):
                if at := self._position.layout.balls.get(f"{each}{number + 1}"):
                    balls[team, number] = 1, *(heading(side) * np.array(at) / corner)
        overtime = min(state.overtime / MAX_BALLS, 1)
        return np.append(balls, (state.turn == side, state.phase == "final_throw", overtime))

    def mask(self) -> Array:
        if self._formations:
            return np.arange(self.action_count) < len(self._formations)
        standing, rival = self._position.state.standing, other(self._side)
        targets = [f"{rival}{number + 1}" in standing for number in range(MAX_BALLS)]
        return np.repeat(targets, self.action_count // MAX_BALLS)

    def numbered(self, action: int) -> Choice:
        if self._formations:
            return self._formations[action]
        ball, spot, offset, power = (int(each) for each in np.unravel_index(action, _THROWS))
        ahead, layout = heading(self._side), self._position.layout
        x, y = place_in(release_area(layout, self._side), ahead, _SPOTS[spot], 1)
        target = np.array(layout.balls[f"{other(self._side)}{ball + 1}"])
        target[0] += ahead * _OFFSETS[offset] * self._table.radius
        aim = float(aims_at(np.array([x, y]), target, ahead).clip(-MAX_AIM, MAX_AIM))
        return Choice("throw", {"x": x, "y": y, "aim": aim, "speed": self._speed(_POWERS[power])})

    def described(self, action: Array) -> Choice:
        across, along, aim, power, loft, roll, spin = action.tolist()
        if self._formations:
            return self.numbered(round((across + 1) / 2 * (len(self._formations) - 1)))
        area = release_area(self._position.layout, self._side)
        x, y = place_in(area, heading(self._side), across, along)
        # Cubed, since the whole far end is within a few degrees.
        direction = {"aim": MAX_AIM * aim**3, "loft": MAX_LOFT * max(loft, 0)}
        spins = {"roll": roll, "spin": spin}
        return Choice("throw", {"x": x, "y": y, "speed": self._speed(power), **direction, **spins})

    def _speed(self, power: float) -> float:
        return speed_in(self._table.min_speed, self._table.max_speed, power)
