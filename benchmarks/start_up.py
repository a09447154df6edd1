"""Seconds from launching `rumpus serve` to the home page, and to the answer to a first shot.

Each game is timed with an empty kernel cache and then with a full one. Exits non-zero past 25 s
and 3 s. With --bundle it times dist/Rumpus, which has 10 s even for its first start.
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from trial import exit_by_targets, size

sys.path.insert(0, str(Path(__file__).parent.parent))
from rumpus.games import GAMES
from tests.running_server import RunningServer

ROOT = Path(__file__).resolve().parent.parent
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--bundle", action="store_true")
IS_BUNDLE = parser.parse_args().bundle
COMMAND = [ROOT / "dist/Rumpus/rumpus"] if IS_BUNDLE else [sys.executable, "-m", "rumpus"]
LIMITS = size({"first time": 25, "afterwards": 3}, {"afterwards": 3})
LIMITS = dict.fromkeys(LIMITS, 10) if IS_BUNDLE else LIMITS


def first_shot(game: str, folder: Path) -> tuple[float, float]:
    began = time.perf_counter()
    env = os.environ | size({"NUMBA_CACHE_DIR": str(folder / "kernels")}, {})
    with RunningServer(folder / "data", COMMAND, env) as server:
        assert server.get("/").status_code == 200
        home = time.perf_counter() - began
        with server.screen(server.new_match(game, opponent="friend")) as screen:
            assert screen.act(screen.view["choices"][0]["type"], speed=2)["type"] == "played"
        shot = time.perf_counter() - began
        while "warming up" in server.get("/").text:
            time.sleep(0.2)
    return home, shot


passed = True
for game in GAMES:
    with tempfile.TemporaryDirectory() as folder:
        for when, limit in LIMITS.items():
            home, shot = first_shot(game, Path(folder))
            print(f"{game}, {when}: home page {home:.1f} s, first shot {shot:.1f} s")
            passed &= shot <= limit
exit_by_targets(passed)
