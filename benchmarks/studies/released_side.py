"""The half of `released.py` that runs with the release's own source, through its public names.

It reads a line of JSON with a game's new actions, and answers with a line that has its choice.
"""

import json
import sys
import time

import rumpus

GAME = "move-or-shoot"

match = rumpus.new(GAME, first="A", seed=0)
match.play(rumpus.suggest(match, "expert"))  # So that no answer's time includes compiling.
print(json.dumps({"source": rumpus.__file__}), flush=True)

for line in sys.stdin:
    question = json.loads(line)
    if question["fields"]:
        match = rumpus.new(GAME, **question["fields"])
    for action in question["actions"]:
        match.declare(action.pop("type"), **action)
    start = time.process_time()
    choice = rumpus.suggest(match, "expert")
    answer = {"type": choice.type, "values": choice.values, "seconds": time.process_time() - start}
    print(json.dumps(answer | {"state": match.state, "balls": match.balls}), flush=True)
