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
from rumpus.core.wording import excerpt
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.games.move_or_shoot.rules.house_rules import rules_in_force
from rumpus.games.move_or_shoot.rules.moves import judge_move, judge_recovery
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
        pegs = Ruling("move-or-shoot.pegs-wait", rulebook.SET_UP)
        opening = Ruling("move-or-shoot.lags-due", rulebook.OPENING)
    else:
        pegs = Ruling("move-or-shoot.pegs-ready", rulebook.SET_UP)
        opening = state.ruling("move-or-shoot.starter", rulebook.OPENING, side=record.first)
    return Verdict(state, (pegs, target, *unusual, opening))


def judge(state: State, action: AnyAction) -> Verdict[State]:
    if isinstance(action, Override):
        return _override(state, action)
    common_rules.require_unfinished(state, rulebook.WIN)
    if isinstance(action, Resign):
        return Verdict(state.won_by(other(action.by)), (common_rules.resignation(state, action),))
    if isinstance(action, Goal) and action.own:
        return own_goal(state, action.by, [])
    if isinstance(action, Goal):
        ruling = state.ruling("move-or-shoot.goal", rulebook.GOAL, side=action.by)
        return score_goal(state, action.by, other(action.by), [ruling])

    common_rules.require_turn(state, action.by, rulebook.MOVE_OR_SHOOT)
    require_phase_allows(state, action.type)
    match action:
        case Lag():
            return _lag(state, action)
        case Shot():
            return judge_shot(state, action)
        case Move():
            return judge_move(state, action)
        case Recover():
            return judge_recovery(state, action)


def require_phase_allows(state: State, action_type: str) -> None:
    if state.phase == "lag" and action_type != "lag":
        raise IllegalAction("move-or-shoot.lags-first", rulebook.OPENING)
    if state.phase != "lag" and action_type == "lag":
        raise IllegalAction("move-or-shoot.lags-over", rulebook.OPENING)
    if state.phase == "recover" and action_type != "recover":
        raise IllegalAction("move-or-shoot.recovery-first", rulebook.RECOVERY)
    if state.phase != "recover" and action_type == "recover":
        raise IllegalAction("move-or-shoot.no-recovery-due", rulebook.RECOVERY_EARNED)
    if state.phase == "shoot" and action_type == "move":
        raise IllegalAction("move-or-shoot.flick-again", rulebook.MOVE_OR_SHOOT)


def _lag(state: State, lag: Lag) -> Verdict[State]:
    flick = state.ruling("move-or-shoot.lag", rulebook.OPENING, side=lag.by, distance=lag.distance)
    if lag.by == "A":
        return Verdict(replace(state, turn="B", lag_to_beat=lag.distance), (flick,))

    first, second = (math.inf if one is None else one for one in (state.lag_to_beat, lag.distance))
    if first == second:
        draw = Ruling("move-or-shoot.lags-drawn", rulebook.OPENING_DETAILS)
        return Verdict(replace(state, turn="A"), (flick, draw))
    starter: Side = "A" if first < second else "B"
    won = state.ruling("move-or-shoot.lag-won", rulebook.OPENING, side=starter)
    return Verdict(replace(state, turn=starter, phase="choose"), (flick, won))


def _override(state: State, override: Override) -> Verdict[State]:
    """Sets what the players say. Unless somebody has then won, a fresh turn follows."""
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
        raise IllegalAction("move-or-shoot.both-win", OVERRIDE)
    changes = _changes(state, after)
    if winner := override.winner or next(iter(at_target), None):
        after = after.won_by(winner)
        return Verdict(after, (common_rules.overruling(after, override, changes),))
    turn = common_rules.turn_after(state, override.turn)
    after = replace(after, winner=None, turn=turn)
    return begin_turn(after, turn, [common_rules.overruling(after, override, changes)])


def _changes(before: State, after: State) -> Iterator[common_rules.Change]:
    if after.score != before.score:
        yield {"code": "move-or-shoot.score-set", "score": after.score}
    for peg, space in after.pegs.items():
        if space != before.pegs[peg]:
            yield {"code": "move-or-shoot.peg-set", "space": space, **after.about(peg)}


def _require_possible(after: State, override: Override) -> None:
    if (override.covers or override.place) and override.ball in (None, "hand"):
        raise IllegalAction("move-or-shoot.ball-not-lying", OVERRIDE)
    if override.covers and override.covers not in after.board.neighbours:
        raise IllegalAction("move-or-shoot.no-such-space", OVERRIDE, space=override.covers)
    for peg, space in (override.pegs or {}).items():
        if peg not in after.board.pegs:
            raise IllegalAction("move-or-shoot.no-such-peg", OVERRIDE, peg=excerpt(peg))
        if space is None:
            continue
        if space not in after.board.neighbours:
            raise IllegalAction("move-or-shoot.no-such-space", OVERRIDE, space=space)
        if list(after.pegs.values()).count(space) > 1:
            raise IllegalAction("move-or-shoot.shared-space", OVERRIDE, space=space)
