"""What follows a throw: the next thrower, a final throw, overtime or the end."""

from dataclasses import replace

from rumpus.core.rulings import PutBack, Rule, Ruling, Verdict
from rumpus.core.sides import Side, other
from rumpus.games.carpetball.rules import rulebook
from rumpus.games.carpetball.rules.house_rules import MAX_BALLS
from rumpus.games.carpetball.rules.state import State, in_order


def who_is_next(
    state: State, thrower: Side, rethrow: bool = False, has_downed: bool = False
) -> Verdict[State]:
    """What follows a throw. `state` has the balls that it left, and the phase it was made in."""
    defender, empty = other(thrower), state.empty_ends

    if state.phase == "final_throw" and defender in empty:
        return _overtime(
            state, defender, state.ruling("carpetball.tie", rulebook.TIE, side=thrower)
        )
    if len(empty) == 2:
        return _overtime(state, defender, Ruling("carpetball.both-out", rulebook.BOTH_OUT))
    if state.phase == "throw" and empty:
        return out_of_balls(state, empty[0])
    if rethrow:
        return Verdict(state, (state.ruling("carpetball.rethrow", rulebook.RETHROW, side=thrower),))
    if state.phase != "final_throw":
        return Verdict(replace(state, turn=defender), ())
    if has_downed and state.rules.final_throw == "while-downing":
        ruling = state.ruling("carpetball.comeback-goes-on", rulebook.COMEBACK, side=thrower)
        return Verdict(state, (ruling,))
    ruling = state.ruling("carpetball.final-throw-fails", rulebook.WIN, side=thrower)
    return Verdict(state.won_by(defender), (ruling,))


def out_of_balls(state: State, side: Side) -> Verdict[State]:
    if state.rules.final_throw == "none":
        ruling = state.ruling("carpetball.out-of-balls", rulebook.NO_FINAL_THROW, side=side)
        return Verdict(state.won_by(other(side)), (ruling,))
    if state.rules.final_throw == "one":
        ruling = state.ruling("carpetball.final-throw", rulebook.FINAL_THROW, side=side)
    else:
        ruling = state.ruling("carpetball.comeback", rulebook.COMEBACK, side=side)
    return Verdict(replace(state, phase="final_throw", turn=side), (ruling,))


def new_round(state: State, opener: Side, overtime: int) -> State:
    """Fresh racks. With free placement the defender sets up first, and then the opener."""
    is_free = state.rules.placement == "free"
    return replace(
        state,
        overtime=overtime,
        standing=state.rules.racks(overtime),
        opener=opener,
        phase="place" if is_free else "throw",
        turn=other(opener) if is_free else opener,
    )


def _overtime(state: State, opener: Side, tie: Ruling) -> Verdict[State]:
    after = new_round(state, opener, state.overtime + 1)
    rule, racked = _overtime_rule(after), map(PutBack, in_order(after.standing))
    told = {"overtime": after.overtime, "count": after.rack_size(opener), "side": opener}
    return Verdict(after, (tie, state.ruling("carpetball.overtime", rule, racked, **told)))


def _overtime_rule(state: State) -> Rule:
    if state.rules.overtime != "growing":
        return rulebook.OVERTIME_COUNTS
    if state.overtime > MAX_BALLS:
        return rulebook.OVERTIME_STARTER
    return {1: rulebook.OVERTIME, 2: rulebook.DOUBLE_OVERTIME}.get(
        state.overtime, rulebook.LATER_OVERTIME
    )
