"""What it costs to send the white off the table."""

from dataclasses import replace

from rumpus.core.rulings import PutBack, Ruling, Verdict
from rumpus.core.sides import Side, other, owner
from rumpus.games.carpetball.rules import rulebook
from rumpus.games.carpetball.rules.state import State, in_order

_NEWS = "The white flew off the table!"


def penalty(state: State, thrower: Side) -> Verdict[State]:
    """`state` is without the balls that the throw downed."""
    if state.rules.white_off == "replace-all":
        return _replacing_all(state, other(thrower))
    own, wins = state.standing_of(thrower), f"{state.names[other(thrower)]} wins"
    if state.rules.white_off == "lose-game":
        ruling = Ruling(rulebook.WHITE_OFF_LOSES, f"{_NEWS} {wins}.")
    elif not own:
        text = f"{_NEWS} {state.names[thrower]} has no ball to give up, so {wins}."
        ruling = Ruling(rulebook.WHITE_OFF_COSTS_A_BALL, text)
    else:
        text = f"{_NEWS} Take {state.named(own[-1:])} away."
        after = replace(state, standing=state.standing - {own[-1]})
        return Verdict(after, (Ruling(rulebook.WHITE_OFF_COSTS_A_BALL, text),))
    return Verdict(state.won_by(other(thrower)), (ruling,))


def _replacing_all(state: State, defender: Side) -> Verdict[State]:
    returning = in_order(ball for ball in state.racked - state.standing if owner(ball) == defender)
    if returning:
        result = f"{state.named(returning)} {'comes' if len(returning) == 1 else 'come'} back"
    else:
        result = f"Luckily, {state.names[defender]} has no fallen balls to get back"
    ruling = Ruling(rulebook.WHITE_OFF, f"{_NEWS} {result}.", tuple(map(PutBack, returning)))
    return Verdict(replace(state, standing=state.standing.union(returning)), (ruling,))
