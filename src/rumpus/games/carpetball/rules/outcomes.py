"""Reads a throw's events in order, to find what became of each ball."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from rumpus.core.sides import Side, owner
from rumpus.games.carpetball.rules.house_rules import HouseRules
from rumpus.games.carpetball.rules.record import WHITE, Event, Hit, Landmark, Stopped


class Fate(Enum):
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
    fates: dict[str, Fate] = field(default_factory=dict)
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
        return self.fates.get(ball, Fate.MOVED) is Fate.MOVED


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
    spoiled = Fate.SPOILED_IN_TURN if reading.dead.isdisjoint(hit.balls) else Fate.SPOILED
    for ball in live:
        if spoils:
            reading.spoiled_at[ball] = index
        if ball != WHITE and reading.is_standing(ball):
            reading.fates[ball] = spoiled if spoils else Fate.MOVED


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
        reading.fates[ball] = Fate.OFF
    elif event == "off" and not is_own and reading.fates[ball] is Fate.POCKETED:
        reading.fates[ball] = Fate.OFF_FROM_POCKET
    elif event in ("pocket", "back") and is_standing:
        reading.fates[ball] = Fate.POCKETED
    elif event == "halfway" and is_standing and is_own:
        reading.fates[ball] = Fate.OVER_HALFWAY
