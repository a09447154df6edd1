"""A share of trials, and how far it can be trusted."""

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Share:
    count: int
    out_of: int

    @property
    def rate(self) -> float | None:
        return self.count / self.out_of if self.out_of else None

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which holds up near 0 and 1 and in short series."""
        count, trials = self.count, self.out_of
        if not trials:
            return 0.0, 1.0
        middle = count + _Z**2 / 2
        reach = _Z * math.sqrt(count * (trials - count) / trials + _Z**2 / 4)
        scale = trials + _Z**2
        return max((middle - reach) / scale, 0.0), min((middle + reach) / scale, 1.0)

    def as_json(self) -> dict[str, Any]:
        rate = None if self.rate is None else round(self.rate, 4)
        return {"rate": rate, "interval": [round(end, 4) for end in self.interval]}

    def __str__(self) -> str:
        if self.rate is None:
            return "no games"
        low, high = self.interval
        return f"{self.rate:.1%} ({low:.1%} to {high:.1%})"
