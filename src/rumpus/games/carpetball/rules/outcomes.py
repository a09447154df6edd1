"""Reads a throw's events in order, to find what became of each ball."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from rumpus.core.rulings import PutBack, Ruling
from rumpus.core.sides import SIDES, Side, owner
from rumpus.games.carpetball.rules import rulebook
from rumpus.games.carpetball.rules.house_rules import HouseRules
from rumpus.games.carpetball.rules.record import WHITE, Event, Hit, Landmark, Stopped
from rumpus.games.carpetball.rules.state import State, in_order


class Outcome(Enum):
    """In the order that they are announced."""

    POCKETED = auto()
    OVER_HALFWAY = auto()
    OFF = auto()
    """Left the table, and comes back."""
    OFF_FROM_POCKET = auto()
    SPOILED = auto()
    """Knocked by a dead ball while still standing."""
    SPOILED_IN_TURN = auto()
    """Knocked by a spoiled ball while still standing."""
    MOVED = auto()


@dataclass
class Reading:
    thrower: Side
    are_rebounds_dead: bool
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    """Of the coloured balls that anything happened to."""
    spoiled_at: dict[str, int] = field(default_factory=dict)
    """The index of the event that spoiled each ball, the white included."""
    rebounding: set[str] = field(default_factory=set)
    """The balls that have struck the back of a pocket."""
    has_live_rebound: bool = False
    white_off: bool = False
    stopped: bool = False
    rethrow: bool = False

    @property
    def dead(self) -> set[str]:
        return self.rebounding if self.are_rebounds_dead else set()

    def is_live(self, ball: str) -> bool:
        return ball not in self.dead and ball not in self.spoiled_at

    def is_standing(self, ball: str) -> bool:
        return self.outcomes.get(ball, Outcome.MOVED) is Outcome.MOVED


def read_events(rules: HouseRules, thrower: Side, events: Iterable[Event]) -> Reading:
    reading = Reading(thrower, are_rebounds_dead=rules.rebounds == "dead")
    for index, event in enumerate(events):
        match event:
            case Hit():
                _read_hit(reading, event, index)
            case Landmark():
                _read_landmark(reading, event)
            case Stopped():
                reading.stopped = True
                if event.by != thrower and event.toward_ball and reading.is_live(WHITE):
                    reading.rethrow = True
    return reading


def _read_hit(reading: Reading, hit: Hit, index: int) -> None:
    live = [ball for ball in hit.balls if reading.is_live(ball)]
    spoils = len(live) == 1
    reading.has_live_rebound |= len(live) == 2 and not reading.rebounding.isdisjoint(live)
    spoiled = Outcome.SPOILED_IN_TURN if reading.dead.isdisjoint(hit.balls) else Outcome.SPOILED
    for ball in live:
        if spoils:
            reading.spoiled_at[ball] = index
        if ball != WHITE and reading.is_standing(ball):
            reading.outcomes[ball] = spoiled if spoils else Outcome.MOVED


def _read_landmark(reading: Reading, landmark: Landmark) -> None:
    ball, event = landmark.ball, landmark.event
    if event == "back":
        reading.rebounding.add(ball)
    if ball == WHITE:
        reading.white_off |= event == "off"
        return
    if ball in reading.spoiled_at:
        return

    is_own, is_standing = owner(ball) == reading.thrower, reading.is_standing(ball)
    if event == "off" and is_standing:
        reading.outcomes[ball] = Outcome.OFF
    elif event == "off" and not is_own and reading.outcomes[ball] is Outcome.POCKETED:
        reading.outcomes[ball] = Outcome.OFF_FROM_POCKET
    elif event in ("pocket", "back") and is_standing:
        reading.outcomes[ball] = Outcome.POCKETED
    elif event == "halfway" and is_standing and is_own:
        reading.outcomes[ball] = Outcome.OVER_HALFWAY


def ball_rulings(state: State, reading: Reading) -> Iterator[Ruling]:
    for outcome in Outcome:
        met = in_order(
            ball for ball, its_outcome in reading.outcomes.items() if its_outcome is outcome
        )
        for side in SIDES:
            if balls := [ball for ball in met if owner(ball) == side]:
                yield _outcome_ruling(state, reading, outcome, balls)
    if reading.has_live_rebound:
        yield Ruling(rulebook.LIVE_REBOUNDS, "A rebound from the pocket counts here.")


def bounced_out_rulings(state: State, reading: Reading, on_bed: Iterable[str]) -> Iterator[Ruling]:
    """Explains why a ball that ended up on the bed is taken away."""
    for ball in on_bed:
        if reading.outcomes.get(ball) is Outcome.POCKETED:
            text = f"{state.named([ball])} bounced out of the pocket, but is still down."
            yield Ruling(rulebook.STAYS_DOWN, text)


def _outcome_ruling(
    state: State, reading: Reading, outcome: Outcome, balls: Sequence[str]
) -> Ruling:
    """`balls` belong to one side."""
    named, is_own = state.named(balls), owner(balls[0]) == reading.thrower
    one = len(balls) == 1
    are, it = ("is", "it") if one else ("are", "they")
    match outcome:
        case Outcome.POCKETED:
            return Ruling(rulebook.DOWN, f"{named} {are} down!")
        case Outcome.OVER_HALFWAY:
            text = f"Oops! {named} rolled past halfway, so {it} {are} down."
            return Ruling(rulebook.OWN_BALL_OVER, text)
        case Outcome.OFF:
            rule = rulebook.OWN_BALL_OFF if is_own else rulebook.BALL_OFF
            text = f"{named} flew off the table, so {it} {are} put back."
            return Ruling(rule, text, tuple(map(PutBack, balls)))
        case Outcome.OFF_FROM_POCKET:
            text = f"{named} bounced out of the pocket and off the table, so {it} {are} put back."
            return Ruling(rulebook.REPLACING, text, tuple(map(PutBack, balls)))
        case Outcome.SPOILED | Outcome.SPOILED_IN_TURN:
            put_back = tuple(PutBack(ball, reading.spoiled_at[ball]) for ball in balls)
            if outcome is Outcome.SPOILED:
                text = f"A dead ball bounced out of the pocket. {named} {are} put back."
                return Ruling(rulebook.DEAD_BALL, text, put_back)
            text = f"{named} only moved because of a dead ball, so {it} {are} put back too."
            return Ruling(rulebook.DEAD_CHAIN, text, put_back)
        case Outcome.MOVED if is_own:
            text = f"{named} {'was' if one else 'were'} bumped, but not past halfway."
            return Ruling(rulebook.OWN_BALL_SHORT, text)
        case Outcome.MOVED:
            return Ruling(rulebook.MOVED, f"{named} moved but {are} still standing.")
