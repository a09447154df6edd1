"""What a game provides so that it can be played on screen, and by the computer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, Self

from rumpus.core.areas import Area
from rumpus.core.position import Choice, IntentT, LayoutT, Position, Ranges, StateT
from rumpus.core.record import Action, ActionT
from rumpus.core.sides import SIDES, Side
from rumpus.core.tracks import Track

TRIES = 2000
"""How many fresh tries a chance comes from, which puts it within about two points."""
MOST_OPTIONS = 4
NOBODY = -1
"""In place of a side's number."""


class Option(NamedTuple):
    """A `choice`, and the `chance` of winning that it leaves the side that plays it."""

    choice: Choice
    chance: float


@dataclass(frozen=True)
class Analysis:
    """Each side's chance of winning, and the best few `choices` of the side to act, best first."""

    chances: dict[Side, float]
    choices: list[Option]

    @classmethod
    def of(cls, side: Side, options: Iterable[Option]) -> Self:
        """The analysis in which this side takes the best of these. Of equals, the first leads."""
        ranked = sorted(options, key=lambda option: -option.chance)[:MOST_OPTIONS]
        best = [Option(choice, min(max(float(chance), 0.0), 1.0)) for choice, chance in ranked]
        return cls(_chances(side, best[0].chance), best)

    @classmethod
    def won_by(cls, winner: Side) -> Self:
        return cls(_chances(winner, 1.0), [])


def _chances(side: Side, chance: float) -> dict[Side, float]:
    return {each: chance if each == side else 1 - chance for each in SIDES}


@dataclass(frozen=True)
class Appraisal:
    """A position, and what was played there, as the side to act should see them."""

    chance: float
    """Of winning, after the best choice."""
    best: Choice
    played: Choice | None = None
    """None if the record does not say what was chosen."""
    loss: float = 0.0
    """How much of the chance that gave up."""
    has_wobble: bool = True

    @classmethod
    def of(cls, best: Option, played: Option | None, has_wobble: bool = True) -> Self:
        """From two choices that were valued alike. The one that was played may prove the better."""
        if played is None:
            return cls(float(best.chance), best.choice)
        best = max(played, best, key=lambda option: option.chance)
        loss = float(best.chance - played.chance)
        return cls(float(best.chance), best.choice, played.choice, loss, has_wobble)


@dataclass(frozen=True)
class Advice:
    """A good action, its `chance` of doing what `purpose` says, and the `reason` for it."""

    choice: Choice
    chance: float
    purpose: str
    """What the chance is of, as in "to score"."""
    reason: str

    @property
    def headline(self) -> str:
        return f"{percent(self.chance).capitalize()} {self.purpose}"

    def __str__(self) -> str:
        return f"{self.headline}. {self.reason}"


def percent(chance: float) -> str:
    """A chance in words. Nothing that wobbles is certain, whatever the tries showed."""
    return "under 1%" if chance < 0.01 else f"{min(chance, 0.99):.0%}"


@dataclass(frozen=True)
class Skill:
    """How well the computer plays."""

    shakiness: float
    """Its wobble as a multiple of a person's, so never under 1."""
    simulations: int
    """About how many shots it tries before it chooses one."""
    foresight: int
    """How far it plans, from 0 for this shot alone to 3."""
    style: str = ""
    """What it likes to do whether or not that is best, by a name that its game knows."""


@dataclass(frozen=True)
class Attempt:
    """The chance in one release, and whether anybody will watch it."""

    seed: int
    shakiness: float = 1.0
    watched: bool = False
    errors: tuple[float, ...] | None = None
    """In aim, speed and loft, as standard deviations. They take the place of drawing any."""


Array = Any
"""A NumPy array. This layer does not import NumPy."""


class Batch(Protocol):
    """Many shots from one position. A release is a row of numbers, one for each field."""

    ranges: Ranges
    balls: tuple[str, ...]
    chunk_size: int
    """Enough shots that Python's share of the time is small."""

    @property
    def plain(self) -> dict[str, float]:
        """Every field of a release, in order, as it is when nobody sets it."""

    @property
    def area(self) -> Area | None:
        """Where the ball may start, if the player gets to say."""

    def shaken(self, releases: Array, shakiness: float, rng: Any) -> Array: ...
    def run(self, releases: Array) -> tuple[Array, Array, Array]:
        """For each release: a key of its facts, where each ball ended, and which are in play."""

    def action(self, key: Sequence[int]) -> Action:
        """An action that leads to the same summary as every shot with this key."""


