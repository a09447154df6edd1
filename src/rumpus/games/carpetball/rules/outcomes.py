"""Reads a throw's events in order, to find what became of each ball."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from rumpus.core.rulings import PutBack, Ruling
from rumpus.core.sides import SIDES, Side, owner
from rumpus.games.carpetball.rules import rulebook
from rumpus.games.carpetball.rules.house_rules import HouseRules
from rumpus.games.carpetball.rules.record import WHITE, Event, Hit, Landmark, Stopped
from rumpus.games.carpetball.rules.state import State, in_order


class Outcome(Enum):
    """What became of a coloured ball. Outcomes are announced in this order."""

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
class ThrowResult:
    """What a throw did, as far as its events have been read."""

    thrower: Side
    are_rebounds_dead: bool
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    """The outcome of each coloured ball that anything happened to."""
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

    @property
    def fallen(self) -> set[str]:
        down = Outcome.POCKETED, Outcome.OVER_HALFWAY
        return {ball for ball, outcome in self.outcomes.items() if outcome in down}

    def is_live(self, ball: str) -> bool:
        return ball not in self.dead and ball not in self.spoiled_at

    def is_standing(self, ball: str) -> bool:
        return self.outcomes.get(ball, Outcome.MOVED) is Outcome.MOVED

    def put_back(self, outcome: Outcome, balls: list[str]) -> list[PutBack]:
        if outcome in (Outcome.SPOILED, Outcome.SPOILED_IN_TURN):
            return [PutBack(ball, self.spoiled_at[ball]) for ball in balls]
        return [*map(PutBack, balls)] if outcome in (Outcome.OFF, Outcome.OFF_FROM_POCKET) else []


def read_events(rules: HouseRules, thrower: Side, events: Iterable[Event]) -> ThrowResult:
    result = ThrowResult(thrower, are_rebounds_dead=rules.rebounds == "dead")
    for index, event in enumerate(events):
        match event:
            case Hit():
                _read_hit(result, event, index)
            case Landmark():
                _read_landmark(result, event)
            case Stopped():
                result.stopped = True
                if event.by != thrower and event.toward_ball and result.is_live(WHITE):
                    result.rethrow = True
    return result


def _read_hit(result: ThrowResult, hit: Hit, index: int) -> None:
    live = [ball for ball in hit.balls if result.is_live(ball)]
    spoils = len(live) == 1
    result.has_live_rebound |= len(live) == 2 and not result.rebounding.isdisjoint(live)
    spoiled = Outcome.SPOILED_IN_TURN if result.dead.isdisjoint(hit.balls) else Outcome.SPOILED
    for ball in live:
        if spoils:
            result.spoiled_at[ball] = index
        if ball != WHITE and result.is_standing(ball):
            result.outcomes[ball] = spoiled if spoils else Outcome.MOVED


def _read_landmark(result: ThrowResult, landmark: Landmark) -> None:
    ball, event = landmark.ball, landmark.event
    if event == "back":
        result.rebounding.add(ball)
    if ball == WHITE:
        result.white_off |= event == "off"
        return
    if ball in result.spoiled_at:
        return

    is_own, is_standing = owner(ball) == result.thrower, result.is_standing(ball)
    if event == "off" and is_standing:
        result.outcomes[ball] = Outcome.OFF
    elif event == "off" and not is_own and result.outcomes[ball] is Outcome.POCKETED:
        result.outcomes[ball] = Outcome.OFF_FROM_POCKET
    elif event in ("pocket", "back") and is_standing:
        result.outcomes[ball] = Outcome.POCKETED
    elif event == "halfway" and is_standing and is_own:
        result.outcomes[ball] = Outcome.OVER_HALFWAY


_RULINGS = {
    Outcome.POCKETED: ("carpetball.down", rulebook.DOWN),
    Outcome.OVER_HALFWAY: ("carpetball.over-halfway", rulebook.OWN_BALL_OVER),
    Outcome.OFF: ("carpetball.off", rulebook.BALL_OFF),
    Outcome.OFF_FROM_POCKET: ("carpetball.off-from-pocket", rulebook.REPLACING),
    Outcome.SPOILED: ("carpetball.spoiled", rulebook.DEAD_BALL),
    Outcome.SPOILED_IN_TURN: ("carpetball.spoiled-in-turn", rulebook.DEAD_CHAIN),
    Outcome.MOVED: ("carpetball.moved", rulebook.MOVED),
}
_RULINGS_ON_OWN_BALLS = _RULINGS | {
    Outcome.OFF: ("carpetball.off", rulebook.OWN_BALL_OFF),
    Outcome.MOVED: ("carpetball.bumped", rulebook.OWN_BALL_SHORT),
}


def ball_rulings(state: State, result: ThrowResult) -> Iterator[Ruling]:
    """A ruling for each outcome that each side's balls met."""
    for outcome in Outcome:
        met = in_order(ball for ball, its in result.outcomes.items() if its is outcome)
        for side in SIDES:
            if balls := [ball for ball in met if owner(ball) == side]:
                code, rule = (_RULINGS_ON_OWN_BALLS if side == result.thrower else _RULINGS)[
                    outcome
                ]
                put_back = result.put_back(outcome, balls)
                yield state.ruling(code, rule, put_back, balls=balls)
    if result.has_live_rebound:
        yield Ruling("carpetball.live-rebound", rulebook.LIVE_REBOUNDS)


def bounced_out_rulings(
    state: State, result: ThrowResult, on_bed: Iterable[str]
) -> Iterator[Ruling]:
    """Explains why a ball that ended up on the bed is taken away."""
    for ball in on_bed:
        if result.outcomes.get(ball) is Outcome.POCKETED:
            yield state.ruling("carpetball.still-down", rulebook.STAYS_DOWN, balls=[ball])
