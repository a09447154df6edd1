"""The kinds of match."""

import secrets

from rumpus.core.record import BEATS, Sign, Toss
from rumpus.core.sides import SIDES, Side

LOCAL = "local"
"""At one screen, against a friend or the computer."""
PRACTICE = "practice"
ONLINE = "online"
"""Between two devices."""
SCORED = "scored"
"""At a real table, with a scorer."""
TOURNAMENT = "tournament"
"""A tournament's game at one screen. It has no coach, and nothing can be taken back."""

GAME_KINDS = LOCAL, ONLINE, SCORED, TOURNAMENT
"""All but practice."""


def toss_a_coin() -> tuple[Side, Toss]:
    return secrets.choice(SIDES), Toss(method="coin")


def random_sign() -> Sign:
    return secrets.choice(list(BEATS))


def compare_signs(a: Sign, b: Sign) -> tuple[Side, Toss] | None:
    """None for a draw."""
    if a == b:
        return None
    winner: Side = "A" if BEATS[a] == b else "B"
    return winner, Toss(method="rock-paper-scissors", hands={"A": a, "B": b})
