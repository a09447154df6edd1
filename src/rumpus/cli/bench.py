"""`rumpus bench`"""

import json
from typing import Annotated

import typer

from rumpus.core.machine import core_count
from rumpus.core.wording import counted
from rumpus.games import GAMES


def bench(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Measure how many shots a second this computer simulates. It takes about 15 seconds."""
    from rumpus.lab.speed import measure

    cores = core_count()
    figures = {"cores": cores}
    for game in GAMES.values():
        speed = measure(game)
        figures[f"{speed.shots_are_called}_per_second"] = round(speed.one_core)
        figures[f"{speed.shots_are_called}_per_second_all_cores"] = round(speed.all_cores)
        if not as_json:
            typer.echo(
                f"{game.presentation.title}: {speed.one_core:,.0f} {speed.shots_are_called} a "
                f"second on one core, and {speed.all_cores:,.0f} on {counted(cores, 'core')}"
            )
    if as_json:
        typer.echo(json.dumps(figures))
