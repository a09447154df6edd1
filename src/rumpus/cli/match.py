"""`rumpus match`"""

import json
import signal
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from rumpus.bots.player import LEVELS, USUAL_LEVEL
from rumpus.cli.progress import with_progress
from rumpus.core.errors import BadInput
from rumpus.core.game import Game
from rumpus.core.machine import core_count
from rumpus.core.match import fresh_seed
from rumpus.core.record import MAX_ACTIONS, MAX_SEED
from rumpus.core.wording import counted, listed
from rumpus.files.rules import house_named
from rumpus.games import GAMES, game_named
from rumpus.lab import outputs, plots
from rumpus.lab.cluster import cluster_workers
from rumpus.lab.series import DEFAULT_CAP, Series
from rumpus.lab.tally import Tally
from rumpus.lab.workers import local_workers

_PLAYERS = f"{', '.join(LEVELS)}, or your own module:Class."
_INTERRUPTED = 130


def _path(metavar: str, purpose: str) -> Any:
    return typer.Option(metavar=metavar, help=purpose)


def match(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{listed(GAMES, 'or')}.")],
    a: Annotated[str, typer.Option("--a", metavar="PLAYER", help=_PLAYERS)] = USUAL_LEVEL,
    b: Annotated[str, typer.Option("--b", metavar="PLAYER", help="The same.")] = USUAL_LEVEL,
    games: Annotated[
        int, typer.Option(min=1, max=100_000, metavar="N", help="How many to play.")
    ] = 10,
    seed: Annotated[
        int | None,
        typer.Option(min=0, max=MAX_SEED, metavar="N", help="The same seed gives the same games."),
    ] = None,
    cap: Annotated[
        int,
        typer.Option(
            min=1, max=MAX_ACTIONS, metavar="N", help="Cut a game off at this many actions."
        ),
    ] = DEFAULT_CAP,
    rules: Annotated[
        Path | None, _path("FILE", "House rules: a TOML file, or a preset such as quick.")
    ] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="RULE=VALUE", help="A house rule, such as goals_to_win=3."),
    ] = None,
    save: Annotated[Path | None, _path("DIR", "Write one record a game into this folder.")] = None,
    csv: Annotated[Path | None, _path("FILE", "Write one row a game.")] = None,
    plot: Annotated[Path | None, _path("FILE", "Draw the result, as .png, .svg or .pdf.")] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Use only this many cores, and not all.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play a series between two computers. They take turns to start.

    Ctrl-C keeps the finished games.
    """
    sys.path.insert(0, str(Path.cwd()))  # Where a programmer's own bot is.
    seed, played = fresh_seed() if seed is None else seed, game_named(game)
    changes = _set_rules(played, settings or ())
    fields = {} if rules is None else house_named(played, rules).fields
    series = Series(game, {"A": a, "B": b}, games, seed, cap, changes, fields, bool(save))
    series.check()
    _check_files(save, csv, plot)
    cores = min(workers or games, games, core_count())

    tally = Tally(series)
    on_termination = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with (
            local_workers(cores)
            if scheduler is None
            else cluster_workers(scheduler, series) as pool
        ):
            for result in with_progress(pool.play(series), games):
                tally.results.append(replace(result, record=None))
                if save:
                    outputs.save_record(save, series, result)
    except KeyboardInterrupt:
        typer.echo(f"Stopped after {len(tally.results)} of {counted(games, 'game')}.", err=True)
        raise typer.Exit(_INTERRUPTED) from None
    finally:
        # A second Ctrl-C must not cost the results.
        on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
        if tally.results:
            typer.echo(json.dumps(tally.as_json()) if as_json else _report(tally))
            if csv:
                outputs.write_csv(csv, tally)
            if plot:
                plots.plot_series(plot, tally)
        signal.signal(signal.SIGINT, on_interrupt)
        signal.signal(signal.SIGTERM, on_termination)


def _set_rules(game: Game, settings: Iterable[str]) -> dict[str, Any]:
    """The rules of `--set`. A value is JSON or a word, and "none" lifts one against stalling."""
    rules = {}
    for setting in settings:
        name, _, value = (part.strip() for part in setting.partition("="))
        if not value:
            raise BadInput("lab.bad-setting", found=setting)
        try:
            rules[name] = json.loads(value)
        except (ValueError, RecursionError):
            is_lifted = name in game.stalling_rules and value.lower() == "none"
            rules[name] = None if is_lifted else value
    return rules


def _check_files(save: Path | None, csv: Path | None, plot: Path | None) -> None:
    if save:
        outputs.make_folder(save)
    if csv:
        outputs.require_writable(csv)
    if plot:
        plots.require_plottable(plot)
    if csv and plot and csv.resolve() == plot.resolve():
        raise BadInput("lab.same-file")


def _report(tally: Tally) -> str:
    series, starter = tally.series, tally.starter_wins
    games = counted(len(tally.results), "game")
    lines = [
        f"{series.game.presentation.title}: {games}, seed {series.seed}. Ranges are 95% intervals.",
        *(
            f"  {side} ({name}) won {tally.wins(side).count}: {tally.wins(side)}"
            for side, name in series.players.items()
        ),
        f"  Whoever started won {starter.count}: {starter}",
        f"  Unfinished after {counted(series.cap, 'action')}: {tally.unfinished}",
        f"  Median number of actions: {tally.median_actions:g}",
        "How often each rule fired:",
        *(f"  {times:>7}  {rule.name} ({rule.label})" for rule, times in tally.fired().items()),
    ]
    return "\n".join(lines)
