"""Carpetball as numbers, for programs that learn. See docs/environments.md."""

import math
from functools import lru_cache

import numpy as np

from rumpus.core.errors import SimulationFailed
from rumpus.core.position import Choice, side_to_act
from rumpus.core.sides import SIDES, heading, owner
from rumpus.core.simulator import NOBODY
from rumpus.games.carpetball.ai import throws
from rumpus.games.carpetball.ai.throws import GAME, PLACE, SLOTS
from rumpus.games.carpetball.rules.house_rules import MAX_BALLS, HouseRules
from rumpus.games.carpetball.rules.layout import Layout, TablePosition, rack_spots
from rumpus.games.carpetball.rules.record import Release
from rumpus.games.carpetball.rules.state import number_of
from rumpus.games.carpetball.rules.table import Table
from rumpus.games.carpetball.sim.batch import WOBBLE, bed_of, white_starts
from rumpus.games.carpetball.sim.intents import MAX_AIM, MAX_LOFT, formations, release_area
from rumpus.physics.compiling import Array
from rumpus.physics.legs import LEG
from rumpus.physics.placing import places_in
from rumpus.physics.releases import aims_at, share_of, speed_in
from rumpus.physics.rolling.bodies import LOG_ENTRY
from rumpus.physics.rolling.engine import MAX_EVENTS
from rumpus.physics.rolling.extents import room_for_extents

_SPOTS = np.array([-0.85, -0.5, 0.5, 0.85])
"""Across the release area, which runs from -1 to 1. The own rack blocks its middle."""
_OFFSETS = np.array([-0.8, 0.0, 0.8])
"""From the target's centre, in radii."""
_POWERS = np.array([-0.4, -0.15, 0.1, 0.45, 1.0])
_THROWS = (MAX_BALLS, len(_SPOTS), len(_OFFSETS), len(_POWERS))
_FORMATIONS = 5


def arrays_for(position: TablePosition) -> "TableArrays":
    return _arrays(position.layout.table, position.state.rules)


