"""The Carpetball referee: a state and an action give a new state and its rulings."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from rumpus.core import common_rules
from rumpus.core.common_rules import OVERRIDE
from rumpus.core.errors import IllegalAction
from rumpus.core.record import Resign
from rumpus.core.rulings import PutBack, Ruling, Verdict
from rumpus.core.sides import Side, other, owner
from rumpus.core.wording import excerpt
from rumpus.games.carpetball.rules import rulebook
from rumpus.games.carpetball.rules.house_rules import rules_in_force
from rumpus.games.carpetball.rules.outcomes import ball_rulings, bounced_out_rulings, read_events
from rumpus.games.carpetball.rules.record import (
    WHITE,
    AnyAction,
    CarpetballRecord,
    Event,
    Foul,
    Hit,
    Landmark,
    Override,
    Place,
    Throw,
)
from rumpus.games.carpetball.rules.state import State, in_order
from rumpus.games.carpetball.rules.turns import new_round, out_of_balls, who_is_next


def start(record: CarpetballRecord) -> Verdict[State]:
    first = record.first
    empty = State(names=record.side_names(), rules=record.rules, turn=first, opener=first)
    state = new_round(empty, first, overtime=0)
    racks, *others = rules_in_force(state.rules, state.names)
    unusual = (ruling for ruling in others if ruling.rule.source == "house")
    toss = record.toss and record.toss.model_dump()
    starter = state.ruling("carpetball.starter", rulebook.STARTER, side=first, toss=toss)
    return Verdict(state, (racks, *unusual, starter))


def judge(state: State, action: AnyAction) -> Verdict[State]:
    if isinstance(action, Override):
        return _override(state, action)
    common_rules.require_unfinished(state, rulebook.WIN)
    match action:
        case Throw():
            return _throw(state.ready_to_throw(), action)
        case Place():
            return _place(state, action)
        case Foul():
            return _foul(state.ready_to_throw(), action)
        case Resign():
            ruling = common_rules.resignation(state, action)
            return Verdict(state.won_by(other(action.by)), (ruling,))


def _throw(state: State, throw: Throw) -> Verdict[State]:
    common_rules.require_turn(state, throw.by, rulebook.TURNS)
    _require_balls_in_play(state, throw.events)
    result = read_events(state.rules, throw.by, throw.events)

    rulings = list(ball_rulings(state, result))
    after = replace(state, standing=state.standing - result.fallen)
    if result.white_off:
        penalty = _white_off(after, throw.by)
        after, rulings = penalty.state, [*rulings, *penalty.rulings]
    if after.winner is not None:
        return Verdict(after, tuple(rulings))
    if throw.motion is not None:
        rulings += bounced_out_rulings(state, result, throw.motion.rest)
    if result.stopped and not result.rethrow:
        rulings.append(Ruling("carpetball.harmless-stop", rulebook.HARMLESS_STOP))
    if not rulings and not result.rethrow:
        rulings.append(_miss(state, throw))
    defender = other(throw.by)
    has_downed = len(after.standing_of(defender)) < len(state.standing_of(defender))
    sequel = who_is_next(after, throw.by, result.rethrow, has_downed)
    return Verdict(sequel.state, (*rulings, *sequel.rulings))


def _require_balls_in_play(state: State, events: Iterable[Event]) -> None:
    for number, event in enumerate(events, start=1):
        named: tuple[str, ...] = ()
        if isinstance(event, Hit):
            named = event.balls
        elif isinstance(event, Landmark):
            named = (event.ball,)
        for ball in named:
            if ball != WHITE and ball not in state.standing:
                code = "carpetball.not-on-the-table"
                raise IllegalAction(code, rulebook.DOWN, event=number, ball=excerpt(ball))
        if len(set(named)) < len(named):
            raise IllegalAction("carpetball.hits-itself", rulebook.TURNS, event=number, ball=ball)


def _miss(state: State, throw: Throw) -> Ruling:
    # A simulated white that got as far as the pocket would have left an event.
    fell_short = throw.motion is not None and not throw.events
    return state.ruling("carpetball.miss", rulebook.TURNS, side=throw.by, fell_short=fell_short)


def _white_off(state: State, side: Side) -> Verdict[State]:
    """The thrower's penalty. `state` is without the balls that the throw downed."""
    if state.rules.white_off == "replace-all":
        back = in_order(ball for ball in state.racked - state.standing if owner(ball) != side)
        rule, put_back = rulebook.WHITE_OFF, map(PutBack, back)
        ruling = state.ruling("carpetball.white-off", rule, put_back, side=side, balls=back)
        return Verdict(replace(state, standing=state.standing.union(back)), (ruling,))
    rule, lost = rulebook.WHITE_OFF_COSTS_A_BALL, state.standing_of(side)[-1:]
    if state.rules.white_off == "lose-game":
        ruling = state.ruling("carpetball.white-off-loses", rulebook.WHITE_OFF_LOSES, side=side)
    elif not lost:
        ruling = state.ruling("carpetball.white-off-with-no-ball", rule, side=side)
    else:
        ruling = state.ruling("carpetball.white-off-costs-a-ball", rule, side=side, balls=lost)
        return Verdict(replace(state, standing=state.standing.difference(lost)), (ruling,))
    return Verdict(state.won_by(other(side)), (ruling,))


