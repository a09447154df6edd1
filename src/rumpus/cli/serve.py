"""`rumpus serve`"""

from typing import Annotated

import typer

from rumpus.cli.data_dir import DataDir, chosen

DEFAULT_PORT = 8642


def serve(
    port: Annotated[
        int,
        typer.Option(
            min=0, max=65535, metavar="N", help="The port to serve on; 0 picks a free one."
        ),
    ] = DEFAULT_PORT,
    data_dir: DataDir = None,
    browser: Annotated[bool, typer.Option(help="Open the home page in a browser.")] = True,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let other devices on the local network join.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address of a proxy or a name in front of Rumpus."),
    ] = None,
) -> None:
    """Serve the games until Ctrl-C. With --lan, phones can join too."""
    from rumpus.server.launch import launch

    launch(port, chosen(data_dir), browser, lan, public_url)
