"""A game's puzzles as a list for one player, and a turn of practice as a link to send."""

import base64
import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache

from pydantic import TypeAdapter

from rumpus.bots.tries import Try, book_of, turn_of
from rumpus.core.errors import BadInput, RumpusError
from rumpus.core.game import Game
from rumpus.core.house import House
from rumpus.core.match import Match, Step, fresh_seed
from rumpus.core.models import validated
from rumpus.core.presentation import Shape
from rumpus.core.puzzles import MAX_PLAYS, MAX_STARS, Chapter, Fields, ListedPuzzle, Puzzle
from rumpus.files.rules import usual_house
from rumpus.games import game_named
from rumpus.service.sessions.practice import PracticeSession
from rumpus.service.sessions.puzzle import PuzzleSession

MAX_CODE_LENGTH = 2000
"""A QR code holds that, with the rest of the address."""
_MAX_BYTES = 16_000
_PUZZLE = TypeAdapter(Puzzle)


@dataclass(frozen=True)
class Tile:
    """A puzzle on the list."""

    key: str
    title: str
    task: str
    stars: int


@dataclass(frozen=True)
class PuzzleList:
    chapters: list[tuple[Chapter, list[Tile]]]
    todays: Tile
    next: Tile | None
    """The first that is unsolved, or else the first with a star to gain."""
    solved: int


def list_of(game: Game, bests: Mapping[str, int], day: date) -> PuzzleList:
    book = book_of(game)

    def tile(puzzle: ListedPuzzle) -> Tile:
        stars = bests.get(puzzle.key, 0)
        return Tile(puzzle.key, book.title_of(puzzle), book.task_of(puzzle), stars)

    chapters = [(book.chapters[key], [*map(tile, book.in_chapter(key))]) for key in book.chapters]
    tiles = [each for _, tiles in chapters for each in tiles]
    to_do = [each for each in tiles if not each.stars] or [
        each for each in tiles if each.stars < MAX_STARS
    ]
    solved = sum(each.stars > 0 for each in tiles)
    return PuzzleList(chapters, tile(book.of_the_day(day)), next(iter(to_do), None), solved)


def house_for(game: Game) -> House:
    """The house that every puzzle starts from."""
    return _usual_house(game.name)


@cache
def _usual_house(name: str) -> House:
    return usual_house(game_named(name))


def listed_session(game: Game, key: str, bests: Mapping[str, int]) -> PuzzleSession:
    book = book_of(game)
    return PuzzleSession.begin(
        house_for(game), book.puzzles, bests, book.step_of(key), fresh_seed()
    )


def sent_session(game: Game, code: str) -> PuzzleSession:
    return PuzzleSession.begin(house_for(game), [puzzle_in(game, code)], {}, 1, fresh_seed())


def opening_of(game: Game, puzzle: Puzzle) -> Match:
    return Try.begin(house_for(game), puzzle, seed=0).match


def sketch_of(game: Game, puzzle: Puzzle) -> list[Shape]:
    return game.presentation.sketch(opening_of(game, puzzle).position)


def shown_in(match: Match) -> Puzzle | None:
    """The last turn of a practice as a puzzle, if it did anything. Its goal is to do as much."""
    game, book, steps = match.game, book_of(match.game), PracticeSession(match=match).last_turn()
    if not steps or not (goal := book.goal_shown_by(turn_of(steps))):
        return None
    if len(steps) > MAX_PLAYS:
        raise BadInput("service.puzzle-too-large")
    usual = house_for(game).fields
    house = {
        part: changed
        for part in game.house_parts
        if (changed := _differences(match.header[part], usual[part]))
    }
    solution = tuple(_play_in(match, step) for step in steps)
    return Puzzle(house=house, set_up=book.set_up(steps[0].before), goal=goal, solution=solution)


def _differences(fields: Fields, usual: Fields) -> Fields:
    return {name: value for name, value in fields.items() if value != usual.get(name)}


def _play_in(match: Match, step: Step) -> Fields:
    """The play that repeats a step. A shot is as it left the hand, so its luck is part of it."""
    action = step.action.as_json()
    if "motion" not in action:
        return {name: value for name, value in action.items() if name != "by"}
    shot = next(each for each in match.game.choices(step.before) if "speed" in each.ranges)
    release = action["motion"]["release"]
    values = {name: value for name, value in release.items() if name not in ("x", "y")}
    within = {name: min(max(release[name], low), high) for name, (low, high) in shot.ranges.items()}
    return {"type": shot.type, **values, **within}


def code_for(puzzle: Puzzle) -> str:
    """The part of an address that carries a puzzle. Its zlib checksum shows any damage."""
    data = puzzle.model_dump_json(exclude_defaults=True).encode()
    code = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    if len(code) > MAX_CODE_LENGTH or len(data) > _MAX_BYTES:
        raise BadInput("service.puzzle-too-large")
    return code


def puzzle_in(game: Game, code: str) -> Puzzle:
    """The puzzle that a code carries, once the referee has accepted its position."""
    if len(code) > MAX_CODE_LENGTH:
        raise BadInput("service.puzzle-link-too-long", limit=MAX_CODE_LENGTH)
    try:
        unpacking = zlib.decompressobj()
        data = unpacking.decompress(base64.urlsafe_b64decode(code + "=="), _MAX_BYTES)
        puzzle = validated(_PUZZLE, json.loads(data))
        if unpacking.eof and _is_playable(game, puzzle):
            return puzzle
    except (ValueError, RecursionError, zlib.error, RumpusError):
        pass
    raise BadInput("service.puzzle-link-damaged")


def _is_playable(game: Game, puzzle: Puzzle) -> bool:
    demands = book_of(game).demands
    for play in puzzle.solution:
        validated(game.intent_type, play)
    return (
        puzzle.house.keys() <= game.house_parts.keys()
        and puzzle.goal.keys() <= demands.keys()
        and any(demands[name].is_enough for name in puzzle.goal)
        and opening_of(game, puzzle).turn is not None
    )
