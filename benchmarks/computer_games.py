"""Plays whole games between `regular`s, and has `rumpus referee` judge every saved record again.

Exits non-zero if a game crashes, under 99% finish, or the referee names another winner.
"""

import argparse
import csv
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from trial import size

from rumpus.files.rules import shipped_houses
from rumpus.games import GAMES


def rumpus(*arguments: object) -> bytes:
    return subprocess.check_output([sys.executable, "-m", "rumpus", *map(str, arguments), "--json"])


def study(name: str, games: int, seed: int, preset: str | None = None) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        records, table = Path(folder, "records"), Path(folder, "games.csv")
        options = "--games", games, "--seed", seed, "--save", records, "--csv", table
        options += ("--rules", preset) if preset else ()
        report = json.loads(rumpus("match", name, *options))
        winners = [row["winner"] or None for row in csv.DictReader(table.read_text().splitlines())]
        verdicts = rumpus("referee", *sorted(records.iterdir())).splitlines()
    agreed = sum(
        json.loads(line)["winner"] == won for line, won in zip(verdicts, winners, strict=True)
    )
    print(json.dumps(report | {"preset": preset, "referee_agrees": agreed}), flush=True)
    return agreed == games and report["unfinished"] <= games // 100


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--games", type=int, default=size(200, 1))
parser.add_argument("--seed", type=int, default=2026)
parser.add_argument("--presets", action="store_true", help="Play each preset, and not the sheets.")
options = parser.parse_args()
passed = [
    study(name, options.games, options.seed, preset)
    for name, game in GAMES.items()
    for preset in (shipped_houses(game) if options.presets else [size(None, "quick")])
]
sys.exit(0 if all(passed) else 1)
