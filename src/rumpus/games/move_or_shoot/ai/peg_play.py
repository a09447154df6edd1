"""What each move or recovery is worth."""

import math
from dataclasses import dataclass, replace

import numpy as np

from rumpus.core.position import Choice, Position
from rumpus.core.sides import Side, other, owner
from rumpus.games.move_or_shoot.ai.levels import WHOLE_GAME
from rumpus.games.move_or_shoot.ai.outlook import Outlook
from rumpus.games.move_or_shoot.rules import referee
from rumpus.games.move_or_shoot.rules.board import steps_between
from rumpus.games.move_or_shoot.rules.layout import Layout
from rumpus.games.move_or_shoot.rules.paths import legal_moves
from rumpus.games.move_or_shoot.rules.record import Move, Recover
from rumpus.games.move_or_shoot.rules.state import State

_SHORT_GAME = 3
# In goals over a short game, for what the attacks do not show yet.
_PEG_WORTH = 0.12
_GUARD_WORTH = 0.06
"""Of a peg right beside its own hole."""
_RAID_WORTH = 0.004
"""Of each step toward the opposing hole, where the guards and the recoveries are."""
_CUSHION_WORTH = 0.2
"""Of each step by the peg that is nearest their hole, where goals have to go in off a peg."""
_RECAPTURE_CHANCE = 0.5
_NEW_PASSES = 0.1
"""About the most that one move adds to the chance of a goal from a restart."""


@dataclass(frozen=True)
class PegPlay:
    choice: Choice
    after: State
    gain: float
    """In goals, from where the pegs would stand."""
    value: float
    our_rate: float
    their_rate: float


def best_peg_play(
    outlook: Outlook, choices: list[Choice], rng: np.random.Generator, to_beat: float = 0.0
) -> PegPlay:
    """Ranks all by where the pegs would stand, and tests the best few against both attacks. It
    studies only those that might be worth `to_beat`, since a study takes most of its time."""
    state, side = outlook.state, outlook.side
    afters = [_after(state, side, choice) for choice in choices]
    before = _standing(state, side)
    # A little noise breaks ties, and with them any cycle of moves.
    gains = [_standing(after, side) - before + rng.normal(0, 0.004) for after in afters]
    ranked = sorted(zip(gains, choices, afters, strict=True), key=lambda each: -each[0])
    tested = ranked[: outlook.planning.moves_tested]
    plays = [_tested(outlook, choice, after, gain) for gain, choice, after in tested]
    plays.sort(key=lambda play: -play.value)
    studied = [
        _tested(outlook, play.choice, play.after, play.gain, in_depth=True)
        for play in plays[: outlook.planning.moves_studied]
        if _at_best(outlook, play) > to_beat
    ]
    return max(studied or plays, key=lambda play: play.value)


def worth_of_their_move(outlook: Outlook, rng: np.random.Generator) -> float:
    """What it costs us to leave the ball in our zone, so that they get to move for nothing."""
    opponent = other(outlook.side)
    theirs = replace(outlook.state.with_ball_in_hand(), turn=opponent, phase="choose")
    moves = [Choice("move", {"peg": peg, "to": to}) for peg, to in legal_moves(theirs, opponent)]
    if not moves or not outlook.planning.sees_replies:
        return 0.0
    their_outlook = Outlook(Position(theirs, Layout(outlook.surface)), outlook.skill, WHOLE_GAME)
    unstudied = best_peg_play(their_outlook, moves, rng, to_beat=math.inf)
    return max(_at_best(their_outlook, unstudied) - their_outlook.race.they_restart, 0)


def _at_best(outlook: Outlook, play: PegPlay) -> float:
    """Its value if the moved peg made new passes, which only a study can see."""
    with_them = outlook.race_at(play.our_rate + _NEW_PASSES, play.their_rate).they_restart
    return play.value + with_them - outlook.race_at(play.our_rate, play.their_rate).they_restart


def _after(state: State, side: Side, choice: Choice) -> State:
    kind = Move if choice.type == "move" else Recover
    action = kind.model_validate({"type": choice.type, "by": side, **choice.values})
    return referee.judge(state, action).state


def _tested(
    outlook: Outlook, choice: Choice, after: State, gain: float, in_depth: bool = False
) -> PegPlay:
    lying, opponent = outlook.position.layout.ball, other(outlook.side)
    ball = np.array([] if lying is None else [lying]).reshape(-1, 2)
    if in_depth:
        attacks = outlook.attacks_among(after)
        prospects = [(each.restart_chance, each.chances_from(ball)) for each in attacks]
    else:
        prospects = [each.after_move(after, ball) for each in (outlook.ours, outlook.theirs)]
    (our_rate, our_chance), (their_rate, their_chance) = prospects
    race = outlook.race_at(our_rate, their_rate)

    if after.ball == "hand":
        value = race.they_restart
    elif after.may_shoot(opponent):
        value = float(outlook.their_turn(race, their_chance)[0])
    else:
        value = float(outlook.our_turn(race, our_chance)[0])
    is_exposed = outlook.planning.sees_replies and _can_capture(after, opponent)
    lasting = max(min(outlook.goals_needed) / _SHORT_GAME, 1)
    value += lasting * (gain - is_exposed * _RECAPTURE_CHANCE * _PEG_WORTH) * outlook.race.goal
    return PegPlay(choice, after, gain, value, our_rate, their_rate)


def _standing(state: State, side: Side) -> float:
    worth = _PEG_WORTH if state.phase == "recover" and state.turn == side else 0.0
    own_hole, their_hole = state.board.hole_of(side), state.board.hole_of(other(side))
    for space, peg in state.peg_on.items():
        if owner(peg) == side:
            worth += _PEG_WORTH + _GUARD_WORTH / steps_between(space, own_hole)
            worth -= _RAID_WORTH * steps_between(space, their_hole)
        else:
            worth -= _PEG_WORTH
    if not state.rules.direct_goals:
        own = (space for space, peg in state.peg_on.items() if owner(peg) == side)
        nearest = min((steps_between(space, their_hole) for space in own), default=state.board.rows)
        worth -= _CUSHION_WORTH * nearest
    return worth


def _can_capture(state: State, side: Side) -> bool:
    return any(space in state.peg_on for _, space in legal_moves(state, side))
