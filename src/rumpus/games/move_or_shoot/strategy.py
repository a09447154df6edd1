"""How the computer decides between its best flick and its best move."""

from dataclasses import replace

import numpy as np

from rumpus.core.choices import Choice
from rumpus.core.game import Position, Skill
from rumpus.core.sides import Side, heading, other, owner
from rumpus.games.move_or_shoot import referee
from rumpus.games.move_or_shoot.board import steps_between
from rumpus.games.move_or_shoot.flick_search import FlickSearch
from rumpus.games.move_or_shoot.intents import choices
from rumpus.games.move_or_shoot.layout import BoardPosition
from rumpus.games.move_or_shoot.record import Move, Recover
from rumpus.games.move_or_shoot.state import State
from rumpus.games.move_or_shoot.surface import Surface

# In goals.
_PEG_WORTH = 0.15
_ADVANCE_WORTH = 0.02
"""Of a peg at midfield, where it can take a pass."""
_GUARD_WORTH = 0.02
"""Of a peg right beside its own hole."""
_STALLING_COST = 0.08
"""Of giving up a shot. Without it, two careful sides can shuffle pegs for ever."""

_MOVES_TESTED = 3


def choose(position: BoardPosition, skill: Skill, seed: int) -> Choice:
    rng, legal = np.random.default_rng(seed), choices(position)
    peg_choices = [choice for choice in legal if choice.type != "flick"]
    can_flick = len(peg_choices) < len(legal)

    candidates: list[tuple[Choice, float]] = []
    if can_flick:
        candidates.append(FlickSearch(position, skill, rng).best(skill.simulations))
    for choice, after, gain in _most_promising(position, peg_choices, rng):
        # Every reply gets the same luck, so that only the pegs make a difference.
        same_luck = np.random.default_rng([seed, 1])
        value = gain - _best_reply(position, after, skill, same_luck) - can_flick * _STALLING_COST
        candidates.append((choice, value))
    return max(candidates, key=lambda candidate: candidate[1])[0]


def _most_promising(
    position: BoardPosition, peg_choices: list[Choice], rng: np.random.Generator
) -> list[tuple[Choice, State, float]]:
    """The few moves or recoveries that most improve the pegs, with their states and gains."""
    state, surface, side = position.state, position.layout.surface, position.state.turn or "A"
    standing, found = _peg_standing(state, surface, side), []
    for choice in peg_choices:
        action = (Move if choice.type == "move" else Recover).model_validate(
            {"type": choice.type, "by": side, **choice.values}
        )
        after = referee.judge(state, action).state
        # A little noise breaks ties, and with them any cycle of moves.
        gain = _peg_standing(after, surface, side) - standing + rng.normal(0, 0.003)
        found.append((choice, after, gain))
    return sorted(found, key=lambda each: -each[2])[:_MOVES_TESTED]


def _peg_standing(state: State, surface: Surface, side: Side) -> float:
    worth = _PEG_WORTH if state.phase == "recover" and state.turn == side else 0.0
    own_hole = state.board.hole_of(side)
    for space, peg in state.peg_on.items():
        if owner(peg) != side:
            worth -= _PEG_WORTH
            continue
        advance = min(heading(side) * surface.centre_of(space)[1] / surface.half_length, 0.5)
        worth += (
            _PEG_WORTH + _ADVANCE_WORTH * advance + _GUARD_WORTH / steps_between(space, own_hole)
        )
    return worth


def _best_reply(
    position: BoardPosition, after: State, skill: Skill, rng: np.random.Generator
) -> float:
    """What the opponent's best flick is worth to them once the pegs stand like this."""
    opponent = other(position.state.turn or "A")
    if not after.may_shoot(opponent):
        return 0.0
    layout = replace(position.layout, ball=None) if after.ball == "hand" else position.layout
    theirs = replace(after, turn=opponent, phase="choose")
    search = FlickSearch(Position(theirs, layout), skill, rng)
    return search.best(skill.simulations // _MOVES_TESTED)[1]
