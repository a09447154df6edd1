"""Release 1.0.0's Move or Shoot `expert`, exported from git and run in a process beside this."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from playing import ROOT

from rumpus import Choice, Match

_FIELDS = ("seed", "first", "rules", "board", "equipment")


class ReleasedExpert:
    """It mirrors one match after another. Its process ends with this one, when its input closes."""

    def __init__(self, source: Path) -> None:
        self.seconds = 0.0
        """Of CPU, in all its choices so far."""
        self._match: Match | None = None
        self._told = 0
        env = os.environ | {"PYTHONPATH": str(source)}
        if not source.is_relative_to(ROOT):
            env["NUMBA_CACHE_DIR"] = str(source.parent / "kernels")
        command = [sys.executable, str(Path(__file__).with_name("released_side.py"))]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process = subprocess.Popen(command, env=env, encoding="utf-8", **pipes)
        if not Path(found := self._answer()["source"]).is_relative_to(source):
            raise RuntimeError(f"The other side imported {found}, which is not in {source}.")

    def choose(self, match: Match) -> Choice:
        fields, told = None, self._told
        if match is not self._match:
            fields, told = {name: match.header[name] for name in _FIELDS}, 0
        actions = [step.action.as_json() for step in match.steps[told:]]
        self._match, self._told = match, len(match.steps)
        question = json.dumps({"fields": fields, "actions": actions})
        print(question, file=self._process.stdin, flush=True)

        answer = self._answer()
        balls = {name: tuple(place) for name, place in answer["balls"].items()}
        if (answer["state"], balls) != (match.state, match.balls):
            raise RuntimeError(f"The release sees {answer}, and today's referee {match.state}.")
        self.seconds += answer["seconds"]
        return Choice(answer["type"], answer["values"])

    def _answer(self) -> dict[str, Any]:
        if not (line := self._process.stdout.readline()):
            raise RuntimeError("The release's process has ended. Its error is above.")
        return json.loads(line)
