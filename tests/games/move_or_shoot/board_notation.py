"""Move or Shoot boards drawn as text, and short ways to write actions.

A is at the bottom, and column a on the left. `A1s` is A's peg 1, which is small (`m` medium,
`l` large), `()` is a hole and a row of dashes is a zone's line. A `*` marks a space for the test.
"""

from collections.abc import Iterator
from functools import partial
from string import ascii_lowercase
from typing import Any

from rumpus import Match
from rumpus.games import open_record
from tests.games.playing import refusal_of

Action = dict[str, Any]

SMALL_BOARD = """
    8   .    .    ()   .    .
    7   .    .    .    .    .
        ---------------------
    6   B1s  .    B2l  .    B3m
    5   .    .    .    .    .
    4   .    .    .    .    .
    3   A1s  .    A2l  .    A3m
        ---------------------
    2   .    .    .    .    .
    1   .    .    ()   .    .
"""

_SIZES = {"s": "small", "m": "medium", "l": "large"}


def _cells(drawing: str) -> Iterator[tuple[str, str]]:
    for row, *cells in map(str.split, drawing.strip().splitlines()):
        for column, cell in zip(ascii_lowercase, cells, strict=False):
            yield f"{column}{row}", cell


def board(drawing: str) -> dict[str, Any]:
    cells = dict(_cells(drawing))
    lines = [line.strip() for line in drawing.strip().splitlines()]
    rows = int(lines[0].split()[0])
    hole_b, hole_a = (space for space, cell in cells.items() if cell == "()")
    return {
        "columns": len(cells) // rows,
        "rows": rows,
        "zone_rows": next(index for index, line in enumerate(lines) if line.startswith("-")),
        "holes": {"A": hole_a, "B": hole_b},
        "pegs": {
            cell[:2]: {"size": _SIZES[cell[2]], "home": space}
            for space, cell in cells.items()
            if cell[0] in "AB"
        },
    }


def starred(drawing: str) -> set[str]:
    return {space for space, cell in _cells(drawing) if cell.endswith("*")}


def lag(by: str, distance: float | None) -> Action:
    return {"type": "lag", "by": by, "distance": distance}


def shot(by: str, touching: str = "", end: str = "field", **facts: Any) -> Action:
    """Facts that are not given are left out, so that the record's defaults are what is judged."""
    touched = {"touched": touching.split()} if touching else {}
    return {"type": "shot", "by": by, "end": end, **touched, **facts}


def move(peg: str, to: str) -> Action:
    return {"type": "move", "by": peg[0], "peg": peg, "to": to}


def recover(peg: str, at: str) -> Action:
    return {"type": "recover", "by": peg[0], "peg": peg, "at": at}


def goal(by: str) -> Action:
    return {"type": "goal", "by": by}


def resign(by: str) -> Action:
    return {"type": "resign", "by": by}


def played(
    *actions: Action,
    on: str = SMALL_BOARD,
    first: str | None = "A",
    names: dict[str, str] | None = None,
    **rules: Any,
) -> Match:
    record = {"format": 1, "game": "move-or-shoot", "board": board(on), "actions": list(actions)}
    optional = {"first": first, "names": names, "rules": rules}
    return open_record(record | {name: value for name, value in optional.items() if value})


refusal = partial(refusal_of, played)


def next_up(match: Match) -> tuple[str | None, str, str]:
    """Whose turn it is, the phase, and where the ball is."""
    return match.state["turn"], match.state["phase"], match.state["ball"]


def score(match: Match) -> tuple[int, int]:
    return match.state["score"]["A"], match.state["score"]["B"]


def spaces(match: Match, *pegs: str) -> list[str | None]:
    return [match.state["pegs"][peg] for peg in pegs]


def reach(match: Match, peg: str) -> set[str]:
    moves = (choice.values for choice in match.legal() if choice.type == "move")
    return {each["to"] for each in moves if each["peg"] == peg}
