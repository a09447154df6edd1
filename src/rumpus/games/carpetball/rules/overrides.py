"""Applies what the players agree on in the referee's place."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from rumpus.core import common_rules
from rumpus.core.common_rules import OVERRIDE
from rumpus.core.errors import IllegalAction
from rumpus.core.rulings import PutBack, Verdict
from rumpus.core.sides import Side, owner
from rumpus.core.wording import quoted
from rumpus.games.carpetball.rules.record import Override
from rumpus.games.carpetball.rules.state import State, in_order
from rumpus.games.carpetball.rules.turns import out_of_balls, round_title


def judge_override(state: State, override: Override) -> Verdict[State]:
    untouched, news = state.standing, []
    state = state.ready_to_throw()
    if override.overtime is not None:
        racked = state.rules.racks(override.overtime)
        state = replace(state, overtime=override.overtime, standing=racked)
        untouched, news = frozenset(), [f"{round_title(state.overtime)} begins afresh."]

    standing = state.standing
    for side, balls in (override.standing or {}).items():
        for ball in balls:
            if ball not in state.racked or owner(ball) != side:
                message = f"{quoted(ball)} is not one of {state.names[side]}'s balls in this round."
                raise IllegalAction(message, OVERRIDE)
        standing = frozenset(ball for ball in standing if owner(ball) != side).union(balls)

    placed = set(override.places or ())
    if strays := placed - standing:
        raise IllegalAction(
            f"{quoted(min(strays))} is given a place, but is not standing.", OVERRIDE
        )

    after = replace(state, standing=standing)
    after = after.won_by(override.winner) if override.winner else _resumed(after, override.turn)
    moved = tuple(map(PutBack, in_order(standing - untouched | placed)))
    ruling = common_rules.overruling(after, override, [*news, *_changes(state, after)])
    return Verdict(after, (replace(ruling, put_back=moved),))


def _changes(before: State, after: State) -> Iterator[str]:
    moves = {
        "Put back": after.standing - before.standing,
        "Take away": before.standing - after.standing,
    }
    for verb, balls in moves.items():
        for _, of_one_side in groupby(in_order(balls), owner):
            yield f"{verb} {after.named(list(of_one_side))}."


def _resumed(state: State, turn: Side | None) -> State:
    """Play goes on after an override. A side with no balls can only have its final throw."""
    next_turn, empty = common_rules.turn_after(state, turn), state.empty_ends
    state = replace(state, winner=None)
    if len(empty) == 2:
        raise IllegalAction("An override has to leave a ball standing.", OVERRIDE)
    if not empty:
        return replace(state, phase="throw", turn=next_turn)
    after = out_of_balls(state, empty[0]).state
    if after.turn and turn not in (None, after.turn):
        message = f"{state.names[empty[0]]} has no balls, so the final throw comes next."
        raise IllegalAction(message, OVERRIDE)
    return after
