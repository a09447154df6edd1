"""Move or Shoot as numbers, for programs that learn. See docs/environments.md."""

import math
from dataclasses import replace
from functools import lru_cache

import numpy as np

from rumpus.core.errors import SimulationFailed
from rumpus.core.position import Choice, side_to_act
from rumpus.core.sides import SIDES, heading
from rumpus.core.simulator import NOBODY
from rumpus.games.move_or_shoot.ai.engine import many_games, nodes
from rumpus.games.move_or_shoot.ai.engine.nodes import CHOOSE, HAND, NONE, OVER, RECOVER, SHOOT
from rumpus.games.move_or_shoot.ai.proposals import USUAL_CHIP
from rumpus.games.move_or_shoot.rules.board import Board
from rumpus.games.move_or_shoot.rules.equipment import Equipment
from rumpus.games.move_or_shoot.rules.house_rules import HouseRules
from rumpus.games.move_or_shoot.rules.layout import BoardPosition
from rumpus.games.move_or_shoot.rules.record import ZONE, Release
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.games.move_or_shoot.rules.surface import Surface
from rumpus.games.move_or_shoot.sim.batch import LAG_MARKS_A_METRE, out_by, scene_of, starts_of
from rumpus.games.move_or_shoot.sim.intents import MAX_LOFT
from rumpus.physics.compiling import Array
from rumpus.physics.flicking.engine import MAX_EVENTS
from rumpus.physics.legs import LEG
from rumpus.physics.placing import places_in
from rumpus.physics.releases import AIM, aims_at, share_of, speed_in

_SPOTS = np.array([0.0, -0.4, 0.4, -0.8, 0.8])
"""Along the own line, which runs from -1 to 1. A ball that lies on the board takes the first."""
_POWERS = np.linspace(-0.75, 0.55, 14)
_HOLE_OFFSETS, _HOLE_LOFTS = np.array([[0.0, -0.7, 0.7, 0.0], [0.0, 0.0, 0.0, USUAL_CHIP]])
"""The ways to the hole. An offset is from its centre, in ball radii."""
_GLANCES = np.array([-0.9, -0.65, 0.65, 0.9])
"""Offsets from a peg's centre, where 1 only just touches."""
_PEG, _TO = -2, -1


def arrays_for(position: BoardPosition) -> "BoardArrays":
    surface = position.layout.surface
    return _arrays(surface.board.model_dump_json(), surface.equipment, position.state.rules)


@lru_cache(maxsize=8)
def _arrays(board: str, equipment: Equipment, rules: HouseRules) -> "BoardArrays":
    return BoardArrays(Surface(Board.model_validate_json(board), equipment), rules)


