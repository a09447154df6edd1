"""`rumpus serve`"""

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

DEFAULT_PORT = 8642


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to serve on; 0 picks a free one.")
    ] = DEFAULT_PORT,
    data_dir: Annotated[
        Path | None,
        typer.Option(help="The folder that keeps the matches.", show_default="your data folder"),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the home page in a browser.")] = True,
) -> None:
    """Serve the games to this computer's browser, until Ctrl-C."""
    from rumpus.server.launch import launch

    launch(port, data_dir or user_data_path("rumpus", appauthor=False), browser)
