"""Judges the opening flicks."""

import math
from dataclasses import replace

from rumpus.core.rulings import Ruling, Verdict
from rumpus.core.sides import Side
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.games.move_or_shoot.rules.record import Lag
from rumpus.games.move_or_shoot.rules.state import State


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
