"""Drafts of Move or Shoot's puzzles that are solved by a move."""

import numpy as np
from drafts import Draft, Recipe, solved_by
from flicks import GAME, HOLE, SPACES, SURFACE, bearing, behind, best_flick, laid_out
from proof import Random, begun, is_obvious

from rumpus.bots.hints import Merit
from rumpus.bots.player import advising, analysis_of, skill_at
from rumpus.bots.tries import Try
from rumpus.core.position import Choice
from rumpus.core.puzzles import ListedPuzzle
from rumpus.games.move_or_shoot.ai.engine.nodes import choice_for
from rumpus.games.move_or_shoot.ai.search import Line
from rumpus.games.move_or_shoot.ai.strategy import Turn
from rumpus.games.move_or_shoot.rules.board import row_of

BLOCKED, OPEN = 0.2, 0.6
"""After any move, Blue's best slide has to score less often than the one or more than the other."""
AS_GOOD, CLEARLY_WORSE = 0.04, 0.15
"""In goals, by the engine. Every move has to be within the one of the best, or past the other."""


def scattered(rng: Random, **sides: tuple[int, range]) -> dict[str, str]:
    """So many pegs of each side, somewhere in those rows."""
    pegs: dict[str, str] = {}
    for side, (count, rows) in sides.items():
        free = [space for space in SPACES if row_of(space) in rows and space not in pegs.values()]
        numbers, spaces = rng.permutation(7)[:count] + 1, rng.permutation(free)[:count].tolist()
        pegs |= {f"{side}{number}": space for number, space in zip(numbers, spaces, strict=True)}
    return pegs


def _moves(attempt: Try) -> list[Choice]:
    return [choice for choice in attempt.match.legal() if choice.type == "move"]


def _captures(attempt: Try) -> list[Choice]:
    taken = attempt.match.position.state.peg_on
    return [move for move in _moves(attempt) if move.values["to"] in taken]


def _size(move: Choice) -> str:
    return SURFACE.board.pegs[move.values["peg"]].size


def _play(choice: Choice) -> dict:
    return {"type": choice.type, **choice.values}


def _by_one_peg(puzzle: ListedPuzzle, size: str, captures: range) -> Draft | None:
    """If one peg alone solves it, of this size, and there are so many captures to choose from."""
    attempt = begun(GAME, puzzle)
    if len(_captures(attempt)) not in captures:
        return None
    good = [move for move in _moves(attempt) if attempt.playing(move).outcome != "missed"]
    if len({move.values["peg"] for move in good}) != 1 or len(good) > 2 or _size(good[0]) != size:
        return None
    after = attempt.playing(good[0])
    plays = [good[0]] if after.outcome else [good[0], after.match.legal()[-1]]
    return None if is_obvious(attempt) else Draft(solved_by(puzzle, [*map(_play, plays)], size))


def _band(rng: Random, height: int = 4) -> range:
    first = int(rng.integers(3, 12 - height))
    return range(first, first + height)


def capture(earlier: list, rng: Random) -> Draft | None:
    """The last three have a capture that tempts, and loses a peg."""
    number, rows = len(earlier), _band(rng)
    pegs = scattered(rng, A=((1, 2, 2, 3, 3)[number], rows), B=((2, 3, 3, 3, 4)[number], rows))
    goal = {"move": 1, "capture": 1} | ({"safe": 1} if number > 1 else {})
    size, captures = ("medium", "small")[number % 2], range(2, 4) if number > 1 else range(1, 2)
    return _by_one_peg(laid_out("capture", "move", goal, pegs), size, captures)


