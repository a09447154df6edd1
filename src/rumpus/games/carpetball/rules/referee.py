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
from rumpus.core.wording import quoted
from rumpus.games.carpetball.rules import rulebook
from rumpus.games.carpetball.rules.outcomes import (
    Outcome,
    ball_rulings,
    bounced_out_rulings,
    read_events,
)
from rumpus.games.carpetball.rules.poster import rules_in_force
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
from rumpus.games.carpetball.rules.turns import new_round, out_of_balls, round_title, who_is_next


def start(record: CarpetballRecord) -> Verdict[State]:
    first = record.first
    empty = State(names=record.side_names(), rules=record.rules, turn=first, opener=first)
    state = new_round(empty, first, overtime=0)
    racks, *others = rules_in_force(state)
    unusual = (ruling for ruling in others if ruling.rule.source == "house")
    starter = f"{state.names[first]} throws first."
    if record.toss is not None:
        starter = f"{record.toss.story(state.names, first)} {starter}"
    return Verdict(state, (racks, *unusual, Ruling(rulebook.STARTER, starter)))


def judge(state: State, action: AnyAction) -> Verdict[State]:
    if isinstance(action, Override):
        return judge_override(state, action)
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
    reading = read_events(state.rules, throw.by, throw.events)

    rulings = list(ball_rulings(state, reading))
    downed = (Outcome.POCKETED, Outcome.OVER_HALFWAY)
    fallen = {ball for ball, outcome in reading.outcomes.items() if outcome in downed}
    after = replace(state, standing=state.standing - fallen)
    if reading.white_off:
        penalty = _white_off(after, throw.by)
        after, rulings = penalty.state, [*rulings, *penalty.rulings]
    if after.winner is not None:
        return Verdict(after, tuple(rulings))
    if throw.motion is not None:
        rulings += bounced_out_rulings(state, reading, throw.motion.rest)
    if reading.stopped and not reading.rethrow:
        rulings.append(Ruling(rulebook.HARMLESS_STOP, "The white was stopped, with no rethrow."))
    if not rulings and not reading.rethrow:
        rulings.append(_miss(state, throw))
    defender = other(throw.by)
    has_downed = len(after.standing_of(defender)) < len(state.standing_of(defender))
    following = who_is_next(after, throw.by, reading.rethrow, has_downed)
    return Verdict(following.state, (*rulings, *following.rulings))


def _miss(state: State, throw: Throw) -> Ruling:
    # A simulated white that got as far as the pocket would have left an event.
    advice = " Try a harder throw!" if throw.motion and not throw.events else ""
    return Ruling(rulebook.TURNS, f"{state.names[throw.by]} missed.{advice}")


def _place(state: State, place: Place) -> Verdict[State]:
    if state.phase != "place":
        is_free = state.rules.placement == "free"
        rule = rulebook.FREE_PLACEMENT if is_free else rulebook.SET_UP
        raise IllegalAction("The balls cannot be set up afresh now.", rule)
    common_rules.require_turn(state, place.by, rulebook.FREE_PLACEMENT)
    own = state.standing_of(place.by)
    if strays := place.places.keys() - own:
        whose = f"{state.names[place.by]}'s"
        message = f"{quoted(min(strays))} is not one of {whose} balls in this round."
        raise IllegalAction(message, rulebook.FREE_PLACEMENT)
    ruling = Ruling(
        rulebook.FREE_PLACEMENT, f"{state.names[place.by]} is ready.", tuple(map(PutBack, own))
    )
    is_last = place.by == state.opener
    return Verdict(
        state.ready_to_throw() if is_last else replace(state, turn=state.opener), (ruling,)
    )


def _require_balls_in_play(state: State, events: Iterable[Event]) -> None:
    for number, event in enumerate(events, start=1):
        named: tuple[str, ...] = ()
        if isinstance(event, Hit):
            named = event.balls
        elif isinstance(event, Landmark):
            named = (event.ball,)
        for ball in named:
            if ball != WHITE and ball not in state.standing:
                message = f"Event {number} names {quoted(ball)}, which is not on the table."
                raise IllegalAction(message, rulebook.DOWN)
        if len(set(named)) < len(named):
            raise IllegalAction(f"Event {number} has {named[0]} hit itself.", rulebook.TURNS)


def _foul(state: State, foul: Foul) -> Verdict[State]:
    offender, opponent = state.names[foul.by], state.names[other(foul.by)]
    if foul.by != state.turn:
        text = f"Foul by {offender}. The balls go back and {opponent} throws again."
        return Verdict(state, (Ruling(rulebook.FOUL, text),))
    ruling = Ruling(rulebook.FOUL, f"Foul by {offender}. The balls go back and the throw is lost.")
    after = who_is_next(state, foul.by)
    return Verdict(after.state, (ruling, *after.rulings))


_NEWS = "The white flew off the table!"


def _white_off(state: State, thrower: Side) -> Verdict[State]:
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
