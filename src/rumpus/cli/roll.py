"""`rumpus roll`"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from rumpus.core.errors import BadInput, SimulationFailed
from rumpus.core.wording import listed, printable
from rumpus.files.records import read_document

_CONTACTS_IN_WORDS = 20


def roll(
    file: Annotated[str, typer.Argument(metavar="FILE", help="Scenes of balls, as JSON.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one line of JSON a scene.")
    ] = False,
) -> None:
    """Roll balls on an endless flat bed. It reports their contacts and where they stop."""
    from rumpus.lab.scenes import checked_scenes, roll_scene

    try:
        scenes = checked_scenes(read_document(Path(file)))
    except BadInput as error:
        raise error.within("core.in-file", file=file) from None
    failed = False
    for scene in scenes.scenes:
        result: dict[str, Any] = {"name": scene.name}
        try:
            result["contacts"], result["positions"] = roll_scene(scenes, scene)
        except SimulationFailed as failure:
            result["error"], failed = str(failure), True
        typer.echo(json.dumps(result) if as_json else "\n  ".join(_in_words(result)))
    if failed:
        raise typer.Exit(1)


def _in_words(result: dict[str, Any]) -> Iterator[str]:
    yield printable(result["name"])
    if "error" in result:
        yield result["error"]
        return
    pairs = [f"{one}-{other}" for one, other in result["contacts"]]
    if len(pairs) > _CONTACTS_IN_WORDS:
        pairs[_CONTACTS_IN_WORDS:] = [f"{len(pairs) - _CONTACTS_IN_WORDS:,} more"]
    yield f"Contacts: {listed(pairs or ['none'])}"
    for index, (x, y, _) in enumerate(result["positions"]):
        yield f"Ball {index} stops at x = {x:z.4f} m, y = {y:z.4f} m"
