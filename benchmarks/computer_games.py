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

from rumpus.games import GAMES


def rumpus(*arguments: object) -> bytes:
    return subprocess.check_output([sys.executable, "-m", "rumpus", *map(str, arguments), "--json"])


def study(name: str, games: int, seed: int) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        records, table = Path(folder, "records"), Path(folder, "games.csv")
        options = "--games", games, "--seed", seed, "--save", records, "--csv", table
        report = json.loads(rumpus("match", name, *options))
        winners = [row["winner"] or None for row in csv.DictReader(table.read_text().splitlines())]
        verdicts = rumpus("referee", *sorted(records.iterdir())).splitlines()
    agreed = sum(
        json.loads(line)["winner"] == won for line, won in zip(verdicts, winners, strict=True)
    )
    print(json.dumps(report | {"referee_agrees": agreed}), flush=True)
    return agreed == games and report["unfinished"] <= games // 100


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--games", type=int, default=200)
parser.add_argument("--seed", type=int, default=2026)
options = parser.parse_args()
passed = [study(name, options.games, options.seed) for name in GAMES]
sys.exit(0 if all(passed) else 1)
