"""The kinds of match."""

LOCAL = "local"
"""At one screen, against a friend or the computer."""
PRACTICE = "practice"
ONLINE = "online"
"""Between two devices."""
