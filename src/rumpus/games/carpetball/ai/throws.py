"""A throw in each of many games, with its rules compiled. Tests hold it equal to the referee.

A ball has a slot: A's by number, and then B's.
"""

from typing import NamedTuple

import numpy as np

from rumpus.core.simulator import NOBODY
from rumpus.games.carpetball.rules.house_rules import MAX_BALLS
from rumpus.physics.compiling import Array, Struct, inlined, kernel
from rumpus.physics.placing import nearest_free, to_the_micrometre
from rumpus.physics.rolling import bodies
from rumpus.physics.rolling.bodies import Bed
from rumpus.physics.rolling.engine import run, set_up

SLOTS = 2 * MAX_BALLS
PHASES = ("place", "throw", "final_throw", "over")
PLACE, THROW, FINAL_THROW, OVER, TIED = range(5)
"""A game is TIED only until its caller has racked the overtime."""

GAME = np.dtype(
    [
        *((name, "f8", (SLOTS, 2)) for name in ("at", "spots")),
        *((name, "u1", SLOTS) for name in ("standing", "racked")),  # Numba nests no flags.
        *((name, "i4") for name in ("turn", "winner", "phase", "overtime")),
    ],
    align=True,
)

# What a throw has made of a ball. Those from SPOILED on go back, in this order.
_STANDING, _POCKETED, _OVER_HALFWAY, _SPOILED, _SPOILED_IN_TURN, _OFF, _OFF_FROM_POCKET = range(7)

FATE = np.dtype(
    [
        *((name, "f8") for name in ("x", "y")),  # where it goes back to
        *((name, "i4") for name in ("slot", "outcome")),
        *((name, "?") for name in ("is_dead", "is_spoiled")),
    ],
    align=True,
)


class Rules(NamedTuple):
    rebounds_are_dead: bool
    white_off_costs_a_ball: bool
    white_off_loses: bool
    has_final_throw: bool
    has_comeback: bool


@kernel
def throw_all(
    bed: Bed, rules: Rules, games: Array, whites: Array, extents: Array, log: Array, legs: Array
) -> int:
    """Returns how many came to rest."""
    balls, fates = np.zeros(SLOTS + 1, bodies.BALL), np.zeros(SLOTS + 1, FATE)
    still, obstacles = np.zeros(whites.shape[1]), np.zeros((SLOTS, 3))
    for index in range(len(games)):
        game, count = games[index], 1
        set_up(balls[0], whites[index], bed)
        for slot in range(SLOTS):
            if game.standing[slot]:
                still[0], still[1] = game.at[slot, 0], game.at[slot, 1]
                set_up(balls[count], still, bed)
                fates[count].slot, count = slot, count + 1
        came_to_rest, logged, _ = run(balls[:count], extents, bed, log, legs)
        if not came_to_rest:
            return index
        is_white_off = _read(rules, game, log[:logged], fates[:count])
        opposing = _standing(game, 1 - game.turn)
        if is_white_off and rules.white_off_costs_a_ball:
            _forfeit_a_ball(game, fates[:count])
        _settle(bed, game, balls[:count], fates[:count], obstacles)
        if is_white_off and rules.white_off_loses:
            _end(game, 1 - game.turn)
        elif is_white_off and not rules.white_off_costs_a_ball:
            _replace_all(bed, game, obstacles)
        if game.phase != OVER:
            _go_on(rules, game, _standing(game, 1 - game.turn) < opposing)
    return len(games)


