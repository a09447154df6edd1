"""What follows a throw: the next thrower, a final throw, overtime or the end."""

from dataclasses import replace

from rumpus.core.rulings import PutBack, Rule, Ruling, Verdict
from rumpus.core.sides import Side, other
from rumpus.core.wording import counted
from rumpus.games.carpetball.rules import rulebook
from rumpus.games.carpetball.rules.house_rules import MAX_BALLS
from rumpus.games.carpetball.rules.state import State, in_order


def who_is_next(
    state: State, thrower: Side, rethrow: bool = False, has_downed: bool = False
) -> Verdict[State]:
    """`state` has the balls that the throw left, and the phase that it was made in."""
    defender, names, empty = other(thrower), state.names, state.empty_ends

    if state.phase == "final_throw" and defender in empty:
        return _overtime(state, defender, Ruling(rulebook.TIE, f"{names[thrower]} ties it!"))
    if len(empty) == 2:
        return _overtime(state, defender, Ruling(rulebook.BOTH_OUT, "Both ends are empty: a tie!"))
    if state.phase == "throw" and empty:
        return out_of_balls(state, empty[0])
    if rethrow:
        text = f"{names[defender]} stopped the white, so {names[thrower]} throws again."
        return Verdict(state, (Ruling(rulebook.RETHROW, text),))
    if state.phase != "final_throw":
        return Verdict(replace(state, turn=defender), ())
    if has_downed and state.rules.final_throw == "while-downing":
        text = f"That downed a ball, so {names[thrower]} throws again."
        return Verdict(state, (Ruling(rulebook.COMEBACK, text),))
    text = f"The final throw was not enough. {names[defender]} wins!"
    return Verdict(state.won_by(defender), (Ruling(rulebook.WIN, text),))


def out_of_balls(state: State, side: Side) -> Verdict[State]:
    empty = f"{state.names[side]} has no balls left"
    if state.rules.final_throw == "none":
        ruling = Ruling(rulebook.NO_FINAL_THROW, f"{empty}. {state.names[other(side)]} wins!")
        return Verdict(state.won_by(other(side)), (ruling,))
    if state.rules.final_throw == "one":
        ruling = Ruling(rulebook.FINAL_THROW, f"{empty}, and gets one final throw to tie.")
    else:
        ruling = Ruling(rulebook.COMEBACK, f"{empty}, and throws on until a throw downs nothing.")
    return Verdict(replace(state, phase="final_throw", turn=side), (ruling,))


def new_round(state: State, opener: Side, overtime: int) -> State:
    """With free placement the defender sets up first, so that the opener can go straight on."""
    is_free = state.rules.placement == "free"
    return replace(
        state,
        overtime=overtime,
        standing=state.rules.racks(overtime),
        opener=opener,
        phase="place" if is_free else "throw",
        turn=other(opener) if is_free else opener,
    )


def overtime_title(overtime: int) -> str:
    titles = {1: "Overtime", 2: "Double overtime", 3: "Triple overtime"}
    return titles.get(overtime, f"Overtime {overtime}")


def round_title(overtime: int) -> str:
    return overtime_title(overtime) if overtime else "The first round"


def _overtime(state: State, opener: Side, tie: Ruling) -> Verdict[State]:
    after = new_round(state, opener, state.overtime + 1)
    text = (
        f"{overtime_title(after.overtime)}: {counted(after.rack_size(opener), 'ball')} each, "
        f"and {state.names[opener]} throws first."
    )
    racked = tuple(map(PutBack, in_order(after.standing)))
    return Verdict(after, (tie, Ruling(_overtime_rule(after), text, racked)))


def _overtime_rule(state: State) -> Rule:
    if state.rules.overtime != "growing":
        return rulebook.OVERTIME_COUNTS
    if state.overtime > MAX_BALLS:
        return rulebook.OVERTIME_STARTER
    return {1: rulebook.OVERTIME, 2: rulebook.DOUBLE_OVERTIME}.get(
        state.overtime, rulebook.LATER_OVERTIME
    )
