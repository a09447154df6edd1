"""`rumpus roll`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from rumpus.core.errors import BadInput
from rumpus.core.record_file import read_document
from rumpus.core.wording import listed, printable


def roll(
    file: Annotated[str, typer.Argument(metavar="FILE", help="Scenes of balls, as JSON.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one line of JSON a scene.")
    ] = False,
) -> None:
    """Roll balls on an endless flat bed, and report their contacts and where they stop."""
    from rumpus.lab.scenes import checked_scenes, roll_scene

    try:
        scenes = checked_scenes(read_document(Path(file)))
    except BadInput as error:
        raise BadInput(f"{printable(file)}: {error}") from None
    for scene in scenes.scenes:
        contacts, positions = roll_scene(scenes, scene)
        if as_json:
            typer.echo(
                json.dumps({"name": scene.name, "contacts": contacts, "positions": positions})
            )
            continue
        met = listed(f"{one}-{other}" for one, other in contacts) if contacts else "none"
        typer.echo(f"{printable(scene.name)}\n  Contacts: {met}")
        for index, (x, y, _) in enumerate(positions):
            typer.echo(f"  Ball {index} stops at x = {x:z.4f} m, y = {y:z.4f} m")
