"""`rumpus roster`"""

from pathlib import Path
from typing import Annotated

import typer

from rumpus.camp.campers import campers_for
from rumpus.camp.roster import MAX_BYTES, read_roster
from rumpus.core.errors import BadInput
from rumpus.core.files import bytes_of
from rumpus.core.wording import printable


def roster(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A list, or a CSV, TSV or xlsx file.")
    ],
) -> None:
    """Print a roster's names, one a line. A tournament reads it in the same way."""
    try:
        found = read_roster(bytes_of(Path(file), MAX_BYTES))
    except BadInput as error:
        raise BadInput(f"{printable(file)}: {error}") from None
    for camper in campers_for(found.entries):
        typer.echo(camper.name)
    for note in found.notes:
        typer.echo(note, err=True)
