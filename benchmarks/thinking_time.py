"""How long `expert` takes to decide, on one core, in whole games against `strong` and itself.

Exits non-zero if the mean is over 0.3 s, or if over one decision in 100 takes more than 1.5 s.
"""

import os
import time

import numpy as np
from trial import exit_by_targets, size

from rumpus.bots.player import attempt_turn
from rumpus.files.rules import usual_house
from rumpus.games import GAMES
from rumpus.lab.series import Series
from rumpus.service.matches.bot_pool import take_a_turn

DECISIONS = size(1000, 2)


def seconds_taken(game: str) -> list[float]:
    series = Series(game, {}, DECISIONS, seed=2027, house=usual_house(GAMES[game]).fields)
    take_a_turn(game)  # Loads the compiled code.
    seconds, number = [], 0
    while len(seconds) < DECISIONS:
        number += 1
        match, levels = (
            series.begin(number),
            {"A": "expert", "B": ("expert", "strong")[number % 3 == 0]},
        )
        while match.turn and len(match.steps) < size(series.cap, 2):
            level, start = levels[match.turn], time.perf_counter()
            match.accept(attempt_turn(match, level)[0])
            if level == "expert":
                seconds.append(time.perf_counter() - start)
    return seconds


if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
is_quick = True
for name in GAMES:
    times = np.array(seconds_taken(name))
    mean, slow = times.mean(), np.percentile(times, 99)
    print(
        f"{name}: {len(times)} decisions, mean {mean:.3f} s, "
        f"99% within {slow:.2f} s, slowest {times.max():.2f} s"
    )
    is_quick &= mean <= 0.3 and slow <= 1.5
exit_by_targets(is_quick)
