"""The kinds of match, and what each allows."""

LOCAL = "local"
"""At one screen, against a friend or the computer."""
PRACTICE = "practice"


def has_coach(kind: str) -> bool:
    """By name, so that no other kind of match gets a coach by accident."""
    return kind in (LOCAL, PRACTICE)


def has_undo(kind: str) -> bool:
    return kind in (LOCAL, PRACTICE)