class Encoding(Protocol):
    """One position as numbers from -1 to 1. The sizes hold for a whole match."""

    action_count: int
    """How many numbered actions there are."""
    action_size: int
    """The length of a row of numbers that describes an action."""

    def observation(self, side: Side) -> Array:
        """The position as seen from that side's end."""

    def mask(self) -> Array:
        """Which numbered actions are legal."""

    def numbered(self, action: int) -> Choice: ...
    def described(self, action: Array) -> Choice:
        """The choice for a row. Every row means something legal."""

    def description(self, choice: Choice) -> Array:
        """The row for a legal choice that has all its values."""


class Arrays(Protocol):
    """The games of one house as rows of an array, for programs that play many at once.

    Sides are numbers, with A as 0. A play is a row of numbers that stands for a choice.
    """

    action_count: int
    action_size: int

    def row_of(self, position: Any) -> Array:
        """An array of one game."""

    def turns(self, games: Array) -> Array:
        """The side to act in each, or NOBODY."""

    def winners(self, games: Array) -> Array: ...
    def observations(self, games: Array, sides: Array) -> Array: ...
    def masks(self, games: Array) -> Array: ...
    def numbered(self, games: Array, actions: Array) -> Array:
        """The play for each legal number."""

    def described(self, games: Array, actions: Array) -> Array:
        """The play for each row of numbers from -1 to 1."""

    def choice_of(self, position: Any, play: Array) -> Choice: ...
    def description(self, position: Any, choice: Choice) -> Array: ...
    def are_for_the_referee(self, games: Array) -> Array:
        """Which are in a phase that is too rare for `play` to know."""

    def play(self, games: Array, plays: Array, errors: Array) -> None:
        """Changes the games as the referee would. `errors` has a row for each, as in `Attempt`."""


@dataclass(frozen=True)
class Benchmark:
    """A fixed scene for `rumpus bench`."""

    shots_are_called: str
    fields: Mapping[str, Any]
    """The fields of its record."""
    inputs: Callable[[int, Any], dict[str, Array]]
    """Makes this many shots with this NumPy generator."""


@dataclass(frozen=True)
class Simulator(Generic[StateT, LayoutT, ActionT, IntentT]):
    """The face of a game that needs physics."""

    perform: Callable[[Position[StateT, LayoutT], IntentT, Attempt], tuple[ActionT, list[Track]]]
    """Carries out an intent for the side to act, and returns the facts and the motion."""
    reenact: Callable[[Position[StateT, LayoutT], ActionT], list[Track]]
    """A recorded action's motion, if simulating its release again ends as the record says."""
    skills: Mapping[str, Skill]
    """The skill of each level, and of each rival."""
    choose: Callable[[Position[StateT, LayoutT], Skill, int], Choice]
    """The computer's choice, given a seed for its thinking."""
    analyse: Callable[[Position[StateT, LayoutT], Skill, int], Analysis]
    """That same choice first among the best few, with the chance of winning that each leaves."""
    advise: Callable[[Position[StateT, LayoutT], Skill, int], Advice]
    """That same choice, with its chance in a person's hand and the reason for it."""
    explain: Callable[[Position[StateT, LayoutT], Choice, Skill, int], str]
    """The reason that the coach would give for any good choice."""
    appraise: Callable[[Position[StateT, LayoutT], ActionT | None, Skill, int], Appraisal]
    """The best choice against the one behind an action. Shots are valued by fresh tries, since
    the search's own were lucky, and both by the same draws of wobble."""
    encoding: Callable[[Position[StateT, LayoutT]], Encoding]
    batch: Callable[[Position[StateT, LayoutT]], Batch]
    """Many shots from a position. Raises IllegalAction if the side to act may not shoot."""
    benchmark: Benchmark
    arrays: Callable[[Position[StateT, LayoutT]], Arrays] | None = None
    """For a position's house. Without it, a game has no Gymnasium environment."""