class BoardArrays:
    """A play is a release, and then a peg and its space, or NONE for a flick. Among the numbered
    actions, flicks come first. A peg's rank is its place in its team, from the own end."""

    action_size = 9

    def __init__(self, surface: Surface, rules: HouseRules) -> None:
        board, self._equipment = surface.board, surface.equipment
        self._board, self._rules, self._grid = board, rules, nodes.grid_of(surface, rules)
        self._corner = np.array([surface.half_width, surface.half_length])
        pegs = {name: peg.home for name, peg in board.pegs.items()}
        blank = State(
            names={}, turn="A", rules=rules, board=board, phase="choose", score={}, pegs=pegs
        )
        scene = scene_of(blank, surface)
        self._pieces = many_games.Pieces(scene.plate, scene.pegs, np.array(scene.holes))
        self._areas = [surface.area(ZONE[side], replace(blank, phase="lag")) for side in SIDES]
        self._reaches = scene.pegs["radius"] + self._equipment.radius

        self._homes = np.array([nodes.space_number(board, each) for each in pegs.values()], int)
        by_home, owners = np.argsort(self._homes), self._grid.owners
        teams = by_home[owners[by_home] == 0], by_home[owners[by_home] == 1][::-1]
        self._teams = np.full((2, max(map(len, teams))), NONE)
        """By side and rank, a peg."""
        self._ranks = np.empty(len(pegs), np.int64)
        for side, team in enumerate(teams):
            self._teams[side, : len(team)], self._ranks[team] = team, range(len(team))
        self._flicks = (1 + self._teams.shape[1], len(_GLANCES), len(_SPOTS), len(_POWERS))
        self._moves = self._teams.shape[1], len(self._grid.zones)
        self._flick_count = math.prod(self._flicks)
        self.action_count = self._flick_count + math.prod(self._moves)

    def row_of(self, position: BoardPosition) -> Array:
        state, games = position.state, np.zeros(1, many_games.GAME)
        marks = (
            math.inf if state.lag_to_beat is None else round(state.lag_to_beat * LAG_MARKS_A_METRE)
        )
        games["node"], games["lag"] = nodes.node_of(position), (state.phase == "lag", marks)
        return games

    def turns(self, games: Array) -> Array:
        return np.where(games["node"]["phase"] == OVER, NOBODY, games["node"]["turn"])

    def winners(self, games: Array) -> Array:
        return np.where(games["node"]["phase"] == OVER, games["node"]["needs"].argmin(1), NOBODY)

    def observations(self, games: Array, sides: Array) -> Array:
        node, is_lag, each = games["node"], games["lag"]["is_lag"], np.arange(len(games))[:, None]
        both, ahead = np.column_stack((sides, 1 - sides)), (1 - 2 * sides)[:, None]
        pegs = self._teams[both].reshape(len(games), self._teams.size)
        spaces = np.where(pegs == NONE, NONE, node["at"][each, pegs])
        places = ahead[..., None] * self._grid.centres[spaces] / self._corner
        seen = np.dstack((np.ones(pegs.shape), places, pegs == node["last_peg"][:, None]))
        seen[spaces == NONE] = 0
        ball = ahead * np.column_stack((node["x"], node["y"])) / self._corner
        goals = self._rules.goals_to_win
        return np.column_stack(
            (
                seen.reshape(len(games), 4 * self._teams.size),
                *(node["lie"] != HAND, ball, node["flat"]),
                (goals - node["needs"][each, both]) / goals,
                is_lag,
                *(~is_lag & (node["phase"] == phase) for phase in (CHOOSE, SHOOT, RECOVER)),
                node["parked"] / (self._rules.parking_limit or 1),
                self.turns(games) == sides,
            )
        )

    def masks(self, games: Array) -> Array:
        node, pegs = games["node"], self._teams[games["node"]["turn"]]
        are_standing = (pegs != NONE) & (np.take_along_axis(node["at"], pegs, 1) != NONE)
        targets = np.insert(are_standing & ~games["lag"]["is_lag"][:, None], 0, True, axis=1)
        spots = (node["lie"] == HAND)[:, None] | (np.arange(len(_SPOTS)) == 0)
        ways = np.tile(spots.repeat(len(_POWERS), axis=1), len(_GLANCES))
        flicks = (targets & _may_flick(node)[:, None])[..., None] & ways[:, None]
        moves = self._legal_moves(games).reshape(len(games), math.prod(self._moves))
        return np.hstack((flicks.reshape(len(games), self._flick_count), moves))

    def numbered(self, games: Array, actions: Array) -> Array:
        node, is_flick, none = games["node"], actions < self._flick_count, np.zeros(len(games))
        target, way, spot, power = np.unravel_index(actions * is_flick, self._flicks)
        starts = self._starts(games, np.column_stack((_SPOTS[spot], none + 1)))
        at_hole, pegs = target == 0, self._teams[node["turn"], target - 1]
        on_board = self._places(node, pegs[:, None])[:, 0]
        centres = np.where(at_hole[:, None], self._pieces.holes[1 - node["turn"]], on_board)
        reach = np.where(at_hole, self._equipment.radius, self._reaches[pegs])
        aside = np.where(at_hole, _HOLE_OFFSETS[way], _GLANCES[way]) * reach
        aim = aims_at(starts, centres, 1 - 2 * node["turn"])
        aim += np.degrees(np.arcsin(aside / np.maximum(np.hypot(*(centres - starts).T), reach)))
        flight = (aim + 180) % 360 - 180, self._speeds(_POWERS[power]), at_hole * _HOLE_LOFTS[way]
        moves = self._moves_numbered(node, np.where(is_flick, NONE, actions - self._flick_count))
        return np.column_stack((starts, *flight, none, *moves))

    def described(self, games: Array, actions: Array) -> Array:
        node, legal = games["node"], self._legal_moves(games)
        wish, _, _, aim, power, loft, flip, _, _ = actions.T
        scale = (1 - 2 * node["turn"])[:, None, None] / self._corner
        pegs = self._places(node, self._teams[node["turn"]]) * scale
        # From either end, the spaces lie in the order of their numbers.
        from_gap = ((pegs - actions[:, None, 1:3]) ** 2).sum(2)
        to_gap = ((self._grid.centres / self._corner - actions[:, None, 7:9]) ** 2).sum(2)
        gaps = np.where(legal, from_gap[:, :, None] + to_gap[:, None], np.inf)
        nearest = gaps.reshape(len(games), math.prod(self._moves)).argmin(1)
        is_flick = _may_flick(node) & ((wish <= 0) | ~legal.any((1, 2)))
        flight = 180 * aim**3, self._speeds(power), MAX_LOFT * np.maximum(loft, 0), flip > 0
        moves = self._moves_numbered(node, np.where(is_flick, NONE, nearest))
        return np.column_stack((self._starts(games, actions[:, 1:3]), *flight, *moves))

    def choice_of(self, position: BoardPosition, play: Array) -> Choice:
        if play[_PEG] == NONE:
            values = dict(zip(Release.model_fields, play[:_PEG].tolist(), strict=True))
            return Choice("flick", values | {"flip": bool(values["flip"])})
        after = nodes.node_of(position)
        after["peg"], after["to"] = play[_PEG], play[_TO]
        return nodes.choice_for(self._board, after, after)

    def description(self, position: BoardPosition, choice: Choice) -> Array:
        side, values, surface = side_to_act(position.state), choice.values, position.layout.surface
        if choice.type != "flick":
            start = position.state.pegs[values["peg"]] or self._board.pegs[values["peg"]].home
            ends = np.array(
                [surface.centre_of(x) for x in (start, values.get("to") or values["at"])]
            )
            (x, y), to = heading(side) * ends / self._corner
            return np.array([1, x, y, 0, 0, 0, 0, *to])
        area, equipment = self._areas[SIDES.index(side)], self._equipment
        place = (heading(side) * share_of(values[x], getattr(area, x)) for x in "xy")
        power = share_of(values["speed"], (equipment.min_speed, equipment.max_speed))
        flight = np.cbrt(values["aim"] / 180), power, values["loft"] / MAX_LOFT
        return np.array([-1, *place, *flight, 1 if values["flip"] else -1, 0, 0])

    def are_for_the_referee(self, games: Array) -> Array:
        return np.zeros(len(games), bool)

    def play(self, games: Array, plays: Array, errors: Array) -> None:
        is_flick = plays[:, _PEG] == NONE
        moving = games["node"][~is_flick]
        many_games.move_all(self._grid, moving, *plays[~is_flick, _PEG:].T.astype(int, order="C"))
        games["node"][~is_flick] = moving

        flicking, lags = games["node"][is_flick], games["lag"][is_flick]
        releases = out_by(plays[is_flick, :_PEG], self._equipment.max_speed, errors[is_flick])
        shots = starts_of(releases, 1 - 2 * flicking["turn"]), np.abs(releases[:, AIM]) < 90
        room = np.empty(MAX_EVENTS, np.int64), np.empty(0, LEG)
        finished = many_games.flick_all(self._grid, self._pieces, flicking, lags, *shots, *room)
        if finished < len(flicking):
            raise SimulationFailed(MAX_EVENTS, finished)
        games["node"][is_flick], games["lag"][is_flick] = flicking, lags

    def _legal_moves(self, games: Array) -> Array:
        legal = np.zeros((len(games), *self._moves), bool)
        room = np.empty(len(self._ranks) * max(nodes.MOST_ROUTES, self._moves[1]), nodes.NODE)
        many_games.mark_moves(self._grid, games["node"].copy(), self._ranks, room, legal)
        legal[games["lag"]["is_lag"]] = False
        return legal

    def _moves_numbered(self, node: Array, numbers: Array) -> tuple[Array, Array]:
        rank, seen = np.divmod(numbers, self._moves[1])
        pegs = np.where(numbers == NONE, NONE, self._teams[node["turn"], rank])
        return pegs, np.where(node["turn"], self._moves[1] - 1 - seen, seen)

    def _places(self, node: Array, pegs: Array) -> Array:
        """Of a row of pegs in each game. A captured one counts as at its home."""
        spaces = np.take_along_axis(node["at"], pegs, 1)
        return self._grid.centres[np.where(spaces == NONE, self._homes[pegs], spaces)]

    def _starts(self, games: Array, shares: Array) -> Array:
        starts = np.column_stack((games["node"]["x"], games["node"]["y"]))
        in_hand = games["node"]["lie"] == HAND
        node, is_lag = games["node"][in_hand], games["lag"]["is_lag"][in_hand]
        spaces, equipment = node["at"][:, : len(self._ranks)], self._equipment
        obstacles = np.empty((len(node), 2 + len(self._ranks), 3))
        obstacles[:, :2, :2], obstacles[:, 2:, :2] = self._pieces.holes, self._grid.centres[spaces]
        obstacles[:, :2, 2] = equipment.hole_diameter / 2 + equipment.radius
        obstacles[:, 2:, 2] = self._reaches * (spaces != NONE)
        obstacles[is_lag, :, 2] = 0
        starts[in_hand] = places_in(self._areas, node["turn"], shares[in_hand], obstacles)
        return starts

    def _speeds(self, powers: Array) -> Array:
        return speed_in(self._equipment.min_speed, self._equipment.max_speed, powers)


def _may_flick(node: Array) -> Array:
    return (node["phase"] != RECOVER) & (node["lie"] != 1 - node["turn"])
