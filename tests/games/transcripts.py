"""A transcript is all that a referee says of one action: its words, rules and pieces to put back.

A file of them has a title on a line of its own, and then that transcript, indented.
"""

from itertools import groupby

from rumpus import IllegalAction
from tests.games.playing import citation

NAMES = {"A": "Ada", "B": "Ben"}


def line_of(ruling):
    places = [
        each.piece if each.event is None else f"{each.piece} to event {each.event}"
        for each in ruling.put_back
    ]
    said = f"{ruling.text} [{citation(ruling.rule)}]"
    return f"{said} Put back: {', '.join(places)}" if places else said


def transcript_of(played, actions, fields):
    """Of the last action, or with none, of the opening."""
    played(*actions[:-1], **fields)  # So that a refusal can only be of the last.
    try:
        match = played(*actions, names=NAMES, **fields)
    except IllegalAction as refusal:
        return [f"Refused: {refusal.message} [{citation(refusal.rule)}]"]
    return [line_of(each) for each in (match.steps[-1].rulings if actions else match.rulings)]


def poster_of(house, sheet):
    """A house's poster. Lines that are just as on the sheet's are only named, by their rules."""
    poster = house.game.rules_form.poster
    usual = [] if house.record == sheet.record else [*map(line_of, poster(sheet.position))]
    for is_usual, run in groupby(poster(house.position), lambda each: line_of(each) in usual):
        if is_usual:
            yield f"As on the sheet: {', '.join(each.rule.name for each in run)}"
        else:
            yield from map(line_of, run)


def transcripts_in(file):
    blocks = (block.splitlines() for block in file.read_text(encoding="utf-8").split("\n\n"))
    return {title: [line.strip() for line in lines] for title, *lines in blocks}


def scene(*actions, **fields):
    return actions, fields
