"""Drafts of Move or Shoot's puzzles that flicks solve. Each is laid out from the hole back."""

import math
from functools import partial

import numpy as np
from drafts import Draft, Recipe, side_of, solved_by, unsolved
from proof import Random, begun, is_obvious, surest

from rumpus.bots.hints import Merit
from rumpus.bots.tries import Try
from rumpus.core.puzzles import ListedPuzzle, as_choice
from rumpus.files.rules import usual_house
from rumpus.games import GAMES
from rumpus.physics.releases import AIM, LOFT, SPEED

GAME = "move-or-shoot"
SURFACE = usual_house(GAMES[GAME]).opening().position.layout.surface
SPACES = {space: np.array(SURFACE.centre_of(space)) for space in SURFACE.board.neighbours}
HOLE = np.array(SURFACE.hole_of("B"))
SIMULATIONS = 8000
BEARINGS = 0, -38, 22, -15, 45
"""Of the hole from the ball, in degrees, for each of a chapter's five."""


def behind(place: np.ndarray, degrees: float, distance: float) -> np.ndarray:
    """Where that place lies at this bearing and distance."""
    return place - distance * np.array([f(math.radians(degrees)) for f in (math.sin, math.cos)])


def bearing(start: np.ndarray, end: np.ndarray) -> float:
    return math.degrees(math.atan2(*(end - start)))


def nearest(place: np.ndarray, count: int = 1, besides=()) -> list[str]:
    free = (space for space in SPACES if space not in besides)
    return sorted(free, key=lambda space: math.dist(SPACES[space], place))[:count]


def laid_out(chapter: str, play: str, goal: dict, pegs: dict, ball=None) -> ListedPuzzle | None:
    """With these pegs alone on the board, and the ball in the field or else in hand."""
    everyone = dict.fromkeys(SURFACE.board.pegs) | pegs
    if ball is None:
        return unsolved(chapter, play, goal, pegs=everyone)
    x, y = place = ball.round(3).tolist()
    is_clear = all(math.dist(place, SPACES[space]) > 0.028 for space in pegs.values())
    if not is_clear or abs(x) > SURFACE.half_width - 0.03 or abs(y) > SURFACE.line - 0.012:
        return None
    covers = {"covers": space} if (space := SURFACE.covered_by((x, y))) else {}
    return unsolved(chapter, play, goal, pegs=everyone, ball="field", place=place, **covers)


def _named(reds: list[str], blues: list[str]) -> dict[str, str]:
    """The large pegs first, since they are the easiest to see and to hit."""
    order = 4, 3, 5, 2, 6, 1, 7
    sides = ("A", reds), ("B", blues)
    return {
        f"{side}{n}": at for side, spaces in sides for n, at in zip(order, spaces, strict=False)
    }


def _in_the_way(ball: np.ndarray, count: int, besides: list[str], rng: Random) -> list[str]:
    return nearest(ball + rng.uniform(0.3, 0.8) * (HOLE - ball), count, besides)


def _bystanders(count: int, besides: list[str], rng: Random) -> list[str]:
    return rng.permutation(nearest(HOLE, 18, besides))[:count].tolist()


def best_flick(merit: Merit, toward: float, rng: Random, lofts=(0,), simulations=SIMULATIONS):
    def propose(count: int) -> np.ndarray:
        flicks = np.tile(np.array(list(merit.batch.plain.values()), float), (count, 1))
        flicks[:, AIM] = toward + rng.uniform(-25, 25, count)
        flicks[:, SPEED], flicks[:, LOFT] = rng.uniform(0.4, 1.9, count), rng.choice(lofts, count)
        return flicks

    flick, promise = surest(merit, propose, simulations, rng)
    tricks = {"loft": flick["loft"]} if flick["loft"] else {}
    return {"type": "flick", "aim": flick["aim"], "speed": flick["speed"], **tricks}, promise


def _ball_of(attempt: Try) -> np.ndarray:
    return np.array(attempt.match.balls["ball"])


def _unobvious(puzzle: ListedPuzzle | None) -> Try | None:
    attempt = puzzle and begun(GAME, puzzle)
    return None if attempt is None or is_obvious(attempt) else attempt


