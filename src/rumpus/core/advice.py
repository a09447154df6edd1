"""What a coach says."""

from dataclasses import dataclass

from rumpus.core.choices import Choice

TRIES = 2000
"""A chance comes from this many fresh tries, which puts it within about two points."""


@dataclass(frozen=True)
class Advice:
    """A good action, its `chance` of doing what `purpose` says, and the `reason` for it."""

    choice: Choice
    chance: float
    purpose: str
    """As in "to score"."""
    reason: str

    @property
    def headline(self) -> str:
        return f"{percent(self.chance).capitalize()} {self.purpose}"

    def __str__(self) -> str:
        return f"{self.headline}. {self.reason}"


def percent(chance: float) -> str:
    """Nothing that wobbles is certain, whatever the tries showed."""
    return "under 1%" if chance < 0.01 else f"{min(chance, 0.99):.0%}"
