"""A series of games between two players, each a level or a programmer's own bot."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from rumpus.bots.own_bots import OwnBot, bot_class
from rumpus.bots.player import LEVELS, attempt_turn
from rumpus.core.errors import BadInput, RumpusError
from rumpus.core.game import Game
from rumpus.core.match import Match, Step, derived_seed
from rumpus.core.sides import SIDES, Side
from rumpus.games import game_named

DEFAULT_CAP = 2000


@dataclass(frozen=True, slots=True)
class Result:
    """One game of a series."""

    number: int
    seed: int
    starter: Side
    winner: Side | None
    score: dict[Side, int]
    actions: Counter[str]
    """By type."""
    rulings: tuple[int, ...]
    """How many cited each of the game's rules."""
    record: dict[str, Any] | None


@dataclass(frozen=True)
class Series:
    """A series, as plain data, so that another process or machine can play any of its games."""

    game_name: str
    players: Mapping[Side, str]
    games: int
    seed: int
    cap: int = DEFAULT_CAP
    rules: Mapping[str, Any] = field(default_factory=dict)
    """These go before the house's."""
    house: Mapping[str, Any] = field(default_factory=dict)
    """Fields of each record."""
    keeps_records: bool = False

    @property
    def game(self) -> Game:
        return game_named(self.game_name)

    @property
    def own_bots(self) -> list[str]:
        return [name for name in self.players.values() if name not in LEVELS]

    def check(self) -> None:
        """Raises now what every game would raise later."""
        self.begin(1)
        for name in self.own_bots:
            if ":" not in name:
                raise BadInput("lab.unknown-player", levels=[*LEVELS], found=name)
            bot_class(name)

    def begin(self, number: int) -> Match:
        """A game's start, which depends only on the seed and its number. A starts the odd ones."""
        fields = {
            **self.house,
            "first": starter_of(number),
            "seed": derived_seed(self.seed, "game", number),
            "rules": {**self.game.stalling_rules, **self.house.get("rules", {}), **self.rules},
        }
        return Match.begin(self.game, fields)

    def play(self, number: int) -> Result:
        match = self.begin(number)
        try:
            turns = {side: _turns_of(name) for side, name in self.players.items()}
            while match.turn is not None and len(match.steps) < self.cap:
                match.accept(turns[match.turn](match))
        except RumpusError as error:
            raise error.within("lab.in-game", game=number, seed=self.seed) from None
        cited = Counter(ruling.rule for ruling in match.rulings)
        return Result(
            number=number,
            seed=match.seed,
            starter=starter_of(number),
            winner=match.winner,
            score=self.game.presentation.status(match.position.state).score,
            actions=Counter(step.action.type for step in match.steps),
            rulings=tuple(cited[rule] for rule in self.game.rules),
            record=match.record if self.keeps_records else None,
        )


def starter_of(number: int) -> Side:
    return SIDES[(number - 1) % 2]


def _turns_of(name: str) -> Callable[[Match], Step]:
    if name in LEVELS:
        return lambda match: attempt_turn(match, name)[0]
    return OwnBot(name).attempt_turn
