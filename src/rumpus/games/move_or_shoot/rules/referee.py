"""The Move or Shoot referee: a state and an action give a new state and its rulings."""

import math
from collections.abc import Iterator
from dataclasses import replace

from rumpus.core import common_rules
from rumpus.core.common_rules import OVERRIDE
from rumpus.core.errors import IllegalAction
from rumpus.core.record import Resign
from rumpus.core.rulings import Ruling, Verdict
from rumpus.core.sides import SIDES, Side, other
from rumpus.core.wording import quoted
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.games.move_or_shoot.rules.moves import judge_move, judge_recovery
from rumpus.games.move_or_shoot.rules.poster import rules_in_force
from rumpus.games.move_or_shoot.rules.record import (
    AnyAction,
    Goal,
    Lag,
    Move,
    MoveOrShootRecord,
    Override,
    Recover,
    Shot,
)
from rumpus.games.move_or_shoot.rules.shots import judge_shot
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.games.move_or_shoot.rules.turns import begin_turn, own_goal, score_goal


def start(record: MoveOrShootRecord) -> Verdict[State]:
    state = State(
        names=record.side_names(),
        rules=record.rules,
        board=record.board,
        turn=record.first or "A",
        phase="lag" if record.first is None else "choose",
        score={"A": 0, "B": 0},
        pegs={name: peg.home for name, peg in record.board.pegs.items()},
    )
    target, *others = rules_in_force(record.rules)
    unusual = (ruling for ruling in others if ruling.rule.source == "house")
    if record.first is None:
        pegs = "The pegs go on their marks after the opening flicks."
        opening = "One flick each: whoever stops nearer the far line starts."
    else:
        pegs = "The pegs are on their marks."
        opening = f"{state.names[record.first]} starts, with the ball in hand."
    set_up = Ruling(rulebook.SET_UP, pegs)
    return Verdict(state, (set_up, target, *unusual, Ruling(rulebook.OPENING, opening)))


def judge(state: State, action: AnyAction) -> Verdict[State]:
    if isinstance(action, Override):
        return judge_override(state, action)
    common_rules.require_unfinished(state, rulebook.WIN)
    if isinstance(action, Resign):
        return Verdict(state.won_by(other(action.by)), (common_rules.resignation(state, action),))
    if isinstance(action, Goal) and action.own:
        return own_goal(state, action.by, [])
    if isinstance(action, Goal):
        ruling = Ruling(rulebook.GOAL, f"Goal for {state.names[action.by]}!")
        return score_goal(state, action.by, other(action.by), [ruling])

    common_rules.require_turn(state, action.by, rulebook.MOVE_OR_SHOOT)
    require_phase_allows(state, action.type)
    match action:
        case Lag():
            return judge_lag(state, action)
        case Shot():
            return judge_shot(state, action)
        case Move():
            return judge_move(state, action)
        case Recover():
            return judge_recovery(state, action)


def require_phase_allows(state: State, action_type: str) -> None:
    if state.phase == "lag" and action_type != "lag":
        raise IllegalAction("The opening flicks come first.", rulebook.OPENING)
    if state.phase != "lag" and action_type == "lag":
        raise IllegalAction("The opening flicks are over.", rulebook.OPENING)
    if state.phase == "recover" and action_type != "recover":
        raise IllegalAction("A captured peg has to be put back first.", rulebook.RECOVERY)
    if state.phase != "recover" and action_type == "recover":
        raise IllegalAction("No peg has been won back.", rulebook.RECOVERY_EARNED)
    if state.phase == "shoot" and action_type == "move":
        message = "After a pass you have to flick again; no peg can move."
        raise IllegalAction(message, rulebook.MOVE_OR_SHOOT)


def judge_lag(state: State, lag: Lag) -> Verdict[State]:
    if lag.distance is None:
        result = "went off the board"
    else:
        result = f"stopped {lag.distance * 100:.1f} cm from the line"
    flick = Ruling(rulebook.OPENING, f"{state.names[lag.by]}'s flick {result}.")
    if lag.by == "A":
        return Verdict(replace(state, turn="B", lag_to_beat=lag.distance), (flick,))

    first, second = (math.inf if one is None else one for one in (state.lag_to_beat, lag.distance))
    if first == second:
        draw = Ruling(rulebook.OPENING_DETAILS, "It's a draw, so both flick again.")
        return Verdict(replace(state, turn="A"), (flick, draw))
    starter: Side = "A" if first < second else "B"
    text = f"{state.names[starter]} was closer, and starts with the ball in hand."
    return Verdict(
        replace(state, turn=starter, phase="choose"), (flick, Ruling(rulebook.OPENING, text))
    )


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
