"""The tables that self-play is spread over, and the positions that its games start from."""

from typing import Any

import numpy as np

import rumpus
from rumpus.games.move_or_shoot.rules.board import space_at


def any_house(rng: np.random.Generator) -> dict[str, Any]:
    """A board, equipment and rules such as a house might choose."""
    columns, rows, zone = int(rng.choice((5, 7, 7, 7, 9))), int(rng.integers(11, 16)), 2
    zone += int(rng.random() < 0.6)
    row, hole = int(rng.integers(zone, rows // 2 + 1)), 1 + int(rng.random() < 0.25)
    row, middle = max(row, hole + 1), (columns + 1) // 2
    sizes = rng.choice(("small", "medium", "large"), middle).tolist()
    if rng.random() < 0.6:
        sizes = ["small", "medium", "large", "large", "large"][:middle]
    pegs = {
        f"{side}{column}": {
            "size": sizes[middle - 1 - abs(column - middle)],
            "home": space_at(column, at),
        }
        for side, at in (("A", row), ("B", rows + 1 - row))
        for column in range(1, columns + 1)
    }
    holes = {"A": space_at(middle, hole), "B": space_at(middle, rows + 1 - hole)}
    unusual = {"steps": "up-to", "paths": "straight", "recovery": "own-zone"}
    return {
        "board": {
            "columns": columns,
            "rows": rows,
            "zone_rows": zone,
            "holes": holes,
            "pegs": pegs,
        },
        "rules": {name: value for name, value in unusual.items() if rng.random() < 0.15}
        | {"direct_goals": bool(rng.random() < 0.7)},
        "equipment": {
            "hole_diameter": float(rng.choice((0.034, 0.04, 0.04, 0.05, 0.06))),
            "margin": 0.055,
            "rim_height": 0.015 * (rng.random() < 0.15),
        },
    }


def any_start(house: dict[str, Any], rng: np.random.Generator) -> rumpus.Match:
    """A game at any score, in which some pegs may have wandered or been lost already."""
    rules = house["rules"] | {"goals_to_win": 11}
    fields = house | {"rules": rules, "first": rng.choice(("A", "B")).item()}
    match = rumpus.new("move-or-shoot", seed=int(rng.integers(2**31)), **fields)
    needs = (rng.choice((3, 5, 8, 11, 11)) + rng.choice((0, 0, 0, -1, 1, -2, 2), 2)).clip(1, 11)
    score = dict(zip("AB", (11 - needs).tolist(), strict=True))
    losses = rng.choice((0, 0, 0.15, 0.35))
    lost = {peg: None for peg in match.state["pegs"] if rng.random() < losses}
    match.declare("override", score=score, pegs=lost)
    for _ in range(rng.choice((0, 0, 6, 24))):
        if move := any_move(match, rng):
            match.play(move)
    return match


def any_move(match: rumpus.Match, rng: np.random.Generator) -> rumpus.Choice | None:
    moves = [choice for choice in match.legal() if choice.type != "flick"]
    return moves[rng.integers(len(moves))] if moves else None
