"""The ways into a match from Python."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rumpus.bots.player import advising, analysis_of, choose, level_named
from rumpus.core.machine import imported_extra
from rumpus.core.match import Match
from rumpus.core.position import Choice
from rumpus.core.simulator import Advice, Analysis
from rumpus.files.records import read_document
from rumpus.files.rules import house_named
from rumpus.games import game_named, open_record
from rumpus.lab.series import DEFAULT_CAP

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from rumpus.lab.batches import Outcomes
    from rumpus.lab.environment import Environment


def new(game: str, **fields: Any) -> Match:
    """Start a match of "carpetball" or "move-or-shoot".

    `house` is a preset's name or a rules file. Other keywords are fields of the record, such as
    `seed`, `first`, `names`, `rules` and `equipment`, and go before the house's.
    """
    return Match.begin(game_named(game), _with_house(game, fields))


def load(path: str | os.PathLike[str]) -> Match:
    """Open a saved record and judge every action in it. The match can then be played on."""
    return open_record(read_document(Path(path)))


def suggest(match: Match, level: str = "regular") -> Choice:
    """What the computer would do now, ready to hand to `match.play`."""
    return choose(match, level_named(level))


def analyse(match: Match) -> Analysis:
    """Each side's chance of winning, and the best few choices with the chance that each leaves."""
    return analysis_of(match)


def advise(match: Match) -> Advice:
    """What the coach says: a good choice, its chance of success with a person's wobble, and why."""
    return advising(match)()


def env(
    game: str,
    *,
    actions: str = "discrete",
    cap: int = DEFAULT_CAP,
    render_mode: str | None = None,
    **fields: Any,
) -> "Environment":
    """A PettingZoo environment, cut off after `cap` actions. It needs the extra "envs".

    `actions` is "discrete" or "continuous". Other keywords are those of `new`.
    """
    for module in ("pettingzoo", "PIL"):
        imported_extra(module, "envs", "rumpus.env")
    from rumpus.lab.environment import Environment

    return Environment(game_named(game), actions, cap, render_mode, _with_house(game, fields))


def try_shots(
    match: Match, /, *, seed: int | None = None, threads: int | None = None, **inputs: "ArrayLike"
) -> "Outcomes":
    """Simulate many throws or flicks from the present position. The match does not change.

    Each input is a number or an array; `speed` and `aim` are required. With a `seed`, each shot
    gets a person's wobble. It runs on all cores unless `threads` says otherwise.
    """
    from rumpus.lab.batches import run_batch

    return run_batch(match, inputs, seed, threads)


def _with_house(game: str, fields: dict[str, Any]) -> dict[str, Any]:
    house = fields.pop("house", None)
    return fields if house is None else house_named(game_named(game), house).beneath(fields)
