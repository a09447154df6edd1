"""The points that hold in every game and that no sheet mentions."""

from collections.abc import Iterable

from rumpus.core.errors import IllegalAction
from rumpus.core.position import State, side_to_act
from rumpus.core.record import Override, Resign
from rumpus.core.rulings import Rule, Ruling, Section
from rumpus.core.sides import Side, other

RESIGN = Rule(
    "resign",
    "giving-up",
    "ours",
    "A side may give up at any time, and the other side wins. Between two devices, leaving the "
    "game for long counts as giving up, if the other side claims it.",
)
OVERRIDE = Rule(
    "override",
    "override",
    "ours",
    "At a real table the players can agree to overrule the referee. The record shows it.",
)
ANY_GAME = Section("Giving up and overruling", (RESIGN, OVERRIDE))


def require_unfinished(state: State, rule: Rule) -> None:
    if state.winner is not None:
        raise IllegalAction(f"The game is over: {state.names[state.winner]} has won.", rule)


def require_turn(state: State, side: Side, rule: Rule) -> None:
    if side != state.turn:
        raise IllegalAction(f"It is {state.names[other(side)]}'s turn.", rule)


def resignation(state: State, action: Resign) -> Ruling:
    loser, winner = state.names[action.by], state.names[other(action.by)]
    deed = "has stopped playing" if action.absent else "gives up"
    return Ruling(RESIGN, f"{loser} {deed}, so {winner} wins.")


def overruling(after: State, action: Override, changes: Iterable[str]) -> Ruling:
    """`changes` are sentences on the game's own fields."""
    reason = f' ("{action.note}")' if action.note else ""
    if after.winner:
        outcome = f"{after.names[after.winner]} wins"
    else:
        outcome = f"It is {after.names[side_to_act(after)]}'s turn"
    return Ruling(
        OVERRIDE, " ".join([f"The players overruled the referee{reason}.", *changes, f"{outcome}."])
    )


def turn_after(state: State, overridden: Side | None) -> Side:
    """Whose turn it is after an override that names no winner."""
    turn = overridden or state.turn
    if turn is None:
        raise IllegalAction("An override that reopens a game has to give the turn.", OVERRIDE)
    return turn
