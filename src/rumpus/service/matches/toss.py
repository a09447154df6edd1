"""Picks who starts: by a coin, or by rock, paper, scissors."""

import secrets

from rumpus.core.record import BEATS, Sign, Toss
from rumpus.core.sides import SIDES, Side


def toss_a_coin() -> tuple[Side, Toss]:
    return secrets.choice(SIDES), Toss(method="coin")


def random_sign() -> Sign:
    return secrets.choice(list(BEATS))


def compare_signs(a: Sign, b: Sign) -> tuple[Side, Toss] | None:
    """Who wins, and how. None for a draw."""
    if a == b:
        return None
    winner: Side = "A" if BEATS[a] == b else "B"
    return winner, Toss(method="rock-paper-scissors", hands={"A": a, "B": b})
