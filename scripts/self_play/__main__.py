"""Makes the Move or Shoot computer's weights from a seed, by self-play. See docs/computer.md.

Each generation plays with the last one's network, and the next is fitted to what its positions
turned out to be worth: temporal-difference learning, with the luck of each flick taken out.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np
from games import imagined_game, real_game
from houses import any_house, any_start
from learning import Examples, first_network, fitted, joined, lessons_of

from rumpus.games.move_or_shoot.ai.engine.field import field_of
from rumpus.games.move_or_shoot.ai.engine.network import (
    WEIGHTS,
    Network,
)

LONGEST_GAME = 120
TABLES = 4
"""Each generation plays on so many boards: the two usual ones, and others made up for it."""
IMAGINED = 5
"""Turns, for each that is really played."""


def play_at_table(network: Network, seed: int, generation: int, turns: int, table: int) -> Examples:
    rng = np.random.default_rng((seed, generation, table))
    house = [{}, {"house": "open-field"}][table] if table < 2 else any_house(rng)
    house["rules"] = {"parking_limit": 3, **house.get("rules", {})}
    examples = []
    for game, wanted in ((real_game, turns), (imagined_game, IMAGINED * turns)):
        while wanted > 0:
            match = any_start(house, rng)
            steps = list(islice(game(network, match, rng), LONGEST_GAME))
            field = field_of(match.position.layout.surface, match.position.state.rules)
            examples.append(lessons_of(network, field, steps))
            wanted -= len(steps)
    return joined(examples)


def train(seed: int, generations: int, turns: int, workers: int, out: Path) -> None:
    rng, memory = np.random.default_rng(seed), []
    network = first_network(rng)
    with ProcessPoolExecutor(workers) as pool:
        for generation in range(generations):
            done = generation / generations
            playing = partial(play_at_table, network, seed, generation, int(turns * (0.3 + done)))
            memory.append(joined(list(pool.map(playing, range(TABLES)))))
            # The games of early networks mislead, so only the latest quarter are kept.
            examples = joined(memory[-2 - generation // 4 :])
            network = fitted(network, examples, 0.003 * (1.15 - done), 500 + int(4000 * done), rng)
            np.savez(out, **network._asdict())
            print(f"Generation {generation + 1}: {len(examples[0]):,} positions", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--generations", type=int, default=32)
    parser.add_argument(
        "--turns", type=int, default=1000, help="about how many real ones at each table"
    )
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    train(**vars(parser.parse_args()))