def _place(state: State, place: Place) -> Verdict[State]:
    rule, side = rulebook.FREE_PLACEMENT, place.by
    if state.phase != "place":
        is_free = state.rules.placement == "free"
        raise IllegalAction("carpetball.set-up-is-over", rule if is_free else rulebook.SET_UP)
    common_rules.require_turn(state, side, rule)
    own = state.standing_of(side)
    if strays := place.places.keys() - own:
        raise state.refusal("carpetball.not-their-ball", rule, side=side, ball=excerpt(min(strays)))
    after = state.ready_to_throw() if side == state.opener else replace(state, turn=state.opener)
    return Verdict(after, (state.ruling("carpetball.ready", rule, map(PutBack, own), side=side),))


def _foul(state: State, foul: Foul) -> Verdict[State]:
    if foul.by != state.turn:
        ruling = state.ruling("carpetball.defenders-foul", rulebook.FOUL, side=foul.by)
        return Verdict(state, (ruling,))
    ruling = state.ruling("carpetball.throwers-foul", rulebook.FOUL, side=foul.by)
    sequel = who_is_next(state, foul.by)
    return Verdict(sequel.state, (ruling, *sequel.rulings))


def _override(state: State, override: Override) -> Verdict[State]:
    state, untouched = state.ready_to_throw(), state.standing
    if override.overtime is not None:
        racked = state.rules.racks(override.overtime)
        state, untouched = replace(state, overtime=override.overtime, standing=racked), frozenset()

    standing = state.standing
    for side, balls in (override.standing or {}).items():
        for ball in balls:
            if ball not in state.racked or owner(ball) != side:
                code = "carpetball.not-their-ball"
                raise state.refusal(code, OVERRIDE, side=side, ball=excerpt(ball))
        standing = frozenset(ball for ball in standing if owner(ball) != side).union(balls)

    placed = set(override.places or ())
    if strays := placed - standing:
        raise IllegalAction("carpetball.placed-but-down", OVERRIDE, ball=excerpt(min(strays)))

    after = replace(state, standing=standing)
    after = after.won_by(override.winner) if override.winner else _resumed(after, override.turn)
    moved = map(PutBack, in_order(standing - untouched | placed))
    changes = _changes(state, after, override)
    return Verdict(after, (common_rules.overruling(after, override, changes, moved),))


def _changes(before: State, after: State, override: Override) -> Iterator[common_rules.Change]:
    if override.overtime is not None:
        yield {"code": "carpetball.afresh", "overtime": override.overtime}
    moves = {
        "carpetball.put-back": after.standing - before.standing,
        "carpetball.take-away": before.standing - after.standing,
    }
    for code, balls in moves.items():
        for _, of_one_side in groupby(in_order(balls), owner):
            yield {"code": code, "balls": list(of_one_side)}


def _resumed(state: State, turn: Side | None) -> State:
    """Play goes on after an override. A side with no balls can only have its final throw."""
    next_turn, empty = common_rules.turn_after(state, turn), state.empty_ends
    state = replace(state, winner=None)
    if len(empty) == 2:
        raise IllegalAction("carpetball.none-standing", OVERRIDE)
    if not empty:
        return replace(state, phase="throw", turn=next_turn)
    after = out_of_balls(state, empty[0]).state
    if after.turn and turn not in (None, after.turn):
        raise state.refusal("carpetball.final-throw-is-due", OVERRIDE, side=empty[0])
    return after
