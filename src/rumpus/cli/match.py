"""`rumpus match`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from rumpus.bots.levels import LEVELS, REGULAR, level_named
from rumpus.core.record import MAX_ACTIONS, MAX_SEED
from rumpus.core.seeds import fresh_seed
from rumpus.core.wording import counted, listed
from rumpus.games import GAMES, game_named
from rumpus.lab.series import DEFAULT_CAP, Series, Tally

_LEVELS = listed(LEVELS, "or")


def match(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{listed(GAMES, 'or')}.")],
    a: Annotated[str, typer.Option("--a", help=f"A's level: {_LEVELS}.")] = REGULAR.name,
    b: Annotated[str, typer.Option("--b", help=f"B's level: {_LEVELS}.")] = REGULAR.name,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to play.")] = 10,
    seed: Annotated[
        int | None, typer.Option(min=0, max=MAX_SEED, help="The same seed gives the same games.")
    ] = None,
    cap: Annotated[
        int, typer.Option(min=1, max=MAX_ACTIONS, help="Cut a game off at this many actions.")
    ] = DEFAULT_CAP,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write one record a game into this folder.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play computer against computer, taking turns to start."""
    from rich.console import Console
    from rich.progress import track

    series = Series(
        game=game_named(game),
        skills={"A": level_named(a), "B": level_named(b)},
        games=games,
        seed=fresh_seed() if seed is None else seed,
        cap=cap,
    )
    tally, console = Tally(series), Console(stderr=True)
    matches = series.play(save)
    quiet = not console.is_terminal
    for played in track(matches, "Playing", games, console=console, transient=True, disable=quiet):
        tally.add(played)
    typer.echo(json.dumps(tally.as_json()) if as_json else _report(tally))


def _report(tally: Tally) -> str:
    series = tally.series
    lines = [
        f"{series.game.presentation.title}: {counted(series.games, 'game')}, seed {series.seed}",
        *(
            f"  {side} ({skill.name}) won {tally.wins[side]}"
            for side, skill in series.skills.items()
        ),
        f"  Unfinished after {counted(series.cap, 'action')}: {tally.unfinished}",
        f"  Median number of actions: {tally.median_actions:g}",
        "How often each rule fired:",
        *(f"  {times:>7}  {rule.name} ({rule.label})" for rule, times in tally.fired().items()),
    ]
    return "\n".join(lines)