def edge(earlier: list, rng: Random) -> Draft | None:
    number = len(earlier)
    ball = behind(HOLE, BEARINGS[number] + rng.uniform(-12, 12), rng.uniform(0.11, 0.2))
    guards = _in_the_way(ball, 1, [], rng)
    guards += _bystanders((0, 1, 1, 2, 3)[number], guards, rng)
    if attempt := _unobvious(laid_out("edge", "flick", {"goal": 1}, _named([], guards), ball)):
        flick, promise = best_flick(Merit(attempt), bearing(ball, HOLE), rng)
        clue = side_of(flick["aim"] - bearing(ball, HOLE))
        return Draft(solved_by(attempt.puzzle, [flick], clue), promise)
    return None


def chip(earlier: list, rng: Random) -> Draft | None:
    number = len(earlier)
    distance = 0.14 + 0.025 * number + rng.uniform(0, 0.04)
    ball = behind(HOLE, rng.uniform(-10, 10) - BEARINGS[number], distance)
    guards = _in_the_way(ball, (3, 2, 4, 3, 6)[number], [], rng)
    if attempt := _unobvious(laid_out("chip", "flick", {"goal": 1}, _named([], guards), ball)):
        merit, toward = Merit(attempt), bearing(ball, HOLE)
        flick, promise = best_flick(merit, toward, rng, lofts=range(30, 61, 5))
        if best_flick(merit, toward, rng)[1] < promise / 3:
            return Draft(solved_by(attempt.puzzle, [flick], round(flick["loft"])), promise)
    return None


def _run_up(space: str, onward: np.ndarray, rng: Random) -> np.ndarray:
    """A place for the ball from which a glance off this space's peg leads onward."""
    turn = rng.choice((-1, 1)) * rng.uniform(20, 65)
    return behind(SPACES[space], bearing(SPACES[space], onward) + turn, rng.uniform(0.03, 0.055))


def ricochet(earlier: list, rng: Random) -> Draft | None:
    cushion = str(rng.choice(("c12", "d12", "e12", "c11", "e11")))
    if sum(each.set_up[0]["pegs"]["A4"] == cushion for each in earlier) > 1:
        return None
    ball = _run_up(cushion, HOLE, rng)
    guards = _in_the_way(ball, 1, [cushion], rng)
    guards += _bystanders((0, 1, 1, 2, 2)[len(earlier)], [cushion, *guards], rng)
    goal, pegs = {"goal": 1, "ricochet": 1}, _named([cushion], guards)
    if attempt := _unobvious(laid_out("ricochet", "flick", goal, pegs, ball)):
        toward = bearing(ball, SPACES[cushion])
        flick, promise = best_flick(Merit(attempt), toward, rng)
        return Draft(solved_by(attempt.puzzle, [flick], side_of(flick["aim"] - toward)), promise)
    return None


def passing(chapter: str, passes: int, earlier: list, rng: Random) -> Draft | None:
    number = len(earlier)
    heading = BEARINGS[number] * 0.7 + rng.uniform(-15, 15)
    marks, cushions = [behind(HOLE, heading, rng.uniform(0.13, 0.17))], []
    for _ in range(passes):
        heading = rng.uniform(-40, 40)
        cushions[:0] = nearest(behind(marks[0], heading, rng.uniform(0.07, 0.13)), 1, cushions)
        marks[:0] = [_run_up(cushions[0], marks[0], rng)]
    guards = _in_the_way(marks[0], 1, cushions, rng)
    guards += _bystanders((0, 1, 1, 2, 2)[number], cushions + guards, rng)
    goal, pegs = {"pass": passes, "goal": 1}, _named(cushions, guards)
    if not (attempt := _unobvious(laid_out(chapter, "flick", goal, pegs, marks[0]))):
        return None
    flicks, promise, first = [], 1.0, bearing(marks[0], SPACES[cushions[0]])
    for target, mark in zip([*map(SPACES.get, cushions), HOLE], [*marks[1:], None], strict=True):
        if attempt.outcome or promise < 0.2:
            return None
        merit = Merit(attempt, None if mark is None else tuple(mark))
        flick, share = best_flick(merit, bearing(_ball_of(attempt), target), rng)
        flicks, promise = [*flicks, flick], promise * share
        attempt = attempt.playing(as_choice(flick))
    return Draft(solved_by(attempt.puzzle, flicks, side_of(flicks[0]["aim"] - first)), promise)


RECIPES = {
    "edge": Recipe(edge, least_promise=0.6),
    "chip": Recipe(chip, least_promise=0.6),
    "ricochet": Recipe(ricochet, least_promise=0.33),
    "pass": Recipe(partial(passing, "pass", 1), least_promise=0.42),
    "passes": Recipe(partial(passing, "passes", 2), least_promise=0.28),
}
