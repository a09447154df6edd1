"""A game's trail: the animals that the computer plays as, from the weakest up."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from typing import Any, Generic

from rumpus.core.position import StateT


@dataclass(frozen=True)
class Rival:
    """One opponent. The game's simulator has a skill under its `key`."""

    name: str
    animal: str
    style: str
    """In a word or two, such as "The basher"."""
    habit: str
    """What to expect of it."""
    hello: str
    praise: str
    """For a fine play by the player."""
    beaten: str
    consoling: str
    """When it has won, with a tip for next time."""
    allows_help: bool = False
    """Whether the player may undo, and ask the coach."""
    rules: Mapping[str, Any] = field(default_factory=dict)

    @property
    def key(self) -> str:
        """It is stored, so an animal stays on its trail for good."""
        return self.animal

    @property
    def title(self) -> str:
        return f"{self.name} the {self.animal}"


@dataclass(frozen=True)
class Trail(Generic[StateT]):
    rivals: tuple[Rival, ...]
    faces: Traversable
    """An SVG file, with a symbol for each rival's key."""
    stars: Callable[[StateT], int]
    """From 1 to 3, for a game that A has won."""
    how_to_earn_stars: str

    def rival(self, key: str | None) -> Rival | None:
        return next((each for each in self.rivals if each.key == key), None)

    def after(self, rival: Rival) -> Rival | None:
        return next(iter(self.rivals[self.rivals.index(rival) + 1 :]), None)

    def open_to(self, bests: Mapping[str, int]) -> tuple[Rival, ...]:
        """Those up to the furthest that has been beaten, and the next."""
        beaten = (place for place, each in enumerate(self.rivals, start=1) if each.key in bests)
        return self.rivals[: max(beaten, default=0) + 1]
