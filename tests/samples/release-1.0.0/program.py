"""A program that was written against version 1.0.0, and uses every public name. Run it here."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import rumpus

match = rumpus.new("carpetball", seed=1, names={"A": "Zoë", "B": "Al"}, house="rules.toml")
(ruling, *_) = match.declare("throw", events=[{"event": "pocket", "ball": "B1"}])
print(type(ruling).__name__, ruling.rule.name, ruling.rule.number, ruling.rule.source)
print(bool(ruling.text and ruling.rule.meaning), match.turn, match.winner, sorted(match.balls))
try:
    match.declare("throw", by="A", events=[])
except rumpus.IllegalAction as error:
    print(isinstance(error, rumpus.RumpusError), bool(error.message), error.rule.name, error.action)
try:
    rumpus.new("chess")
except rumpus.BadInput as error:
    print("chess" in str(error), issubclass(rumpus.SimulationFailed, rumpus.RumpusError))

(choice,), advice = match.legal(), rumpus.advise(match)
print(choice.type, "speed" in choice.ranges, 0 <= advice.chance <= 1, advice.choice.type)
print(len(rumpus.try_shots(match, seed=1, threads=1, speed=[2, 3], aim=0).state_index))
match.play(rumpus.suggest(match, "beginner"))
match.play(rumpus.Choice("throw", {"speed": 0.5}))
with tempfile.TemporaryDirectory() as folder:
    match.save(file := Path(folder, "game.json"))
    print(rumpus.load(file).record == match.record, match.seed, len(match.rulings) > 3)

env = rumpus.env("move-or-shoot", seed=1, first="A")
print(env.possible_agents, sorted(env.observe("player_0")))
command = [sys.executable, "-m", "rumpus", "referee", "--json", "record.json"]
verdict = json.loads(subprocess.check_output(command))
print(verdict == rumpus.load("record.json").state, verdict["winner"], verdict["standing"])
