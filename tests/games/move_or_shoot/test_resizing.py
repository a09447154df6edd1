import random

import pytest

import rumpus
from rumpus.games.move_or_shoot.rules.board import STANDARD_BOARD, Board, Peg, row_of
from rumpus.games.move_or_shoot.rules.resizing import resized

OPEN_FIELD = Board(**rumpus.new("move-or-shoot", house="open-field").record["board"])


def homes(board, side):
    return [peg.home for name, peg in board.pegs.items() if name[0] == side]


def scattered(dice):
    spaces = dice.sample(sorted(OPEN_FIELD.neighbours), 20)
    pegs = {f"{'AB'[n % 2]}{n}": Peg(size="small", home=at) for n, at in enumerate(spaces)}
    return Board(**dict(OPEN_FIELD) | {"pegs": pegs})


def test_pieces_keep_to_their_own_ends_and_to_the_middle():
    board = resized(OPEN_FIELD, 9, 17, 2)
    assert (board.holes.A, board.holes.B) == ("e1", "e17")
    assert homes(board, "A") == [f"{column}3" for column in "bcdefgh"]
    assert homes(board, "B") == [f"{column}15" for column in "bcdefgh"]


@pytest.mark.parametrize("seed", range(30))
def test_any_board_keeps_its_pegs_at_any_size_with_room_and_its_places_at_its_own(seed):
    dice = random.Random(seed)
    board, columns, rows = scattered(dice), dice.randint(1, 9), dice.randint(2, 15)
    assert resized(board, board.columns, board.rows, board.zone_rows) == board
    after = resized(board, columns, rows, dice.randint(1, rows // 2))
    assert after.pegs.keys() == board.pegs.keys() if columns * rows >= 22 else after is None


@pytest.mark.parametrize("board", [OPEN_FIELD, STANDARD_BOARD])
@pytest.mark.parametrize(("columns", "rows"), [(4, 13), (6, 8), (3, 7), (8, 4), (26, 50)])
def test_two_sides_that_were_alike_stay_alike(board, columns, rows):
    after = resized(board, columns, rows, 1)
    near, far = (
        {(peg.size, ord(peg.home[0]) - 96, row_of(peg.home)) for peg in map(after.pegs.get, names)}
        for names in ([name for name in after.pegs if name[0] == side] for side in "AB")
    )
    assert near == {(size, columns + 1 - column, rows + 1 - row) for size, column, row in far}
