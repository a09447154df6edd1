"""Is each rival stronger than the last, and does its style show?

Each plays the one before it, on the full game, and the first plays a model of a small child, on the
trail's own terms. It exits non-zero unless each wins most of its games and the first loses most.
"""

import statistics
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from habits import HABITS, childs_choice
from many_games import new_parser, series_on, workers
from playing import SHORT, exit_by_targets

from rumpus import Match
from rumpus.bots.player import attempt_turn
from rumpus.core.sides import Side
from rumpus.files.rules import usual_house
from rumpus.games import game_named
from rumpus.lab.series import Series
from rumpus.lab.tally import Share

CHILD = "a child"


class Outcome(NamedTuple):
    winner: Side | None
    actions: int
    lead: int
    habits: Counter[tuple[str, bool]]
    """These two are B's."""


def played(series: Series, number: int) -> Outcome:
    match, habits = series.begin(number), Counter[tuple[str, bool]]()
    if series.players["A"] == CHILD:
        match = Match.begin(series.game, match.record | {"first": "A"})
    rng = np.random.default_rng(match.seed)
    while (side := match.turn) and len(match.steps) < series.cap:
        if series.players[side] == CHILD:
            match.play(childs_choice(match, rng))
        else:
            match.accept(attempt_turn(match, series.players[side])[0])
        if side == "B":
            habits.update(HABITS[series.game_name](match.steps[-1], side))
    score = series.game.presentation.status(match.position.state).score
    return Outcome(match.winner, len(match.steps), score["B"] - score["A"], habits)


def report(series: Series, outcomes: list[Outcome]) -> Share:
    winners, actions, leads, habits = zip(*outcomes, strict=True)
    wins, seen = Share(winners.count("B"), len(winners)), sum(habits, Counter())
    shares = (
        f"{name} {seen[name, True] / (seen[name, True] + seen[name, False]):.0%}"
        for name in sorted({name for name, _ in seen})
    )
    print(
        f"{series.game_name}: {series.players['B']} beats {series.players['A']} {wins}; "
        f"mean lead {statistics.mean(leads):+.1f}; "
        f"median {statistics.median(actions):g} actions; {winners.count(None)} unfinished\n"
        f"  {', '.join(shares)}",
        flush=True,
    )
    return wins


if __name__ == "__main__":
    parser = new_parser(__doc__, games=200)
    parser.add_argument("--game", choices=SHORT, help="Run this one alone.")
    parser.add_argument("--rivals", nargs="+", help="Run these alone.")
    options, holds = parser.parse_args(), True
    with workers(options.workers) as each_game:
        for game in map(game_named, [options.game] if options.game else SHORT):
            rivals = {each.key: each for each in game.presentation.trail.rivals}
            for before, key in pairwise([CHILD, *rivals]):
                if key in (options.rivals or rivals):
                    rules = rivals[key].rules if before == CHILD else SHORT[game.name]
                    series = series_on(usual_house(game), before, key, options, **rules)
                    wins = report(series, each_game(played, series))
                    holds &= (wins.rate < 0.5) if before == CHILD else (wins.rate > 0.5)
    exit_by_targets(holds)
