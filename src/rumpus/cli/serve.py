"""`rumpus serve`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from rumpus.bots.own_bots import OwnBot
from rumpus.cli.data_dir import DataDir, chosen

USUAL_PORTS = range(8642, 8652)


def serve(
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            metavar="N",
            help="The port to serve on; 0 picks a free one.",
            show_default=f"{USUAL_PORTS[0]}, or the next that is free",
        ),
    ] = None,
    data_dir: DataDir = None,
    browser: Annotated[bool, typer.Option(help="Open the home page in a browser.")] = True,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let other devices on the local network join.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address of a proxy or a name in front of Rumpus."),
    ] = None,
    bot: Annotated[
        str | None,
        typer.Option(metavar="MODULE:CLASS", help="Offer your own bot beside the levels."),
    ] = None,
) -> None:
    """Serve the games until Ctrl-C. With --lan, phones can join too."""
    from rumpus.server.launch import launch

    if bot is not None:
        sys.path.insert(0, str(Path.cwd()))
        OwnBot(bot)  # So that a fault in it is told now.
    launch(USUAL_PORTS if port is None else [port], chosen(data_dir), browser, lan, public_url, bot)
