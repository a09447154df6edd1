"""What a game provides so that a real table can be measured, and its equipment made to match."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic

from rumpus.core.position import LayoutT, Position, StateT

SECONDS = "seconds"
"""The one kind of reading that is not a length."""

Trial = Mapping[str, float]
"""One ball's readings, in metres and seconds."""


@dataclass(frozen=True)
class Experiment:
    """Something to do several times, with a tape and a stopwatch."""

    trial: str
    """What one go is called, as in "roll"."""
    title: str
    method: str
    readings: Mapping[str, str]
    """Their labels, by their names."""


@dataclass(frozen=True)
class Estimate:
    """A figure of the equipment, with its 95% interval."""

    name: str
    label: str
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Measuring(Generic[StateT, LayoutT]):
    experiments: Mapping[str, Experiment]
    """The first is needed. Any other may be left out."""
    fit: Callable[[Position[StateT, LayoutT], Mapping[str, Mapping[int, Trial]]], list[Estimate]]
    """From each experiment's trials, by their numbers. Raises BadInput for what cannot be true."""
