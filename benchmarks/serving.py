"""What the benchmarks of the server share: a real one on loopback, and something legal to play."""

import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.running_server import Device as Device
from tests.running_server import RunningServer


@contextmanager
def fresh_server() -> Iterator[RunningServer]:
    with tempfile.TemporaryDirectory() as folder, RunningServer(Path(folder, "data")) as server:
        yield server


def warmed_up(server: RunningServer) -> RunningServer:
    while "warming up" in server.get("/").text:
        time.sleep(0.5)
    return server


def slowest_percent(waits: list[float]) -> float:
    return statistics.quantiles(waits, n=100, method="inclusive")[-1]


def any_play(view: dict, rng: Random) -> dict:
    """Mostly a firm shot toward the far end, which is the most work for the server."""
    choice = view["choices"][0] if rng.random() < 0.8 else rng.choice(view["choices"])
    values = dict(choice["values"])
    if "speed" in choice["ranges"]:
        values |= {"speed": rng.uniform(0.3, 0.7) * choice["ranges"]["speed"][1]}
    return {"number": view["number"], "type": choice["type"], "values": values}
