"""The ways into a match from Python."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rumpus.bots.player import advising, analysis_of, choose, level_named
from rumpus.core.machine import imported_extra
from rumpus.core.match import Match
from rumpus.core.position import Choice, with_values
from rumpus.core.simulator import Advice, Analysis
from rumpus.files.records import read_document
from rumpus.files.rules import house_named
from rumpus.games import game_named, open_record
from rumpus.lab.series import DEFAULT_CAP

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from rumpus.lab.batches import Outcomes
    from rumpus.lab.environment import Environment
    from rumpus.lab.gymnasium_envs import VectorEnvironment
    from rumpus.lab.traces import Trace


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
    wobble: float = 1.0,
    start: Match | None = None,
    **fields: Any,
) -> "Environment":
    """A PettingZoo environment, cut off after `cap` actions. It needs the extra "envs".

    `actions` is "discrete" or "continuous". `wobble` is a multiple of a person's. Each game goes on
    from `start`, if that is given. Other keywords are those of `new`.
    """
    for module in ("pettingzoo", "PIL"):
        imported_extra(module, "envs", "rumpus.env")
    from rumpus.lab.environment import Environment
    from rumpus.lab.episodes import Episodes

    settings = actions, cap, render_mode, wobble, start
    return Environment(Episodes(game_named(game), _with_house(game, fields), *settings))


def vector_env(
    game: str,
    num_envs: int = 1,
    *,
    opponent: str | Callable[[Any], Any] = "random",
    side: str = "A",
    actions: str = "discrete",
    cap: int = DEFAULT_CAP,
    render_mode: str | None = None,
    wobble: float = 1.0,
    start: Match | None = None,
    **fields: Any,
) -> "VectorEnvironment":
    """A Gymnasium vector environment, in which you play `side`. It needs the extra "envs".

    `opponent` is "random", a level, or a function from a batch of observations to their actions.
    Other keywords are those of `env`.
    """
    for module in ("gymnasium", "PIL"):
        imported_extra(module, "envs", "rumpus.vector_env")
    from rumpus.lab.episodes import Episodes
    from rumpus.lab.gymnasium_envs import VectorEnvironment

    settings = actions, cap, render_mode, wobble, start
    episodes = Episodes(game_named(game), _with_house(game, fields), *settings)
    return VectorEnvironment(episodes, num_envs, opponent, side)


def observe(match: Match, actions: str = "discrete") -> Any:
    """What an environment would show the side to act."""
    from rumpus.lab.actions import observation_of

    return observation_of(match, actions)


def to_choice(match: Match, action: Any) -> Choice:
    """The choice that an environment's action stands for: a number, or a row of numbers."""
    from rumpus.lab.actions import choice_for

    return choice_for(match, action)


def to_action(match: Match, choice: Choice, actions: str = "discrete") -> Any:
    """The action that stands for a legal choice, or the nearest one."""
    from rumpus.lab.actions import action_for

    return action_for(match, choice, actions)


def trace(match: Match, choice: Choice | str, /, *, wobble: float = 0.0, **values: Any) -> "Trace":
    """What `match.play` would do, with every piece's path. The match does not change.

    With a `wobble` of 1 it is the very shot that would be played next.
    """
    from rumpus.lab.actions import checked_wobble
    from rumpus.lab.traces import Trace

    return Trace(match, *match.attempt(with_values(choice, values), checked_wobble(wobble), True))


def try_shots(
    match: Match,
    /,
    *,
    seed: int | None = None,
    threads: int | None = None,
    wobble: float = 1.0,
    **inputs: "ArrayLike",
) -> "Outcomes":
    """Simulate many throws or flicks from the present position. The match does not change.

    Each input is a number or an array; `speed` and `aim` are required. With a `seed`, each shot
    gets `wobble` times a person's. It runs on all cores unless `threads` says otherwise.
    """
    from rumpus.lab.batches import run_batch

    return run_batch(match, inputs, seed, threads, wobble)


def _with_house(game: str, fields: dict[str, Any]) -> dict[str, Any]:
    house = fields.pop("house", None)
    return fields if house is None else house_named(game_named(game), house).beneath(fields)
