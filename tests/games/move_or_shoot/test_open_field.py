import pytest

import rumpus


def moves(match):
    return [choice for choice in match.legal() if choice.type == "move"]


def captures(match):
    taken = match.state["pegs"].values()
    return [move for move in moves(match) if move.values["to"] in taken]


def captures_on_the_first_turns(house, first):
    """The starter's, and the other side's after each move. A flick leaves the pegs at home."""
    start = rumpus.new("move-or-shoot", house=house, first=first)
    replies = [start.fork(0) for _ in moves(start)]
    for reply, move in zip(replies, moves(start), strict=True):
        reply.play(move)
    return [capture for match in (start, *replies) for capture in captures(match)]


@pytest.mark.parametrize("first", "AB")
def test_no_capture_is_open_on_either_sides_first_turn(first):
    assert captures_on_the_first_turns("open-field", first) == []
    assert captures_on_the_first_turns(None, first)
