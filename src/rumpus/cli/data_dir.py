"""The option that names the data folder."""

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

DataDir = Annotated[
    Path | None,
    typer.Option(help="The folder that keeps the matches.", show_default="your data folder"),
]


def chosen(data_dir: Path | None) -> Path:
    return data_dir or user_data_path("rumpus", appauthor=False)
