"""The ways into a match from Python."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rumpus.bots.levels import level_named
from rumpus.bots.player import choose
from rumpus.core.choices import Choice
from rumpus.core.match import Match
from rumpus.core.record_file import read_document
from rumpus.games import game_named, open_record

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from rumpus.lab.batches import Outcomes


def new(game: str, **fields: Any) -> Match:
    """Start a match of "carpetball" or "move-or-shoot".

    Keywords are fields of the record: `seed`, `first`, `names`, `rules`, `equipment`, `board`.
    """
    return Match.begin(game_named(game), fields)


def load(path: str | os.PathLike[str]) -> Match:
    """Open a saved record and judge every action in it. The match can then be played on."""
    return open_record(read_document(Path(path)))


def suggest(match: Match, level: str = "regular") -> Choice:
    """What the computer would do now, ready to hand to `match.play`."""
    return choose(match, level_named(level))


def try_shots(
    match: Match, /, *, seed: int | None = None, threads: int | None = None, **inputs: "ArrayLike"
) -> "Outcomes":
    """Simulate many throws or flicks from the present position. The match does not change.

    Each input is a number or an array; `speed` and `aim` are required. With a `seed`, each shot
    gets a person's wobble. It runs on all cores unless `threads` says otherwise.
    """
    from rumpus.lab.batches import run_batch

    return run_batch(match, inputs, seed, threads)
