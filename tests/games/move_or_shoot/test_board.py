"""The names of spaces and pegs."""

import pytest

from rumpus import BadInput
from rumpus.games.move_or_shoot.rules.board import column_of, row_of, space_at
from tests.games.move_or_shoot.board_notation import SMALL_BOARD, move, played
from tests.refusals import refused


@pytest.mark.parametrize(("space", "place"), [("a1", (1, 1)), ("c12", (3, 12)), ("z50", (26, 50))])
def test_a_space_is_named_as_in_chess(space, place):
    assert ((column_of(space), row_of(space)), space_at(*place)) == (place, space)


def test_the_spaces_are_the_grid_less_the_holes():
    grid = {f"{column}{row}" for column in "abcde" for row in range(1, 9)}
    assert played().position.state.board.neighbours.keys() == grid - {"c1", "c8"}


def test_a_word_that_names_no_space_is_quoted_in_the_error():
    with refused("move-or-shoot.not-a-space", BadInput, found="3c"):
        played(move("A2", "3c"))


def test_so_is_a_word_that_cannot_name_a_peg():
    with refused("move-or-shoot.not-a-peg", BadInput, found="A!"):
        played(on=SMALL_BOARD.replace("A1", "A!"))
