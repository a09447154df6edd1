"""The long run of the tests' fuzzers, on a server of its own. It stops at the first crash."""

import argparse
import sys
import tempfile
from pathlib import Path
from random import Random

from trial import size

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.fuzzed_server import ROUTES, fuzzed_server, good_values
from tests.fuzzing import fuzz_reader, fuzz_routes, fuzz_sockets

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--seed", type=int, default=2026)
parser.add_argument("--rounds", type=int, default=size(30_000, 20))
options = parser.parse_args()
rng = Random(options.seed)

print("Records:", dict(fuzz_reader(rng, options.rounds)), flush=True)
with tempfile.TemporaryDirectory() as folder, fuzzed_server(Path(folder)) as server:
    batch = min(options.rounds, 1000)
    batches = range(options.rounds // batch)
    # Fresh matches for each batch, since the fuzzer deletes them too.
    first, *rest = (fuzz_routes(rng, batch, server, ROUTES, good_values(server)) for _ in batches)
    print("Requests:", dict(sum(rest, first)), flush=True)
    print("Answers to messages:", dict(fuzz_sockets(rng, options.rounds, server)))
