"""Ways to play a match of any game, and to read what its referee said."""

import pytest

from rumpus import Choice, IllegalAction


def override(**fields):
    return {"type": "override", **fields}


def steadily(match, kind, **values):
    """Plays one real shot with no wobble. Returns the names of the rules that its rulings cite."""
    step, _ = match.attempt(Choice(kind, values), shakiness=0)
    return [ruling.rule.name for ruling in match.accept(step)]


def refusal_of(played, *actions, **fields):
    with pytest.raises(IllegalAction) as caught:
        played(*actions, **fields)
    return caught.value


def citation(rule):
    return f"{rule.name} ({rule.label})"


def cited(match):
    """The rules that the last action's rulings name, as in "foul (rule 9, ours)"."""
    return [citation(each.rule) for each in match.steps[-1].rulings]


def gist(told, *details):
    """A ruling's or a refusal's code, without its area, and those of these details that it has."""
    values = (str(told.details[each]) for each in details if each in told.details)
    return " ".join([told.code.partition(".")[2], *values])
