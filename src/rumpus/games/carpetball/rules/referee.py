"""The Carpetball referee: a state and an action give a new state and its rulings."""

from collections.abc import Iterable
from dataclasses import replace

from rumpus.core import common_rules
from rumpus.core.errors import IllegalAction
from rumpus.core.record import Resign
from rumpus.core.rulings import PutBack, Ruling, Verdict
from rumpus.core.sides import other
from rumpus.core.wording import quoted
from rumpus.games.carpetball.rules import rulebook, white_off
from rumpus.games.carpetball.rules.ball_rulings import ball_rulings, bounced_out_rulings
from rumpus.games.carpetball.rules.outcomes import Fate, read_events
from rumpus.games.carpetball.rules.overrides import judge_override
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
from rumpus.games.carpetball.rules.state import State
from rumpus.games.carpetball.rules.turns import new_round, who_is_next


def start(record: CarpetballRecord) -> Verdict[State]:
    first = record.first
    state = new_round(State(record.side_names(), record.rules, first, first), first, overtime=0)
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
    downed = (Fate.POCKETED, Fate.OVER_HALFWAY)
    fallen = {ball for ball, fate in reading.fates.items() if fate in downed}
    after = replace(state, standing=state.standing - fallen)
    if reading.white_off:
        penalty = white_off.penalty(after, throw.by)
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