def recover(earlier: list, rng: Random) -> Draft | None:
    number = len(earlier)
    pegs = scattered(rng, A=(2 + number // 2, range(9, 12)), B=(2 + number, range(11, 13)))
    puzzle = laid_out("recover", "recover", {"move": 1, "recovery": 1}, pegs)
    return _by_one_peg(puzzle, ("medium", "small")[number % 2], range(number // 2 + 1))


def fork(earlier: list, rng: Random) -> Draft | None:
    number, rows = len(earlier), _band(rng, 5)
    pegs = scattered(rng, A=((1, 1, 2, 2, 3)[number], rows), B=((2, 3, 3, 4, 4)[number], rows))
    puzzle = laid_out("fork", "move", {"move": 1, "fork": 1, "safe": 1}, pegs)
    return _by_one_peg(puzzle, ("medium", "small")[number % 2], range(1))


def _threat(after: Try, rng: Random) -> float:
    """How often Blue's best plain flick would then score."""
    game, position = after.match.game, after.match.position
    theirs = after.puzzle.model_copy(
        update={"set_up": game.puzzles.set_up(position), "goal": {"goal": 1}}
    )
    toward = bearing(-np.array(position.layout.ball), HOLE)
    return best_flick(Merit(begun(GAME, theirs)), toward, rng, simulations=4000)[1]


def guard(earlier: list, rng: Random) -> Draft | None:
    number = len(earlier)
    post = ("d3", "c2", "e3", "b2", "e2")[number]
    away = bearing(SPACES[post], -HOLE) + rng.uniform(-4, 4)
    ball = behind(SPACES[post], away, rng.uniform(0.035, 0.09))
    pegs = scattered(
        rng, A=((1, 2, 2, 3, 3)[number], range(1, 6)), B=(1 + number // 2, range(5, 9))
    )
    if not (puzzle := laid_out("guard", "move", {"move": 1}, pegs, ball)):
        return None
    attempt = begun(GAME, puzzle)
    blocks = [move for move in _moves(attempt) if move.values["to"] == post]
    if len(blocks) != 1 or _captures(attempt):
        return None
    puzzle = solved_by(puzzle, [_play(blocks[0])], _size(blocks[0]), accepted=(_play(blocks[0]),))
    if is_obvious(begun(GAME, puzzle)):
        return None
    accepted = []
    for move in sorted(_moves(attempt), key=lambda move: move != blocks[0]):
        threat = _threat(attempt.playing(move), rng)
        if BLOCKED < threat < OPEN or (threat >= OPEN and not accepted):
            return None
        accepted += [_play(move)] if threat <= BLOCKED else []
    return Draft(puzzle.model_copy(update={"accepted": tuple(accepted)}))


def _losses(attempt: Try) -> list[tuple[float, Choice]] | None:
    """How many goals worse than the best each move is, as deep as `expert` looks, the least first.
    None if no move stands out at first sight."""
    position = attempt.match.position
    turn = Turn(position, skill_at(attempt.match.game, "expert"), seed=0)
    outlook = turn.outlook
    nodes, values, flick = outlook.search.lines_from(outlook.node)
    seen = np.sort(values)[::-1]
    if len(seen) < 8 or min(seen[0] - seen[2], seen[0] - flick.value) < 0.1 * outlook.goal:
        return None
    choices = [choice_for(position.state.board, outlook.node, node) for node in nodes]
    if choices[values.argmax()] in _captures(attempt):
        return None
    lines = [Line(nodes[each : each + 1], value) for each, value in enumerate(values)]
    deep = np.array([outlook.search.deepened(line, turn.planning.widths[1:]) for line in lines])
    losses = ((deep.max() - deep) / outlook.goal).tolist()
    return sorted(zip(losses, choices, strict=True), key=lambda each: each[0])


def quiet(earlier: list, rng: Random) -> Draft | None:
    """Each has a purpose that the coach can name, and at most two have the same."""
    count = 3 + len(earlier) // 2
    pegs = scattered(rng, A=(count, range(2, 11)), B=(count, range(4, 13)))
    ball = None if rng.random() < 0.5 else rng.uniform((-0.18, -0.23), (0.18, 0.1))
    if not (puzzle := laid_out("quiet", "move", {"move": 1}, pegs, ball)):
        return None
    attempt = begun(GAME, puzzle)
    losses = _losses(attempt)
    if not losses or any(AS_GOOD < loss < CLEARLY_WORSE for loss, _ in losses):
        return None
    best = [move for loss, move in losses if loss <= AS_GOOD]
    if len(best) > 2 or any(move in _captures(attempt) for move in best):
        return None
    matches = [attempt.match.fork(seed) for seed in range(3)]
    if any(analysis_of(match).choices[0].choice not in best for match in matches):
        return None
    advice = advising(matches[0])()
    purpose = advice.reason.partition(". ")[2]
    if purpose.startswith(("That helps", "That wins", "It is on its way")):
        return None
    if sum(purpose in each.clues for each in earlier) > 1:
        return None
    clues, accepted = (_size(advice.choice), purpose), tuple(map(_play, best))
    return Draft(solved_by(puzzle, [_play(advice.choice)], *clues, accepted=accepted))


RECIPES = {draft.__name__: Recipe(draft) for draft in (capture, recover, guard, fork, quiet)}
