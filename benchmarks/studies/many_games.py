"""What the studies with a command line share: their options, their series and their workers."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from playing import SEED, size

from rumpus import BadInput
from rumpus.bots.player import LEVELS
from rumpus.core.house import House
from rumpus.core.machine import core_count
from rumpus.files.rules import house_named
from rumpus.games.move_or_shoot import MOVE_OR_SHOOT
from rumpus.lab.series import DEFAULT_CAP, Series
from rumpus.lab.workers import local_workers

EachGame = Callable[[Callable[[Series, int], Any], Series], list[Any]]
"""Calls a function with a series and the number of each of its games."""
LEVEL = {"choices": LEVELS, "default": "expert"}


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"should be at least 1, not {text}")
    return int(text)


def board(name: str) -> House:
    try:
        return house_named(MOVE_OR_SHOOT, name)
    except BadInput as error:
        raise argparse.ArgumentTypeError(error.message) from None


def new_parser(description: str | None, games: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=count, default=size(games, 1))
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--workers", type=count, default=size(core_count(), 1))
    parser.add_argument("--cap", type=count, default=size(DEFAULT_CAP, 4), help="In actions.")
    return parser


def add_boards(parser: argparse.ArgumentParser, *usual: str) -> None:
    houses = [board(name) for name in usual]
    parser.add_argument(
        "--boards", nargs="+", type=board, default=houses, help="Presets or rules files."
    )
    parser.add_argument("--goals", type=int, choices=range(1, 100), default=11, metavar="1..99")


def series_on(house: House, a: str, b: str, options: argparse.Namespace, **rules: int) -> Series:
    players, game = {"A": a, "B": b}, house.game.name
    return Series(game, players, options.games, options.seed, options.cap, rules, house.fields)


@contextmanager
def workers(how_many: int) -> Iterator[EachGame]:
    """One worker is this process."""

    def each_game(mapping: Any, play: Callable[[Series, int], Any], series: Series) -> list[Any]:
        return [*mapping(partial(play, series), range(1, series.games + 1))]

    if how_many == 1:
        yield partial(each_game, map)
        return
    with local_workers(how_many) as pool:
        yield partial(each_game, pool.executor.map)
