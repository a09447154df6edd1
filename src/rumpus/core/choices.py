"""What a player may do next."""

from dataclasses import dataclass, field
from typing import Any

from rumpus.core.errors import BadInput

Ranges = dict[str, tuple[float, float]]


@dataclass(frozen=True)
class Choice:
    """A kind of action, with the `values` that are settled and the `ranges` that are free."""

    type: str
    values: dict[str, Any] = field(default_factory=dict)
    ranges: Ranges = field(default_factory=dict)

    def __repr__(self) -> str:
        settled = [f"{name}={value!r}" for name, value in self.values.items()]
        free = [f"{name}={low:.4g}..{high:.4g}" for name, (low, high) in self.ranges.items()]
        return f"{self.type}({', '.join(settled + free)})"


def require_within(ranges: Ranges, intent: object) -> None:
    for name, (low, high) in ranges.items():
        value = getattr(intent, name)
        if value is not None and not low <= value <= high:
            raise BadInput(f"{name}: should be from {low:g} to {high:g}, not {value:.12g}.")
