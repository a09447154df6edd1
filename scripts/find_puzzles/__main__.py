"""Finds a game's puzzles from a seed, proves them, and writes its puzzles.json.

Usage: python scripts/find_puzzles GAME [CHAPTER...]. See docs/puzzles.md. Chapters that are not
named stay as they are. Each has random numbers of its own, so a change to one moves no other.
"""

import argparse
import json
import sys
import time
from pathlib import Path

import flicks
import moves
import numpy as np
import throws
from drafts import Recipe
from proof import begun, proved

from rumpus.core.match import derived_seed
from rumpus.core.puzzles import ListedPuzzle
from rumpus.games import GAMES

RECIPES = {throws.GAME: throws.RECIPES, flicks.GAME: flicks.RECIPES | moves.RECIPES}
SEED, IN_A_CHAPTER = 2027, 5
MOST_DRAFTS = 20_000
"""For one puzzle. Most are dropped at a glance."""


def found(game: str, recipe: Recipe, earlier: list[ListedPuzzle], seed: int) -> ListedPuzzle:
    rng = np.random.default_rng(seed)
    drafts = filter(None, (recipe.draft(earlier, rng) for _ in range(MOST_DRAFTS)))
    for puzzle in (draft.puzzle for draft in drafts if draft.promise >= recipe.least_promise):
        if (shares := proved(begun(game, puzzle), rng)) is not None:
            return puzzle.model_copy(update={"solved": shares})
    sys.exit(f"No draft of puzzle {len(earlier) + 1} could be proved.")


def chapter_of(game: str, chapter: str, seed: int) -> list[ListedPuzzle]:
    """The easiest first. Moves need no hand, and stay in their order, which adds pegs."""
    puzzles: list[ListedPuzzle] = []
    for number in range(IN_A_CHAPTER):
        own_seed = derived_seed(seed, chapter, number)
        puzzles.append(found(game, RECIPES[game][chapter], puzzles, own_seed))
    return sorted(puzzles, key=lambda puzzle: -sum(puzzle.solved.values()))


def text_of(puzzles: list[ListedPuzzle]) -> str:
    """JSON, with a line for each field of a puzzle."""
    dumps = (puzzle.model_dump(exclude_defaults=True) for puzzle in puzzles)
    fields = ([f'"{name}": {json.dumps(dump[name])}' for name in sorted(dump)] for dump in dumps)
    return "[\n" + ",\n".join("  {" + ",\n   ".join(each) + "}" for each in fields) + "\n]\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=RECIPES)
    parser.add_argument("chapters", nargs="*")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, help="a file to write in place of the game's own")
    options = parser.parse_args()
    book = GAMES[options.game].puzzles
    if strays := set(options.chapters) - book.chapters.keys():
        parser.error(f"{min(strays)} is none of {', '.join(book.chapters)}")
    chapters = {chapter: book.in_chapter(chapter) for chapter in book.chapters}
    for chapter in options.chapters or book.chapters:
        began = time.process_time()
        chapters[chapter] = chapter_of(options.game, chapter, options.seed)
        shares = ("/".join(f"{n:.0%}" for n in each.solved.values()) for each in chapters[chapter])
        print(f"{chapter}: {time.process_time() - began:.0f} s", *shares, flush=True)
        text = text_of([puzzle for puzzles in chapters.values() for puzzle in puzzles])
        (options.out or book.file).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
