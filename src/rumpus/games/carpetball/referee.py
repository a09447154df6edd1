"""The Carpetball referee: a state and an action give a new state and its rulings."""

from collections.abc import Iterable
from dataclasses import replace

from rumpus.core import common_rules
from rumpus.core.errors import IllegalAction
from rumpus.core.record import Resign
from rumpus.core.rulings import PutBack, Rule, Ruling, Verdict
from rumpus.core.sides import SIDES, Side, other, owner
from rumpus.core.wording import counted, quoted
from rumpus.games.carpetball import rulebook
from rumpus.games.carpetball.ball_rulings import ball_rulings, bounced_out_rulings
from rumpus.games.carpetball.fates import Fate, read_events
from rumpus.games.carpetball.record import (
    MAX_BALLS,
    WHITE,
    AnyAction,
    CarpetballRecord,
    Event,
    Foul,
    Hit,
    Landmark,
    Override,
    Throw,
)
from rumpus.games.carpetball.state import State, full_racks, in_order


def start(record: CarpetballRecord) -> Verdict[State]:
    state = State(record.side_names(), record.rules, record.first, full_racks(record.rules.balls))
    racks = Ruling(rulebook.SET_UP, f"Each side starts with {counted(state.rack_size, 'ball')}.")
    starter = f"{state.names[record.first]} throws first."
    if record.toss is not None:
        starter = f"{record.toss.story(state.names, record.first)} {starter}"
    return Verdict(state, (racks, Ruling(rulebook.STARTER, starter)))


def judge(state: State, action: AnyAction) -> Verdict[State]:
    if isinstance(action, Override):
        return _override(state, action)
    common_rules.require_unfinished(state, rulebook.WIN)
    match action:
        case Throw():
            return _throw(state, action)
        case Foul():
            return _foul(state, action)
        case Resign():
            ruling = common_rules.resignation(state, action)
            return Verdict(_won(state, other(action.by)), (ruling,))


def _throw(state: State, throw: Throw) -> Verdict[State]:
    common_rules.require_turn(state, throw.by, rulebook.TURNS)
    _require_balls_in_play(state, throw.events)
    reading = read_events(throw.by, throw.events)

    downed = (Fate.POCKETED, Fate.OVER_HALFWAY)
    standing = state.standing - {ball for ball, fate in reading.fates.items() if fate in downed}
    fallen = full_racks(state.rack_size) - standing if reading.white_off else ()
    returning = in_order(ball for ball in fallen if owner(ball) != throw.by)

    rulings = list(ball_rulings(state, reading, returning))
    if throw.motion is not None:
        rulings += bounced_out_rulings(state, reading, throw.motion.rest)
    if reading.stopped and not reading.rethrow:
        rulings.append(Ruling(rulebook.HARMLESS_STOP, "The white was stopped, with no rethrow."))
    after = _who_is_next(
        replace(state, standing=standing.union(returning)), throw.by, reading.rethrow
    )
    if not rulings and not reading.rethrow:
        # A simulated white that got as far as the pocket would have left an event.
        advice = " Try a harder throw!" if throw.motion and not throw.events else ""
        rulings.append(Ruling(rulebook.TURNS, f"{state.names[throw.by]} missed.{advice}"))
    return Verdict(after.state, (*rulings, *after.rulings))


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
    after = _who_is_next(state, foul.by, rethrow=False)
    return Verdict(after.state, (ruling, *after.rulings))


def _who_is_next(state: State, thrower: Side, rethrow: bool) -> Verdict[State]:
    defender, names = other(thrower), state.names
    empty = [side for side in SIDES if not state.standing_of(side)]

    if state.phase == "final_throw" and defender in empty:
        return _overtime(state, defender, Ruling(rulebook.TIE, f"{names[thrower]} ties it!"))
    if len(empty) == 2:
        return _overtime(state, defender, Ruling(rulebook.BOTH_OUT, "Both ends are empty: a tie!"))
    if state.phase == "throw" and empty:
        text = f"{names[empty[0]]} has no balls left, and gets one final throw to tie."
        after = replace(state, phase="final_throw", turn=empty[0])
        return Verdict(after, (Ruling(rulebook.FINAL_THROW, text),))
    if rethrow:
        text = f"{names[defender]} stopped the white, so {names[thrower]} throws again."
        return Verdict(state, (Ruling(rulebook.RETHROW, text),))
    if state.phase == "final_throw":
        text = f"The final throw was not enough. {names[defender]} wins!"
        return Verdict(_won(state, defender), (Ruling(rulebook.WIN, text),))
    return Verdict(replace(state, turn=defender), ())


def _overtime(state: State, starter: Side, tie: Ruling) -> Verdict[State]:
    after = replace(state, overtime=state.overtime + 1, phase="throw", turn=starter)
    after = replace(after, standing=full_racks(after.rack_size))
    text = (
        f"{overtime_title(after.overtime)}: {counted(after.rack_size, 'ball')} each, "
        f"and {state.names[starter]} throws first."
    )
    racked = tuple(map(PutBack, in_order(after.standing)))
    return Verdict(after, (tie, Ruling(_overtime_rule(after.overtime), text, racked)))


def overtime_title(overtime: int) -> str:
    titles = {1: "Overtime", 2: "Double overtime", 3: "Triple overtime"}
    return titles.get(overtime, f"Overtime {overtime}")


def _overtime_rule(overtime: int) -> Rule:
    if overtime > MAX_BALLS:
        return rulebook.OVERTIME_STARTER
    return {1: rulebook.OVERTIME, 2: rulebook.DOUBLE_OVERTIME}.get(
        overtime, rulebook.LATER_OVERTIME
    )


def _won(state: State, winner: Side) -> State:
    return replace(state, phase="over", turn=None, winner=winner)


def _override(state: State, override: Override) -> Verdict[State]:
    standing, racks = state.standing, full_racks(state.rack_size)
    for side, balls in (override.standing or {}).items():
        for ball in balls:
            if ball not in racks or owner(ball) != side:
                message = f"{quoted(ball)} is not one of {state.names[side]}'s balls in this round."
                raise IllegalAction(message, common_rules.OVERRIDE)
        standing = frozenset(ball for ball in standing if owner(ball) != side).union(balls)

    placed = set(override.places or ())
    for ball in sorted(placed - standing):
        message = f"{quoted(ball)} is given a place, but is not standing."
        raise IllegalAction(message, common_rules.OVERRIDE)

    after = replace(state, standing=standing)
    if override.winner is not None:
        after = _won(after, override.winner)
    else:
        after = _resumed(after, override.turn)
    moved = tuple(map(PutBack, in_order(standing - state.standing | placed)))
    return Verdict(after, (replace(common_rules.overruling(after, override), put_back=moved),))


def _resumed(state: State, turn: Side | None) -> State:
    """Play goes on after an override. A side with no balls can only have its final throw."""
    next_turn = common_rules.turn_after(state, turn)
    empty = [side for side in SIDES if not state.standing_of(side)]
    if len(empty) == 2:
        raise IllegalAction("An override has to leave a ball standing.", common_rules.OVERRIDE)
    if empty and turn not in (None, empty[0]):
        message = f"{state.names[empty[0]]} has no balls, so the final throw comes next."
        raise IllegalAction(message, common_rules.OVERRIDE)
    if empty:
        return replace(state, phase="final_throw", turn=empty[0], winner=None)
    return replace(state, phase="throw", turn=next_turn, winner=None)
