"""A Carpetball match written one action a line.

    "A: hit white B1, pocket B1 B2, back white"    a throw, with its events in order
    "A: stop B"                                    B stops the white on its way to a ball
    "A: idle-stop B"                               B stops a white that is heading for nothing
    "A: miss"                                      a throw with no events
    "A fouls", "A resigns"

A dict is taken as an action of the record, as it is.
"""

from functools import partial
from typing import Any

from rumpus import Match
from rumpus.games import open_record
from tests.games.playing import refusal_of

Line = str | dict[str, Any]

A_CLEARS = "A: pocket B1 B2 B3 B4 B5"
B_CLEARS = "B: pocket A1 A2 A3 A4 A5"


def events(text: str) -> list[dict[str, Any]]:
    found: list[dict[str, Any]] = []
    for kind, *names in (part.split() for part in text.split(",")):
        if kind == "hit":
            found.append({"event": "hit", "balls": names})
        elif kind in ("stop", "idle-stop"):
            found.append({"event": "stopped", "by": names[0], "toward_ball": kind == "stop"})
        elif kind != "miss":
            found += [{"event": kind, "ball": ball} for ball in names]
    return found


def action(line: Line) -> dict[str, Any]:
    if isinstance(line, dict):
        return line
    if line[1] == ":":
        return {"type": "throw", "by": line[0], "events": events(line[2:])}
    side, verb = line.split()
    return {"type": {"fouls": "foul", "resigns": "resign"}[verb], "by": side}


def motion(rest: dict[str, Any]) -> dict[str, Any]:
    """What a simulator would add to a throw whose balls stop at these places."""
    release = dict.fromkeys(("x", "y", "aim", "speed", "loft", "roll", "spin"), 0.0)
    return {"physics": 1, "input": release, "release": release, "rest": rest}


def place(by: str, **places: Any) -> dict[str, Any]:
    return {"type": "place", "by": by, "places": places}


def rack(side: str, size: int) -> list[str]:
    return [f"{side}{number}" for number in range(1, size + 1)]


def ties(count: int) -> list[str]:
    """The throws that lead to the start of this overtime, with A to throw."""
    lines = []
    for size in (5, *(min(overtime, 15) for overtime in range(1, count))):
        lines.append(f"A: pocket {' '.join(rack('B', size))}")
        lines.append(f"B: pocket {' '.join(rack('A', size))}")
    return lines


def played(*lines: Line, **fields: Any) -> Match:
    header = {"format": 1, "game": "carpetball", "first": "A", **fields}
    return open_record({**header, "actions": [action(line) for line in lines]})


refusal = partial(refusal_of, played)


def standing(match: Match, side: str) -> str:
    return " ".join(match.state["standing"][side])


def next_up(match: Match) -> tuple[str | None, str]:
    return match.state["turn"], match.state["phase"]
