"""`rumpus fit`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from rumpus.core.errors import BadInput
from rumpus.core.house import house_of
from rumpus.core.record import MAX_NAME_LENGTH
from rumpus.files.measurements import fitted
from rumpus.files.rules import MAX_BYTES, house_named, toml_in
from rumpus.files.text import bytes_of
from rumpus.games import GAMES, game_named


def fit(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Measurements, as TOML.")],
    rules: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="The house rules, or the preset, to start from."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Match the equipment to a real table. It prints a rules file."""
    try:
        document = toml_in(bytes_of(file, MAX_BYTES))
        usual = next(name for name, game in GAMES.items() if game.measuring)
        game = game_named(document.pop("game", usual))
    except BadInput as error:
        raise error.within("core.in-file", file=str(file)) from None
    before = (
        house_named(game, rules)
        if rules
        else house_of(game, {"house": file.stem[:MAX_NAME_LENGTH]})
    )
    try:
        house, estimates = fitted(before, document)
    except BadInput as error:
        raise error.within("core.in-file", file=str(file)) from None
    if as_json:
        figures = {
            each.name: {"value": each.value, "interval": [each.low, each.high]}
            for each in estimates
        }
        typer.echo(json.dumps(figures))
        return
    for each in estimates:
        typer.echo(f"# {each.name} is {each.value:g}. 95% interval: {each.low:g} to {each.high:g}.")
    typer.echo(house.as_toml(), nl=False)
