"""Each game's picture on the home page shows the game that is played."""

import rumpus
from scripts import board_picture


def test_the_move_or_shoot_picture_is_drawn_from_the_board_that_the_pages_use(server):
    picture = server.get("/games/move-or-shoot/picture.svg").text
    assert picture == board_picture.picture_text(), "Run scripts/board_picture.py."


def test_the_carpetball_picture_has_each_sides_balls(server):
    picture = server.get("/games/carpetball/picture.svg").text
    for side, balls in rumpus.new("carpetball").state["standing"].items():
        assert picture.count(f'fill="{board_picture.TOPS[side]}"') == len(balls)
