"""Runs the same shots in Rumpus and in pooltool, and compares their speed and their results.

pooltool gets an environment of its own in benchmarks/.pooltool, which needs a network once and a
Python from 3.11 to 3.13. Exits non-zero if Rumpus is not 250 times as fast.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

import rumpus
from rumpus.lab.batches import as_columns, releases_of
from rumpus.lab.scenes import Parameters, checked_scenes, roll_scene

HERE = Path(__file__).parent
ENVIRONMENT = HERE / ".pooltool"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# pooltool pins a panda3d that PyPI lacks, so its requirements are installed apart from it.
REQUIREMENTS = (
    "panda3d>=1.10.13,<1.11 panda3d-gltf panda3d-simplepbr numpy numba<0.63 scipy attrs cattrs "
    "msgpack msgpack-numpy pyyaml click pillow h5py h11 rich<15 numpy-quaternion"
)
ROUNDS, THROWS, REPEATS, FLAT_SCENES = 3, 500, 60, 1000
WANTED_RATIO = 250


def install_pooltool() -> None:
    stamp = ENVIRONMENT / "installed"
    if not stamp.exists():
        subprocess.run([sys.executable, "-m", "venv", ENVIRONMENT], check=True)
        for packages in (REQUIREMENTS.split(), ["--no-deps", "pooltool-billiards==0.6.0"]):
            subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", *packages], check=True)
        stamp.touch()


def in_pooltool(shots: list, figures: dict, table: dict | None) -> dict:
    job = json.dumps({"shots": shots, "figures": figures, "table": table})
    # It writes its settings under the home folder.
    env = os.environ | {"HOME": str(ENVIRONMENT), "USERPROFILE": str(ENVIRONMENT)}
    output = subprocess.check_output(
        [PYTHON, HERE / "pooltool_side.py"], input=job.encode(), env=env
    )
    return json.loads(output.splitlines()[-1])


def compare_speed() -> float:
    """The throws of `rumpus bench`. The two engines take turns, so both meet the same machine."""
    simulator = rumpus.new("carpetball").game.simulator()
    match = rumpus.new("carpetball", **simulator.benchmark.fields)
    batch = simulator.batch(match.position)
    inputs = simulator.benchmark.inputs(THROWS, np.random.default_rng(0))
    columns = as_columns(batch, inputs)
    whites = batch.white_starts(releases_of(columns, slice(0, THROWS)))
    batch.starts[:, 2] = batch.bed.radius
    shots = [[white, *batch.starts[1:].tolist()] for white in whites.tolist()]
    repeated = {name: np.tile(column, REPEATS) for name, column in columns.items()}

    rumpus.try_shots(match, **inputs)
    ours, theirs = [], []
    for _ in range(ROUNDS):
        answer = in_pooltool(shots, batch.bed._asdict(), batch.bed._asdict())
        theirs.append(THROWS / answer["seconds"])
        began = time.perf_counter()
        outcomes = rumpus.try_shots(match, threads=1, **repeated)
        ours.append(len(outcomes) / (time.perf_counter() - began))

    our_rate, their_rate = statistics.median(ours), statistics.median(theirs)
    our_downs = np.sum(~outcomes.in_play[:, 1:], axis=1).mean()
    their_downs = np.mean([sum(result["pocketed"][1:]) for result in answer["results"]])
    print(f"Throws a second on one core: Rumpus {our_rate:,.0f}, pooltool {their_rate:,.0f}")
    print(f"Ratio: {our_rate / their_rate:,.0f}")
    print(f"Balls in a pocket after a throw: Rumpus {our_downs:.2f}, pooltool {their_downs:.2f}")
    return our_rate / their_rate


def flat_scene(rng: np.random.Generator, radius: float) -> list:
    """A ball with any spin, into one ball, two, or an X."""
    half = rng.uniform(0.045, 0.08)
    racks = [
        [(0.5, 0)],
        [(0.5, 0), (0.5 + rng.uniform(0.06, 0.3), rng.uniform(-0.05, 0.05))],
        [(0.5, 0), *((0.5 + x * half, y * half) for x in (-1, 1) for y in (-1, 1))],
    ]
    speed, roll, side = (
        rng.uniform(1, 7),
        rng.choice([1, 0, rng.uniform(-1, 1)]),
        rng.uniform(-1, 1),
    )
    white = [
        0,
        rng.uniform(-0.055, 0.055),
        radius,
        speed,
        0,
        0,
        0,
        roll * speed / radius,
        side * 30,
    ]
    return [white, *([x, y, radius, 0, 0, 0, 0, 0, 0] for x, y in racks[rng.integers(3)])]


def compare_results() -> None:
    """On an endless bed with no hops, the two have the same model."""
    figures, rng = Parameters(rolling_friction=0.02).model_dump(), np.random.default_rng(0)
    shots = [flat_scene(rng, figures["radius"]) for _ in range(FLAT_SCENES)]
    fields = ("position", "velocity", "angular_velocity")
    balls = [
        [dict(zip(fields, np.reshape(start, (3, 3)).tolist(), strict=True)) for start in shot]
        for shot in shots
    ]
    listed = [{"name": str(index), "balls": each} for index, each in enumerate(balls)]
    scenes = checked_scenes({"planar": True, "parameters": figures, "scenes": listed})

    gaps = []
    for scene, theirs in zip(
        scenes.scenes, in_pooltool(shots, figures, None)["results"], strict=True
    ):
        contacts, positions = roll_scene(scenes, scene)
        if contacts == theirs["contacts"]:
            gaps.append(
                1000 * np.linalg.norm(np.subtract(positions, theirs["positions"]), axis=1).max()
            )
    close = sum(gap <= 0.05 for gap in gaps)
    print(f"Of {FLAT_SCENES} flat scenes, {len(gaps)} have the same contacts in the same order,")
    print(f"and {close} of those end within 0.05 mm (median {statistics.median(gaps):.4f} mm).")


if __name__ == "__main__":
    install_pooltool()
    ratio = compare_speed()
    compare_results()
    sys.exit(0 if ratio >= WANTED_RATIO else 1)
