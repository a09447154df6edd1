"""The points that hold in every game and that no sheet mentions."""

from collections.abc import Iterable
from functools import partial

from rumpus.core.errors import IllegalAction
from rumpus.core.position import State
from rumpus.core.record import Override, Resign
from rumpus.core.rulings import PutBack, Rule, Ruling, Section
from rumpus.core.sides import Side, other

_rule = partial(Rule, "core")
RESIGN = _rule("resign", "giving-up", "ours")
OVERRIDE = _rule("override", "override", "ours")
ANY_GAME = Section("core.on-giving-up", (RESIGN, OVERRIDE))

Change = dict[str, object]
"""One thing that an override changed: a `code` of the game's, beside its details."""


def in_full(*rules: Rule) -> list[Ruling]:
    """Lines for a poster, each in its rule's own words."""
    return [Ruling("core.rule-in-full", rule) for rule in rules]


def require_unfinished(state: State, rule: Rule) -> None:
    if state.winner is not None:
        raise state.refusal("core.game-over", rule, winner=state.winner)


def require_turn(state: State, side: Side, rule: Rule) -> None:
    if side != state.turn:
        raise state.refusal("core.out-of-turn", rule, turn=other(side))


def resignation(state: State, action: Resign) -> Ruling:
    return state.ruling("core.resigned", RESIGN, side=action.by, absent=action.absent)


def overruling(
    after: State, action: Override, changes: Iterable[Change], put_back: Iterable[PutBack] = ()
) -> Ruling:
    told = {"note": action.note, "changes": [*changes], "winner": after.winner, "turn": after.turn}
    return after.ruling("core.overruled", OVERRIDE, put_back, **told)


def turn_after(state: State, overridden: Side | None) -> Side:
    """Whose turn it is after an override that names no winner."""
    turn = overridden or state.turn
    if turn is None:
        raise IllegalAction("core.override-needs-turn", OVERRIDE)
    return turn
