"""A series of games between two computer players, and what happened in them."""

import statistics
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rumpus.bots.player import attempt_turn
from rumpus.core.errors import BadInput
from rumpus.core.game import AnyGame, Skill
from rumpus.core.match import Match
from rumpus.core.rulings import Rule
from rumpus.core.seeds import derived_seed
from rumpus.core.sides import SIDES, Side

DEFAULT_CAP = 2000


@dataclass(frozen=True)
class Series:
    game: AnyGame
    skills: Mapping[Side, Skill]
    games: int
    seed: int
    cap: int = DEFAULT_CAP

    def play(self, folder: Path | None = None) -> Iterator[Match]:
        """Each game as it ends, saved first if there is a folder."""
        if folder is not None:
            _make_folder(folder)
        for index in range(self.games):
            match = self.play_one(index)
            if folder is not None:
                match.save(folder / f"{self.game.name}-{self.seed}-{index + 1:04}.json")
            yield match

    def play_one(self, index: int) -> Match:
        """A game depends only on the seed and its index. A starts the even ones."""
        fields = {
            "first": SIDES[index % 2],
            "seed": derived_seed(self.seed, "game", index),
            "rules": dict(self.game.computer_rules),
        }
        match = Match.begin(self.game, fields)
        while match.turn is not None and len(match.steps) < self.cap:
            step, _ = attempt_turn(match, self.skills[match.turn])
            match.accept(step)
        return match


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{folder} cannot be used as a folder: {error.strerror}.") from None


@dataclass
class Tally:
    series: Series
    wins: Counter[Side] = field(default_factory=Counter)
    lengths: list[int] = field(default_factory=list)
    rulings: Counter[Rule] = field(default_factory=Counter)
    actions: Counter[str] = field(default_factory=Counter)

    def add(self, match: Match) -> None:
        if match.winner is not None:
            self.wins[match.winner] += 1
        self.lengths.append(len(match.steps))
        self.rulings.update(ruling.rule for ruling in match.rulings)
        self.actions.update(step.action.type for step in match.steps)

    @property
    def unfinished(self) -> int:
        return len(self.lengths) - self.wins.total()

    @property
    def median_actions(self) -> float:
        return statistics.median(self.lengths)

    def fired(self) -> dict[Rule, int]:
        """In the rulebook's order."""
        return {rule: self.rulings[rule] for rule in self.series.game.rules if self.rulings[rule]}

    def as_json(self) -> dict[str, Any]:
        by_number: dict[str, int] = {}
        for rule in self.series.game.rules:
            by_number[rule.number] = by_number.get(rule.number, 0) + self.rulings[rule]
        return {
            "game": self.series.game.name,
            "games": len(self.lengths),
            "seed": self.series.seed,
            "levels": {side: skill.name for side, skill in self.series.skills.items()},
            "wins": {side: self.wins[side] for side in SIDES},
            "unfinished": self.unfinished,
            "cap": self.series.cap,
            "median_actions": self.median_actions,
            "actions": dict(sorted(self.actions.items())),
            "rules": by_number,
            "rulings": {rule.name: times for rule, times in self.fired().items()},
        }
