"""The play that a puzzle's hint draws. After a pass, it is worked out from where the ball lies."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from rumpus.bots.player import thinking_seed
from rumpus.bots.search import Rows, best_shot
from rumpus.bots.tries import Try
from rumpus.core.models import Point
from rumpus.core.position import Choice
from rumpus.core.simulator import Batch

_SIMULATIONS = 5000
_HOPELESS = 0.02
_NEAR = 0.06
"""A pass that stops this many metres from its mark has about a third of the worth."""


class Merit:
    """What each of many shots does for a try: 1 if it solves the puzzle, and 0 if it spoils it.
    One that keeps the turn counts by how near it stops to the `mark`."""

    def __init__(self, attempt: Try, mark: Point | None = None) -> None:
        self.attempt, self.mark = attempt, mark
        self.batch: Batch = attempt.match.game.simulator().batch(attempt.match.position)
        self._outcome_of = cache(self._judged)

    def of(self, releases: Rows) -> Rows:
        keys, rests, _ = self.batch.run(releases)
        outcomes = np.array([self._outcome_of(*key) for key in keys.tolist()])
        miss = np.inf if self.mark is None else np.hypot(*(rests[:, 0] - self.mark).T)
        worth: Rows = (outcomes == "done") + (outcomes == "on") * np.exp(-((miss / _NEAR) ** 2))
        return worth

    def _judged(self, *key: int) -> str:
        step = self.attempt.match.judged(self.batch.action(key))
        return self.attempt.outcome_of([*self.attempt.plays, step]) or "on"


def next_play(attempt: Try) -> Choice | None:
    """The solution's next play, or the nearest thing to it. None if the try seems lost."""
    choices, played = attempt.puzzle.choices, len(attempt.plays)
    if not played:
        return choices[0]
    stage = min(played, len(choices) - 1)
    if "speed" not in choices[stage].values:
        legal = attempt.match.legal()
        return choices[stage] if choices[stage] in legal else legal[0]
    return _shot_like(attempt, choices[stage], _rest_after(attempt, choices[: stage + 1]))


def _rest_after(attempt: Try, choices: Sequence[Choice]) -> Point | None:
    """Where the solution leaves the ball, unless that is the end of it."""
    steady = attempt.from_the_start()
    for choice in choices:
        steady = steady.playing(choice)
    return None if steady.outcome else next(iter(steady.match.balls.values()), None)


def _shot_like(attempt: Try, model: Choice, mark: Point | None) -> Choice | None:
    """The surest shot that has the same tricks, at any aim and speed."""
    merit, rng = Merit(attempt, mark), np.random.default_rng(thinking_seed(attempt.match))
    manner = {name: value for name, value in model.values.items() if name not in ("x", "y")}
    batch, values = merit.batch, merit.batch.plain | manner
    aim, speed = (list(values).index(name) for name in ("aim", "speed"))

    def varied(shots: Rows, degrees: float, share: float) -> Rows:
        shots = shots.copy()
        shots[:, aim] += rng.normal(0, degrees, len(shots))
        shots[:, speed] *= rng.lognormal(0, share, len(shots))
        for column, name in ((aim, "aim"), (speed, "speed")):
            shots[:, column] = shots[:, column].round(2).clip(*batch.ranges[name])
        return shots

    shot, worth = best_shot(
        lambda count: varied(np.tile(list(values.values()), (count, 1)), 30, 0.3),
        lambda shots: varied(shots, 1, 0.04),
        lambda shots: merit.of(batch.shaken(shots, 1.0, rng)),
        _SIMULATIONS,
    )
    found = {"aim": float(shot[aim]), "speed": float(shot[speed])}
    return Choice(model.type, manner | found) if worth > _HOPELESS else None
