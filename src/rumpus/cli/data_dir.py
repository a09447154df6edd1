"""The option that names the data folder."""

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

DataDir = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where games are saved.", show_default="your data folder"),
]


def chosen(data_dir: Path | None) -> Path:
    return data_dir or user_data_path("rumpus", appauthor=False)
