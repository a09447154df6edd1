"""Plays through the real simulator with no wobble, so that a test can pin one shot."""

from rumpus import Choice


def steadily(match, kind, **values):
    """Returns the names of the rules that the shot's rulings cite."""
    step, _ = match.attempt(Choice(kind, values), shakiness=0)
    return [ruling.rule.name for ruling in match.accept(step)]
