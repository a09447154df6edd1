"""Weighs a flick or a move that was played against the best one. See docs/review.md."""

from contextlib import suppress
from dataclasses import replace
from math import sqrt

import numpy as np

from rumpus.bots.search import Rows
from rumpus.core.errors import RumpusError
from rumpus.core.position import Choice
from rumpus.core.simulator import Appraisal, Option, Skill
from rumpus.games.move_or_shoot.ai.engine.nodes import node_of
from rumpus.games.move_or_shoot.ai.levels import planning_for
from rumpus.games.move_or_shoot.ai.strategy import CALIBRATION, Turn, is_decided
from rumpus.games.move_or_shoot.rules.layout import BoardPosition
from rumpus.games.move_or_shoot.rules.record import AnyAction, Lag, Move, Recover, Shot
from rumpus.games.move_or_shoot.sim.intents import FlickIntent, checked_release

_SIMULATIONS, _TRIES = 4000, 800
_A_GLANCE = (5,)
"""A game has about a hundred actions, so most get less of a look than the coach takes."""
_WORTH_A_LOOK = 0.03
"""A loss in an even game. It is a little less than a review tells of."""


def appraise(
    position: BoardPosition, action: AnyAction | None, skill: Skill, seed: int
) -> Appraisal:
    """The best play is the one that the computer would make in a bold mood, with no error. So
    nobody is told to hide the ball, though a safe play gets all the credit that it is worth."""
    usual, played = planning_for(skill, position.state.rules), _choice_behind(position, action)
    bold = replace(usual, misjudgement=0.0, restlessness=0.0, least_boldness=1.0)
    skill = replace(skill, simulations=_SIMULATIONS)
    glance = Turn(position, skill, seed, replace(bold, widths=_A_GLANCE))
    found = _appraised(glance, played, seed)
    has_a_move = not found.has_wobble or found.best.type != "flick"
    evenness = 2 * sqrt(found.chance * (1 - found.chance))
    if has_a_move and found.loss > _WORTH_A_LOOK * evenness:
        return _appraised(Turn(position, skill, seed, bold), played, seed)
    return found


def _appraised(turn: Turn, played: Choice | None, seed: int) -> Appraisal:
    position, (best, worth) = turn.position, turn.plays()[0]
    choices = [best, played] if played else [best]

    if position.state.phase == "lag":
        values = _of_openings(turn, choices, seed)
    elif is_decided(node_of(position)):
        values = [turn.chance_after(best, worth)] * len(choices)
    else:
        return _in_play(turn, choices, seed)
    return _compared(choices, values)


def _choice_behind(position: BoardPosition, action: AnyAction | None) -> Choice | None:
    if isinstance(action, Move | Recover):
        return Choice(action.type, action.model_dump(exclude={"type", "by"}))
    if isinstance(action, Lag | Shot) and action.motion:
        with suppress(RumpusError):  # A file may hold a flick that nobody could have chosen.
            intent = FlickIntent(type="flick", **action.motion.input.model_dump())
            return Choice("flick", checked_release(position, action.by, intent).model_dump())
    return None


def _compared(choices: list[Choice], values: list[float]) -> Appraisal:
    """The best choice comes first, and then the one that was played, if that is known."""
    best, *played = map(Option, choices, values)
    return Appraisal.of(best, next(iter(played), None), has_wobble=choices[-1].type == "flick")


def _in_play(turn: Turn, choices: list[Choice], seed: int) -> Appraisal:
    outlook, board = turn.outlook, turn.position.state.board
    moves = [outlook.after(board, each) for each in choices if each.type != "flick"]
    searched = iter(outlook.searched(np.concatenate(moves)).tolist() if moves else ())

    def tried(flick: Choice) -> float:
        return float(outlook.outcomes(turn.tried(_tries_of(turn, flick, seed)))[0].mean())

    values = [tried(each) if each.type == "flick" else next(searched) for each in choices]
    found = _compared(choices, [CALIBRATION.chance_of(each) for each in values])
    if found.best.type == "flick":
        return found
    likely = outlook.likely(_compared(choices, values).chance)
    return replace(found, chance=CALIBRATION.chance_of(likely))


def _of_openings(turn: Turn, flicks: list[Choice], seed: int) -> list[float]:
    """The first side to flick has to beat a flick that is as good as its own best."""
    misses = [-turn.nearness(_tries_of(turn, flick, seed)) for flick in flicks]
    if turn.batch.side == "A":
        marks = misses[0]
    else:
        mark = turn.position.state.lag_to_beat
        marks = np.array([turn.batch.surface.half_length if mark is None else mark])
    return [turn.chance_from_the_start((each[:, None] < marks).mean()) for each in misses]


def _tries_of(turn: Turn, flick: Choice, seed: int) -> Rows:
    """Also winds the turn's draws back, so that every flick meets the same wobble."""
    turn.rng = np.random.default_rng([seed, 1])
    return np.array([[*flick.values.values()]], float).repeat(_TRIES, axis=0)
