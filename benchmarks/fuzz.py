"""The long run of the tests' fuzzers, on a server of its own. It stops at the first crash."""

import argparse
import sys
import tempfile
from pathlib import Path

from trial import size

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.fuzzed_server import UNHURRIED
from tests.fuzzing import fuzz_reader, fuzz_routes, fuzz_sockets
from tests.running_server import RunningServer

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--seed", type=int, default=2026)
parser.add_argument("--rounds", type=int, default=size(30_000, 20))
options = parser.parse_args()
seed, rounds = options.seed, options.rounds

print("Records:", dict(fuzz_reader(seed, rounds)), flush=True)
with (
    tempfile.TemporaryDirectory() as folder,
    RunningServer(Path(folder) / "data", UNHURRIED) as server,
):
    batch = min(rounds, 1000)
    # Fresh matches for each batch, since the fuzzer deletes them too.
    first, *rest = (fuzz_routes(seed + n, batch, server) for n in range(rounds // batch))
    print("Requests:", dict(sum(rest, first)), flush=True)
    print("Answers to messages:", dict(fuzz_sockets(seed, rounds, server)))
