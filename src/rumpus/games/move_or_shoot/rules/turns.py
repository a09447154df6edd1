"""How a turn ends and who has the next one."""

from collections.abc import Sequence
from dataclasses import replace

from rumpus.core.rulings import Rule, Ruling, Verdict
from rumpus.core.sides import Side, other
from rumpus.core.wording import counted
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.games.move_or_shoot.rules.paths import legal_moves
from rumpus.games.move_or_shoot.rules.record import ZONE
from rumpus.games.move_or_shoot.rules.state import State


def end_turn(state: State, side: Side, rulings: Sequence[Ruling]) -> Verdict[State]:
    rulings, name, opponent = list(rulings), state.names[side], state.names[other(side)]
    limit = state.rules.parking_limit
    if limit is not None and state.ball == ZONE[side]:
        state = replace(state, parked=state.parked + 1)
        if state.parked >= limit:
            state = state.with_ball_in_hand()
            text = (
                f"The ball sat in {name}'s zone for {counted(limit, 'turn')}, "
                f"so {opponent} has it in hand."
            )
            rulings.append(Ruling(rulebook.PARKING, text))
    return begin_turn(state, other(side), rulings)


def begin_turn(state: State, side: Side, rulings: Sequence[Ruling]) -> Verdict[State]:
    if not state.may_shoot(side) and not any(legal_moves(state, side)):
        text = f"{state.names[side]} cannot flick or move, and misses a turn."
        rulings, side = [*rulings, Ruling(rulebook.SKIPPED, text)], other(side)
    return Verdict(replace(state, turn=side, phase="choose", last_peg=None), tuple(rulings))


def restart(
    state: State, side: Side, rulings: Sequence[Ruling], rule: Rule = rulebook.RESTART
) -> Verdict[State]:
    """`side` gets the ball in hand."""
    ruling = Ruling(rule, f"{state.names[side]} has the ball in hand.")
    return begin_turn(state.with_ball_in_hand(), side, [*rulings, ruling])


def own_goal(state: State, scorer: Side, rulings: Sequence[Ruling]) -> Verdict[State]:
    ruling = Ruling(rulebook.OWN_GOAL, f"Own goal! That one counts for {state.names[scorer]}.")
    return score_goal(state, scorer, scorer, [*rulings, ruling])


def score_goal(
    state: State, scorer: Side, restarter: Side, rulings: Sequence[Ruling]
) -> Verdict[State]:
    goals = state.score[scorer] + 1
    state = replace(state, score={**state.score, scorer: goals})
    if goals < state.rules.goals_to_win:
        return restart(state, restarter, rulings)
    win = Ruling(rulebook.WIN, f"That makes {counted(goals, 'goal')}. {state.names[scorer]} wins!")
    return Verdict(state.with_ball_in_hand().won_by(scorer), (*rulings, win))
