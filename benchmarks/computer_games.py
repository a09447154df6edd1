"""Plays computer games of each kind, and has `rumpus referee` judge every saved record again.

Exits non-zero if a game crashes, under 99% finish, or the referee names another winner.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from rumpus.bots.levels import REGULAR
from rumpus.games import GAMES
from rumpus.lab.series import Series, Tally


def study(name: str, games: int, seed: int) -> bool:
    series = Series(GAMES[name], {"A": REGULAR, "B": REGULAR}, games, seed)
    tally, winners = Tally(series), []
    with tempfile.TemporaryDirectory() as folder:
        for match in series.play(Path(folder)):
            tally.add(match)
            winners.append(match.winner)
        command = [
            sys.executable,
            "-m",
            "rumpus",
            "referee",
            "--json",
            *sorted(Path(folder).iterdir()),
        ]
        verdicts = subprocess.check_output(command).splitlines()
    agreed = sum(
        json.loads(line)["winner"] == won for line, won in zip(verdicts, winners, strict=True)
    )
    print(json.dumps(tally.as_json() | {"referee_agrees": agreed}), flush=True)
    return agreed == games and tally.unfinished <= games // 100


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--games", type=int, default=200)
parser.add_argument("--seed", type=int, default=2026)
options = parser.parse_args()
passed = [study(name, options.games, options.seed) for name in GAMES]
sys.exit(0 if all(passed) else 1)
