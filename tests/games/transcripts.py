"""A transcript is all that a referee says of one action: its words, rules and pieces to put back.

A file of them has a title on a line of its own, and then that transcript, indented.
"""

from rumpus import IllegalAction

NAMES = {"A": "Ada", "B": "Ben"}


def line_of(ruling):
    places = [
        each.piece if each.event is None else f"{each.piece} to event {each.event}"
        for each in ruling.put_back
    ]
    said = f"{ruling.text} [{ruling.rule.name}]"
    return f"{said} Put back: {', '.join(places)}" if places else said


def transcript_of(played, actions, fields):
    """Of the last action, or with none, of the opening."""
    played(*actions[:-1], **fields)  # So that a refusal can only be of the last.
    try:
        match = played(*actions, names=NAMES, **fields)
    except IllegalAction as refusal:
        return [f"Refused: {refusal.message} [{refusal.rule.name}]"]
    return [line_of(each) for each in (match.steps[-1].rulings if actions else match.rulings)]


def poster_of(match):
    return [line_of(each) for each in match.game.rules_form.poster(match.position)]


def transcripts_in(file):
    blocks = (block.splitlines() for block in file.read_text(encoding="utf-8").split("\n\n"))
    return {title: [line.strip() for line in lines] for title, *lines in blocks}


def scene(*actions, **fields):
    return actions, fields


def cited(match):
    """The rules that the last action's rulings name, as in "foul (rule 9, ours)"."""
    return [f"{each.rule.name} ({each.rule.label})" for each in match.steps[-1].rulings]


def gist(told, *details):
    """A ruling's or a refusal's code, without its area, and those of these details that it has."""
    values = (str(told.details[each]) for each in details if each in told.details)
    return " ".join([told.code.partition(".")[2], *values])
