"""The `rumpus` command with Bullseye among the games. Its worker processes import this too."""

from rumpus.games import GAMES
from tests.bullseye import BULLSEYE

GAMES[BULLSEYE.name] = BULLSEYE

if __name__ == "__main__":
    from rumpus.cli import main

    main()
