"""`rumpus roster`"""

import json
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from rumpus.core.errors import BadInput
from rumpus.core.wording import printable
from rumpus.files.rosters import MAX_BYTES, RosterFile
from rumpus.files.rosters.lines import Layout
from rumpus.files.rosters.picks import Picks
from rumpus.files.text import LEGACY_ENCODINGS, bytes_of
from rumpus.tournaments.campers import campers_for


def roster(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A list, or a CSV, TSV, xlsx, xls or ods file.")
    ],
    name: Annotated[
        list[str] | None,
        Option(metavar="COLUMN", help="The names' heading or letter. Repeat it for more columns."),
    ] = None,
    cabin: Annotated[
        str | None, Option(metavar="COLUMN", help='The cabins\' heading or letter, or "" for none.')
    ] = None,
    layout: Annotated[Layout | None, Option(help="With rows, each child has a row.")] = None,
    sheet: Annotated[str | None, Option(metavar="NAME", help="The workbook's sheet.")] = None,
    heading_row: Annotated[
        int | None, Option(metavar="ROW", min=0, help="The headings' row, or 0 for none.")
    ] = None,
    keep: Annotated[list[int] | None, Option(metavar="ROW", help="A row to put back.")] = None,
    leave_out: Annotated[list[int] | None, Option(metavar="ROW", help="A row to skip.")] = None,
    encoding: Annotated[
        str | None, Option(metavar="NAME", help="A text file's encoding, such as cp1252.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print names and cabins as JSON.")] = False,
) -> None:
    """Print a roster's names, one a line. A tournament reads it in the same way."""
    kept = {str(row): True for row in keep or ()} | {str(row): False for row in leave_out or ()}
    picks = Picks(encoding, sheet, heading_row, layout, tuple(name) if name else None, cabin, kept)
    try:
        source = RosterFile(bytes_of(Path(file), MAX_BYTES), encoding)
        found = source.read(picks)
        for doubt in found.doubts:
            raise doubt.question.within("roster.settle", flags=doubt.flags)
        entries = found.entries()
    except BadInput as error:
        raise error.within("core.in-file", file=file) from None

    if as_json:
        people = [{"name": each.name, "cabin": each.cabin or None} for each in entries]
        typer.echo(json.dumps({"people": people}))
    else:
        typer.echo("\n".join(each.name for each in campers_for(entries)))
    if len(source.sheets) > 1 and not (source.encoding or sheet):
        typer.echo(f'Only the sheet "{printable(found.sheet.name)}" was read.', err=True)
    if source.encoding in LEGACY_ENCODINGS and not encoding:
        typer.echo(
            f"It was read as {source.encoding}. For other letters, use --encoding.", err=True
        )
    for note in found.notes:
        typer.echo(note, err=True)
