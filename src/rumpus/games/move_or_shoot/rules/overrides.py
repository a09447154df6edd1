"""Applies what the players agree on in the referee's place."""

from collections.abc import Iterator
from dataclasses import replace

from rumpus.core import common_rules
from rumpus.core.common_rules import OVERRIDE
from rumpus.core.errors import IllegalAction
from rumpus.core.rulings import Verdict
from rumpus.core.sides import SIDES
from rumpus.core.wording import quoted
from rumpus.games.move_or_shoot.rules.record import Override
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.games.move_or_shoot.rules.turns import begin_turn


def judge_override(state: State, override: Override) -> Verdict[State]:
    """Unless somebody has won, a fresh turn follows."""
    after = replace(
        state,
        score={**state.score, **(override.score or {})},
        pegs={**state.pegs, **(override.pegs or {})},
    )
    if override.ball == "hand":
        after = after.with_ball_in_hand()
    elif override.ball is not None:
        after = replace(after, ball=override.ball, covers=override.covers, parked=0)
    _require_possible(after, override)

    at_target = [side for side in SIDES if after.score[side] >= state.rules.goals_to_win]
    if len(at_target) > 1:
        raise IllegalAction("Both sides cannot have a winning score.", OVERRIDE)
    if winner := override.winner or next(iter(at_target), None):
        after = after.won_by(winner)
        return Verdict(after, (common_rules.overruling(after, override, _changes(state, after)),))
    turn = common_rules.turn_after(state, override.turn)
    after = replace(after, winner=None, turn=turn)
    return begin_turn(
        after, turn, [common_rules.overruling(after, override, _changes(state, after))]
    )


def _changes(before: State, after: State) -> Iterator[str]:
    if after.score != before.score:
        goals = ", ".join(f"{after.names[side]} {after.score[side]}" for side in SIDES)
        yield f"The score is {goals}."
    for peg, space in after.pegs.items():
        if space != before.pegs[peg]:
            yield f"{after.peg_title(peg)} is {f'on {space}' if space else 'captured'}."


def _require_possible(after: State, override: Override) -> None:
    if (override.covers or override.place) and override.ball in (None, "hand"):
        raise IllegalAction("covers and place go with a ball that lies on the board.", OVERRIDE)
    if override.covers and override.covers not in after.board.neighbours:
        raise IllegalAction(f"{override.covers} is a hole or off the board.", OVERRIDE)
    for peg, space in (override.pegs or {}).items():
        if peg not in after.board.pegs:
            raise IllegalAction(f"There is no peg {quoted(peg)} on this board.", OVERRIDE)
        if space is None:
            continue
        if space not in after.board.neighbours:
            raise IllegalAction(f"{space} is a hole or off the board.", OVERRIDE)
        if list(after.pegs.values()).count(space) > 1:
            raise IllegalAction(f"Two pegs cannot both stand on {space}.", OVERRIDE)