class TableArrays:
    """A play is a release. While a side sets up, its first number is a formation's."""

    action_count = math.prod(_THROWS)
    action_size = len(Release.model_fields)

    def __init__(self, table: Table, rules: HouseRules) -> None:
        self._table, self._bed, self._house_rules = table, bed_of(table), rules
        self._areas = [release_area(Layout(table, {}, {}), side) for side in SIDES]
        self._corner = np.array([table.width, table.length]) / 2
        self._racks: dict[int, Array] = {}
        self._rules = throws.Rules(
            rebounds_are_dead=rules.rebounds == "dead",
            white_off_costs_a_ball=rules.white_off == "lose-ball",
            white_off_loses=rules.white_off == "lose-game",
            has_final_throw=rules.final_throw != "none",
            has_comeback=rules.final_throw == "while-downing",
        )

    def row_of(self, position: TablePosition) -> Array:
        state, games = position.state, _laid_out(position.layout)
        games["phase"], games["overtime"] = throws.PHASES.index(state.phase), state.overtime
        for field, side in (("turn", state.turn), ("winner", state.winner)):
            games[field] = SIDES.index(side) if side else NOBODY
        return games

    def turns(self, games: Array) -> Array:
        return games["turn"]

    def winners(self, games: Array) -> Array:
        return games["winner"]

    def observations(self, games: Array, sides: Array) -> Array:
        places = (1 - 2 * sides)[:, None, None] * games["at"] / self._corner
        balls = np.where(games["standing"][..., None], np.insert(places, 0, 1, axis=2), 0)
        teams = balls.reshape(len(games), 2, 3 * MAX_BALLS)
        own, opposing = (teams[np.arange(len(games)), each] for each in (sides, 1 - sides))
        overtime = np.minimum(games["overtime"] / MAX_BALLS, 1)
        is_final = games["phase"] == throws.FINAL_THROW
        return np.column_stack((own, opposing, games["turn"] == sides, is_final, overtime))

    def masks(self, games: Array) -> Array:
        teams = games["standing"].astype(bool).reshape(len(games), 2, MAX_BALLS)
        targets = np.where(games["turn"][:, None] == 0, teams[:, 1], teams[:, 0])
        masks = targets.repeat(self.action_count // MAX_BALLS, axis=1)
        masks[games["phase"] == PLACE] = np.arange(self.action_count) < _FORMATIONS
        return masks

    def numbered(self, games: Array, actions: Array) -> Array:
        ball, spot, offset, power = np.unravel_index(actions, _THROWS)
        ahead, none = 1 - 2 * games["turn"], np.zeros(len(games))
        starts = self._starts(games, np.column_stack((_SPOTS[spot], none + 1)))
        targets = games["at"][np.arange(len(games)), (1 - games["turn"]) * MAX_BALLS + ball]
        targets[:, 0] += ahead * _OFFSETS[offset] * self._table.radius
        aim = aims_at(starts, targets, ahead).clip(-MAX_AIM, MAX_AIM)
        plays = np.column_stack((starts, aim, self._speeds(_POWERS[power]), none, none + 1, none))
        return _or_formations(games, plays, actions)

    def described(self, games: Array, actions: Array) -> Array:
        across, _, aim, power, loft, roll, spin = actions.T
        # Cubed, since the whole far end is within a few degrees.
        flight = MAX_AIM * aim**3, self._speeds(power), MAX_LOFT * np.maximum(loft, 0)
        plays = np.column_stack((self._starts(games, actions[:, :2]), *flight, roll, spin))
        return _or_formations(games, plays, np.rint((across + 1) / 2 * (_FORMATIONS - 1)))

    def choice_of(self, position: TablePosition, play: Array) -> Choice:
        if position.state.phase == "place":
            return formations(position)[int(play[0])]
        return Choice("throw", dict(zip(Release.model_fields, play.tolist(), strict=True)))

    def description(self, position: TablePosition, choice: Choice) -> Array:
        side, values, table = side_to_act(position.state), choice.values, self._table
        if choice.type == "place":
            wanted = {**position.layout.balls, **values.get("places", {})}
            gaps = [
                sum(math.dist(at, wanted[ball]) for ball, at in each.values["places"].items())
                for each in formations(position)
            ]
            return np.eye(self.action_size)[0] * share_of(
                int(np.argmin(gaps)), (0, _FORMATIONS - 1)
            )
        area = self._areas[SIDES.index(side)]
        place = (heading(side) * share_of(values[x], getattr(area, x)) for x in "xy")
        power = share_of(values["speed"], (table.min_speed, table.max_speed))
        flight = np.cbrt(values["aim"] / MAX_AIM), power, values["loft"] / MAX_LOFT
        return np.array([*place, *flight, values["roll"], values["spin"]])

    def are_for_the_referee(self, games: Array) -> Array:
        return games["phase"] == PLACE

    def play(self, games: Array, plays: Array, errors: Array) -> None:
        releases = WOBBLE.out_by(plays, self._table.max_speed, errors.T)
        whites = white_starts(releases, 1 - 2 * games["turn"], self._table.radius)
        room = room_for_extents(throws.SLOTS + 1), np.empty(MAX_EVENTS, LOG_ENTRY), np.empty(0, LEG)
        finished = throws.throw_all(self._bed, self._rules, games, whites, *room)
        if finished < len(games):
            raise SimulationFailed(MAX_EVENTS, finished)
        for index in np.flatnonzero(games["phase"] == throws.TIED):
            opener, overtime = games["turn"][index], int(games["overtime"][index]) + 1
            if overtime not in self._racks:
                self._racks[overtime] = self._racked(overtime)
            games[index] = self._racks[overtime][0]
            games["turn"][index] = 1 - opener if games["phase"][index] == PLACE else opener

    def _racked(self, overtime: int) -> Array:
        spots = rack_spots(self._table, self._house_rules, overtime)
        games = _laid_out(Layout(self._table, spots, spots))
        games["phase"] = PLACE if self._house_rules.placement == "free" else throws.THROW
        games["overtime"], games["winner"] = overtime, NOBODY
        return games

    def _starts(self, games: Array, shares: Array) -> Array:
        obstacles = np.empty((len(games), SLOTS, 3))
        obstacles[..., :2] = games["at"]
        obstacles[..., 2] = games["standing"] * self._table.ball_diameter
        return places_in(self._areas, games["turn"], shares, obstacles)

    def _speeds(self, powers: Array) -> Array:
        return speed_in(self._table.min_speed, self._table.max_speed, powers)


_arrays = lru_cache(maxsize=8)(TableArrays)


def _laid_out(layout: Layout) -> Array:
    games = np.zeros(1, GAME)
    for places, flags, balls in (
        ("at", "standing", layout.balls),
        ("spots", "racked", layout.spots),
    ):
        slots = [SIDES.index(owner(ball)) * MAX_BALLS + number_of(ball) - 1 for ball in balls]
        games[places][0, slots], games[flags][0, slots] = (
            np.reshape([*balls.values()], (-1, 2)),
            True,
        )
    return games


def _or_formations(games: Array, plays: Array, numbers: Array) -> Array:
    plays[:, 0] = np.where(games["phase"] == PLACE, numbers, plays[:, 0])
    return plays
