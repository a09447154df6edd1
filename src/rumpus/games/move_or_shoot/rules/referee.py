"""The Move or Shoot referee: a state and an action give a new state and its rulings."""

from rumpus.core import common_rules
from rumpus.core.errors import IllegalAction
from rumpus.core.record import Resign
from rumpus.core.rulings import Ruling, Verdict
from rumpus.core.sides import other
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.games.move_or_shoot.rules.moves import judge_move, judge_recovery
from rumpus.games.move_or_shoot.rules.opening import judge_lag
from rumpus.games.move_or_shoot.rules.overrides import judge_override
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
from rumpus.games.move_or_shoot.rules.turns import own_goal, score_goal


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
