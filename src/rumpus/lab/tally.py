"""What happened in the games of a series, whatever order they ended in."""

import math
import statistics
from collections import Counter
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import Any

from rumpus.core.rulings import Rule
from rumpus.core.sides import SIDES, Side
from rumpus.lab.series import Result, Series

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


@dataclass
class Tally:
    series: Series
    results: list[Result] = field(default_factory=list)

    def wins(self, side: Side) -> Share:
        return Share(sum(each.winner == side for each in self.results), len(self.results))

    @property
    def starter_wins(self) -> Share:
        """Of the games that somebody won. The sides take turns to start, so 50% is no edge."""
        won = sum(each.winner == each.starter for each in self.results)
        return Share(won, len(self.results) - self.unfinished)

    @property
    def unfinished(self) -> int:
        return sum(each.winner is None for each in self.results)

    @property
    def lengths(self) -> list[int]:
        return [each.actions.total() for each in self.results]

    @property
    def median_actions(self) -> float:
        return statistics.median(self.lengths)

    def fired(self) -> dict[Rule, int]:
        """In the rulebook's order."""
        totals = map(sum, zip(*(each.rulings for each in self.results), strict=True))
        pairs = zip(self.series.game.rules, totals, strict=True)
        return {rule: times for rule, times in pairs if times}

    def as_json(self) -> dict[str, Any]:
        series, fired = self.series, self.fired()
        by_number = Counter[str]()
        for rule in series.game.rules:
            by_number[rule.number] += fired.get(rule, 0)
        actions = sum((each.actions for each in self.results), Counter[str]())
        return {
            "game": series.game_name,
            "games": len(self.results),
            "games_asked_for": series.games,
            "seed": series.seed,
            "levels": dict(series.players),
            "house_rules": series.begin(1).header["rules"],
            "wins": {side: self.wins(side).count for side in SIDES},
            "win_rates": {side: self.wins(side).as_json() for side in SIDES},
            "starter": {"wins": self.starter_wins.count, **self.starter_wins.as_json()},
            "unfinished": self.unfinished,
            "cap": series.cap,
            "median_actions": self.median_actions,
            "actions": dict(sorted(actions.items())),
            "rules": dict(by_number),
            "rulings": {rule.name: times for rule, times in fired.items()},
        }
