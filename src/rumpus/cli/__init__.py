"""The `rumpus` command. Each subcommand imports what it needs only when it runs."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from rumpus.cli.backup import backup, restore
from rumpus.cli.bench import bench
from rumpus.cli.fit import fit
from rumpus.cli.match import match
from rumpus.cli.referee import referee
from rumpus.cli.review import review
from rumpus.cli.roll import roll
from rumpus.cli.roster import roster
from rumpus.cli.serve import serve
from rumpus.core.errors import RumpusError

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
for command in (serve, backup, restore, roster, referee, review, match, fit, roll, bench):
    app.command()(command)


@app.callback(invoke_without_command=True)
def _rumpus(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Carpetball and Move or Shoot. With no command, opens them in your browser."""
    if show_version:
        typer.echo(f"rumpus {version('rumpus')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    # A name that the terminal's encoding lacks must not stop a report.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="rumpus")
    except RumpusError as error:
        sys.exit(f"rumpus: {error}")
