"""The kinds of match."""

LOCAL = "local"
"""At one screen, against a friend or the computer."""
PRACTICE = "practice"
TRAIL = "trail"
"""A player against a rival."""
ONLINE = "online"
"""Between two devices."""
SCORED = "scored"
"""At a real table, with a scorer."""
TOURNAMENT = "tournament"
"""A tournament's game at one screen. It has no coach, and nothing can be taken back."""

GAME_KINDS = LOCAL, TRAIL, ONLINE, SCORED, TOURNAMENT
"""All but practice."""
