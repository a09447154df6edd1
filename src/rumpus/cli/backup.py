"""`rumpus backup` and `rumpus restore`"""

from pathlib import Path
from typing import Annotated

import typer

from rumpus.cli.data_dir import DataDir, chosen


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that is not there yet.")],
    data_dir: DataDir = None,
) -> None:
    """Copy everything that is stored into one file. The server can keep running."""
    from rumpus.store.backups import back_up

    back_up(chosen(data_dir), file)
    typer.echo(f"Backed up to {file}")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file from `rumpus backup`.")],
    data_dir: DataDir = None,
) -> None:
    """Go back to a backup. Stop the server first. What it replaces is kept."""
    from rumpus.store import backups

    folder = chosen(data_dir)
    aside = backups.restore(file, folder)
    typer.echo(f"Restored {file} into {folder}")
    if aside:
        typer.echo(f"The database from before is in {aside}")
