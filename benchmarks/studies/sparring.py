"""Today's Move or Shoot `expert` against the released one, alone and helped by plain scripts.

A script tries its tricks in order, and asks the released `expert` when none has anything to say.
A game that does not finish is not won. It exits non-zero under 80% alone, or 70% with a script.
"""

import statistics
import time
from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from ball_tricks import chip, park, sure_pass
from many_games import LEVEL, add_boards, new_parser, series_on, workers
from peg_tricks import any_capture, guard, one_capture_ahead, raid, ring, wall
from playing import RELEASE, exit_by_targets, exported
from released import ReleasedExpert

from rumpus import Choice, Match
from rumpus.bots.player import LEVELS, attempt_choice, choose
from rumpus.core.sides import Side
from rumpus.lab.series import Series
from rumpus.lab.tally import Share

OPPONENTS = {
    "alone": (),
    "one-capture": (one_capture_ahead,),
    "guard": (guard,),
    "wall": (wall,),
    "ring": (ring,),
    "raider": (raid,),
    "always-captures": (any_capture,),
    "parker": (park,),
    "chipper": (chip,),
    "sure-pass": (sure_pass,),
    "all-rounder": (one_capture_ahead, guard, raid, sure_pass),
}
RELEASED = "released"
_released_expert = cache(ReleasedExpert)


class Outcome(NamedTuple):
    winner: Side | None
    score: dict[Side, int]
    actions: int
    seconds: Counter[Side]
    tricks: int
    """How many of the opponent's actions its script chose."""


def sparred(helper: Path | str, series: Series, number: int) -> Outcome:
    """One game, with the opponent as B. Its helper is the release's source, or a level."""
    match, seconds, tricks = series.begin(number), Counter[Side](), 0
    released = _released_expert(helper) if isinstance(helper, Path) else None
    ask: Callable[[Match], Choice] = released.choose if released else partial(choose, level=helper)
    before = released.seconds if released else 0.0
    while (side := match.turn) and len(match.steps) < series.cap:
        start = time.process_time()
        if side == "A":
            choice = choose(match, series.players["A"])
        else:
            trick = _trick(match, series.players["B"])
            choice, tricks = trick or ask(match), tricks + bool(trick)
        seconds[side] += time.process_time() - start
        # An opponent always has a person's wobble, which is the least that any level has.
        level = series.players["A"] if side == "A" else "expert"
        match.accept(attempt_choice(match, choice, level, watched=False)[0])
    seconds["B"] += released.seconds - before if released else 0.0
    return Outcome(match.winner, match.state["score"], len(match.steps), seconds, tricks)


def _trick(match: Match, opponent: str) -> Choice | None:
    if match.position.state.phase != "choose":
        return None
    return next(filter(None, (trick(match) for trick in OPPONENTS[opponent])), None)


def report(title: str, outcomes: list[Outcome]) -> Share:
    def means(figures: list[dict[Side, float]]) -> str:
        return " to ".join(
            f"{statistics.mean(each[side] for each in figures):.1f}" for side in "AB"
        )

    winners, scores, actions, seconds, tricks = zip(*outcomes, strict=True)
    wins = Share(winners.count("A"), len(outcomes))
    print(
        f"{title}: won {wins.count} of {wins.out_of}, {wins}; {winners.count(None)} unfinished; "
        f"mean score {means(scores)}; median {statistics.median(actions):g} actions; "
        f"CPU seconds a game {means(seconds)}; {statistics.mean(tricks):.1f} tricks a game",
        flush=True,
    )
    return wins


if __name__ == "__main__":
    parser = new_parser(__doc__, games=100)
    add_boards(parser, "open-field", "close-quarters")
    parser.add_argument("--opponents", nargs="+", choices=OPPONENTS, default=[*OPPONENTS])
    parser.add_argument("--level", **LEVEL, help="Today's side.")
    parser.add_argument(
        "--helper", choices=[RELEASED, *LEVELS], default=RELEASED, help="Whom a script asks."
    )
    options, holds = parser.parse_args(), True

    with exported(RELEASE, "src") as tree, workers(options.workers) as each_game:
        play = partial(sparred, tree / "src" if options.helper == RELEASED else options.helper)
        for opponent in options.opponents:
            for house in options.boards:
                goals = options.goals
                series = series_on(house, options.level, opponent, options, goals_to_win=goals)
                title = f"{house.name} to {goals}, {options.level} v {options.helper}, {opponent}"
                wins = report(title, each_game(play, series))
                holds &= wins.rate >= (0.7 if OPPONENTS[opponent] else 0.8)
    exit_by_targets(holds)
