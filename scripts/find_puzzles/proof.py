"""What a puzzle has to stand: a simulated hand solves it, and nothing obvious does."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from rumpus.bots.hints import Merit, next_play
from rumpus.bots.search import Rows, best_shot
from rumpus.bots.tries import Try
from rumpus.core.position import Choice
from rumpus.core.puzzles import Puzzle
from rumpus.files.rules import usual_house
from rumpus.games import GAMES
from rumpus.physics.releases import AIM, SPEED, X
from rumpus.service.sessions.commands import HAND_SHAKINESS
from rumpus.service.sessions.exercise import SHAKINESS

Random = np.random.Generator
SPEEDS = 24


@dataclass(frozen=True)
class Hand:
    """A person's own errors on the table, as standard deviations, and the wobble on top of them."""

    degrees: float
    speed: float
    """As a share of the speed."""
    shakiness: float
    place: float = 0.01
    """In metres sideways, where the ball is in hand."""

    def erring(self, shots: Rows, batch, rng: Random) -> Rows:
        shots = shots.copy()
        shots[:, AIM] += rng.normal(0, self.degrees, len(shots))
        speeds = shots[:, SPEED] * rng.lognormal(0, self.speed, len(shots))
        shots[:, SPEED] = speeds.clip(*batch.ranges["speed"])
        if batch.area:
            shots[:, X] = (shots[:, X] + rng.normal(0, self.place, len(shots))).clip(*batch.area.x)
        return shots


def _ways(degrees: float, speed: float) -> dict[str, Hand]:
    """With a line and a gauge to go by, a person is taken to err a third as much."""
    return {
        "hand": Hand(degrees, speed, SHAKINESS * HAND_SHAKINESS),
        "assisted": Hand(degrees / 3, speed / 3, SHAKINESS),
    }


HANDS = {"carpetball": _ways(1.1, 0.09), "move-or-shoot": _ways(2.5, 0.105)}
"""What the fair hand of benchmarks/studies/hands.py comes to, through the browser's own code."""
LEAST_SHARES = {"hand": 0.125, "assisted": 0.4}


@cache
def _house(game: str):
    return usual_house(GAMES[game])


def begun(game: str, puzzle: Puzzle, seed: int = 0) -> Try:
    return Try.begin(_house(game), puzzle, seed)


def obvious_plays(attempt: Try) -> Iterator[Choice]:
    """Every move in a straight line, and plain shots from where the ball starts, at many speeds:
    straight ahead, at the middle of the far end, and at the middle of each of their balls."""
    match = attempt.match
    for choice in match.legal():
        if choice.type == "move":
            start, to = match.state["pegs"][choice.values["peg"]], choice.values["to"]
            if start[0] == to[0] or start[1:] == to[1:]:
                yield choice
        elif "speed" in choice.ranges:
            scene = match.game.presentation.scene(match.position)
            x, y = scene.hand.start if scene.hand else scene.ball
            theirs = [at for ball, at in match.balls.items() if ball.startswith("B")]
            if theirs:
                middle = 0, scene.table.length / 2 - scene.table.rack_distance
            else:
                middle = scene.holes["B"]
            aims = (math.degrees(math.atan2(at[0] - x, at[1] - y)) for at in (*theirs, middle))
            hardest = choice.ranges["speed"][1]
            for aim in dict.fromkeys((*aims, 0.0)):
                for speed in np.geomspace(hardest, hardest / 6, SPEEDS).round(2).tolist():
                    yield Choice(choice.type, {"aim": aim, "speed": speed})


def is_obvious(attempt: Try) -> bool:
    """Whether an obvious play solves it, leads on to a solution, or scores."""

    def score(of: Try) -> int:
        return of.match.game.presentation.status(of.match.position.state).score["A"]

    tries = (attempt.playing(choice) for choice in obvious_plays(attempt))
    return any(each.outcome != "missed" or score(each) > score(attempt) for each in tries)


def surest(
    merit: Merit, propose: Callable[[int], Rows], simulations: int, rng: Random
) -> tuple[dict[str, float], float]:
    """The best of some shots for both ways of shooting, and its mean merit."""
    batch, hands = merit.batch, HANDS[merit.attempt.match.game.name]

    def try_out(shots: Rows) -> Rows:
        shots = shots.copy()
        for first, hand in enumerate(hands.values()):
            erred = hand.erring(shots[first::2], batch, rng)
            shots[first::2] = batch.shaken(erred, hand.shakiness, rng)
        return merit.of(shots)

    def vary(shots: Rows) -> Rows:
        near = hands["assisted"].erring(shots, batch, rng)
        near[:, X] = shots[:, X]
        return near.round(4)

    shot, worth = best_shot(propose, vary, try_out, simulations)
    values = batch.values_of(shot)
    return values | {name: round(values[name], 2) for name in ("aim", "speed")}, worth


def share_solved(attempt: Try, hand: Hand, tries: int, rng: Random) -> float:
    """How often a hand that means each play of the hint gets through the whole turn. Each shot goes
    through the simulator and the referee, as a player's does."""
    solved = 0
    for _ in range(tries):
        trying = Try(attempt.puzzle, attempt.match.fork(int(rng.integers(2**32))))
        while not trying.outcome and (meant := next_play(trying)):
            batch = trying.match.game.simulator().batch(trying.match.position)
            row = np.array([list((batch.plain | meant.values).values())], float)
            made = batch.values_of(hand.erring(row, batch, rng)[0])
            trying = trying.playing(Choice(meant.type, made), hand.shakiness)
        solved += trying.outcome == "done"
    return solved / tries


def proved(attempt: Try, rng: Random) -> dict[str, float] | None:
    """The share of tries that solve it in each way, or None if it falls short. Moves have none."""
    steady, choices = attempt, attempt.puzzle.choices
    for choice in choices:
        steady = steady.playing(choice) if steady.outcome is None else steady
    if steady.outcome != "done" or is_obvious(attempt):
        return None
    if "speed" not in choices[0].values:
        return {}
    shares = {}
    for way, hand in HANDS[attempt.match.game.name].items():
        shares[way] = share_solved(attempt, hand, 200 if len(choices) == 1 else 50, rng)
        if shares[way] < LEAST_SHARES[way]:
            return None
    return shares
