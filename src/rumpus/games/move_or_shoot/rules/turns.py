"""How a turn ends and who has the next one."""

from collections.abc import Sequence
from dataclasses import replace

from rumpus.core.rulings import Rule, Ruling, Verdict
from rumpus.core.sides import Side, other
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.games.move_or_shoot.rules.paths import legal_moves
from rumpus.games.move_or_shoot.rules.record import ZONE
from rumpus.games.move_or_shoot.rules.state import State


def end_turn(state: State, side: Side, rulings: Sequence[Ruling]) -> Verdict[State]:
    limit = state.rules.parking_limit
    if limit is not None and state.ball == ZONE[side]:
        state = replace(state, parked=state.parked + 1)
        if state.parked >= limit:
            parked = state.ruling("move-or-shoot.parked", rulebook.PARKING, side=side, turns=limit)
            state, rulings = state.with_ball_in_hand(), [*rulings, parked]
    return begin_turn(state, other(side), rulings)


def begin_turn(state: State, side: Side, rulings: Sequence[Ruling]) -> Verdict[State]:
    if not state.may_shoot(side) and not any(legal_moves(state, side)):
        skipped = state.ruling("move-or-shoot.skipped", rulebook.SKIPPED, side=side)
        rulings, side = [*rulings, skipped], other(side)
    return Verdict(replace(state, turn=side, phase="choose", last_peg=None), tuple(rulings))


def restart(
    state: State, side: Side, rulings: Sequence[Ruling], rule: Rule = rulebook.RESTART
) -> Verdict[State]:
    """`side` gets the ball in hand."""
    ruling = state.ruling("move-or-shoot.restart", rule, side=side)
    return begin_turn(state.with_ball_in_hand(), side, [*rulings, ruling])


def own_goal(state: State, scorer: Side, rulings: Sequence[Ruling]) -> Verdict[State]:
    ruling = state.ruling("move-or-shoot.own-goal", rulebook.OWN_GOAL, side=scorer)
    return score_goal(state, scorer, scorer, [*rulings, ruling])


def score_goal(
    state: State, scorer: Side, restarter: Side, rulings: Sequence[Ruling]
) -> Verdict[State]:
    goals = state.score[scorer] + 1
    state = replace(state, score={**state.score, scorer: goals})
    if goals < state.rules.goals_to_win:
        return restart(state, restarter, rulings)
    win = state.ruling("move-or-shoot.win", rulebook.WIN, side=scorer, goals=goals)
    return Verdict(state.with_ball_in_hand().won_by(scorer), (*rulings, win))