@inlined
def _read(rules: Rules, game: Struct, log: Array, fates: Array) -> bool:
    """As `read_events`. Returns whether the white left the table."""
    for fate in fates:
        fate.outcome, fate.is_dead, fate.is_spoiled = _STANDING, False, False
    is_white_off = False
    for entry in log:
        fate, other = fates[entry.ball], fates[entry.other]
        if entry.event == bodies.HIT:
            if _is_live(fate) and not _is_live(other):
                _spoil(fate, other, entry.x, entry.y)
            elif _is_live(other) and not _is_live(fate):
                _spoil(other, fate, entry.other_x, entry.other_y)
            continue
        fate.is_dead |= rules.rebounds_are_dead and entry.event == bodies.BACK_WALL
        if entry.ball == 0:
            is_white_off |= entry.event == bodies.OFF_TABLE
        elif not fate.is_spoiled:
            _read_landmark(fate, entry.event, fate.slot // MAX_BALLS == game.turn)
    return is_white_off


@inlined
def _is_live(fate: Struct) -> bool:
    return not (fate.is_dead or fate.is_spoiled)


@inlined
def _spoil(fate: Struct, by: Struct, x: float, y: float) -> None:
    fate.is_spoiled, fate.x, fate.y = True, to_the_micrometre(x), to_the_micrometre(y)
    if fate.outcome == _STANDING:
        fate.outcome = _SPOILED if by.is_dead else _SPOILED_IN_TURN


@inlined
def _read_landmark(fate: Struct, event: int, is_own: bool) -> None:
    if fate.outcome != _STANDING:
        if event == bodies.OFF_TABLE and fate.outcome == _POCKETED and not is_own:
            fate.outcome = _OFF_FROM_POCKET
    elif event == bodies.OFF_TABLE:
        fate.outcome = _OFF
    elif event != bodies.CROSS_MIDDLE:
        fate.outcome = _POCKETED
    elif is_own:
        fate.outcome = _OVER_HALFWAY


@inlined
def _settle(bed: Bed, game: Struct, balls: Array, fates: Array, obstacles: Array) -> None:
    for index in range(1, len(fates)):
        slot = fates[index].slot
        game.standing[slot] = fates[index].outcome == _STANDING
        game.at[slot, 0] = to_the_micrometre(balls[index].x)
        game.at[slot, 1] = to_the_micrometre(balls[index].y)
    for outcome in range(_SPOILED, _OFF_FROM_POCKET + 1):
        for index in range(1, len(fates)):
            fate = fates[index]
            if fate.outcome == outcome and outcome >= _OFF:
                fate.x, fate.y = game.spots[fate.slot, 0], game.spots[fate.slot, 1]
            if fate.outcome == outcome:
                _put_back(bed, game, fate.slot, fate.x, fate.y, obstacles)


@inlined
def _put_back(bed: Bed, game: Struct, slot: int, x: float, y: float, obstacles: Array) -> None:
    for other in range(SLOTS):
        obstacles[other, 0], obstacles[other, 1] = game.at[other, 0], game.at[other, 1]
        obstacles[other, 2] = 2 * bed.radius * game.standing[other]
    reach = bed.half_width - bed.radius
    box = -reach, reach, -bed.half_length, bed.half_length
    game.at[slot, 0], game.at[slot, 1] = nearest_free(x, y, box, obstacles)
    game.standing[slot] = True


@inlined
def _forfeit_a_ball(game: Struct, fates: Array) -> None:
    """The thrower's last, or the game if there is none."""
    for index in range(len(fates) - 1, 0, -1):
        fate = fates[index]
        if fate.slot // MAX_BALLS == game.turn and fate.outcome not in (_POCKETED, _OVER_HALFWAY):
            fate.outcome = _POCKETED
            return
    _end(game, 1 - game.turn)


@inlined
def _replace_all(bed: Bed, game: Struct, obstacles: Array) -> None:
    for slot in range((1 - game.turn) * MAX_BALLS, (2 - game.turn) * MAX_BALLS):
        if game.racked[slot] and not game.standing[slot]:
            _put_back(bed, game, slot, game.spots[slot, 0], game.spots[slot, 1], obstacles)


@inlined
def _go_on(rules: Rules, game: Struct, has_downed: bool) -> None:
    """As `who_is_next`."""
    thrower, defender = game.turn, 1 - game.turn
    own, opposing = _standing(game, thrower), _standing(game, defender)
    if not opposing and (game.phase == FINAL_THROW or not own):
        game.phase, game.turn = TIED, defender
    elif game.phase == FINAL_THROW:
        if not (has_downed and rules.has_comeback):
            _end(game, defender)
    elif own and opposing:
        game.turn = defender
    elif rules.has_final_throw:
        game.phase, game.turn = FINAL_THROW, defender if own else thrower
    else:
        _end(game, thrower if own else defender)


@inlined
def _standing(game: Struct, side: int) -> int:
    count = 0
    for slot in range(side * MAX_BALLS, (side + 1) * MAX_BALLS):
        count += game.standing[slot]
    return count


@inlined
def _end(game: Struct, winner: int) -> None:
    game.phase, game.turn, game.winner = OVER, NOBODY, winner
