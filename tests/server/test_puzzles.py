import re
from datetime import date

import pytest

from rumpus.games import GAMES
from tests.forms import refusal_in

LIST = "/games/move-or-shoot/puzzles"
CAPTURES = GAMES["move-or-shoot"].puzzles.in_chapter("capture")


def solve(device, puzzle, *helps):
    with device.screen(f"{LIST}/{puzzle.key}") as screen:
        for kind in helps:
            screen.tap(kind)
        (move,) = puzzle.choices
        return screen.act(move.type, **move.values)["view"]["lesson"]["puzzle"]


def stars_on_the_list(device, puzzle):
    tile = rf'<a href="{LIST}/{puzzle.key}".*?data-stars="(\d)"'
    return int(re.search(tile, device.get(LIST).text, re.S)[1])


def test_the_best_stars_are_kept_for_the_device_that_won_them(server, guest):
    puzzle = CAPTURES[0]
    for helps, best in ((["reveal"], 1), ([], 3), (["coach"], 3)):
        assert solve(guest, puzzle, *helps)["best"] == stars_on_the_list(guest, puzzle) == best
    assert stars_on_the_list(server.stranger(), puzzle) == 0


def test_stars_go_to_whoever_opened_the_puzzle_though_another_is_picked_meanwhile(guest):
    puzzle = CAPTURES[0]
    guest.go("/players", name="Leo")
    with guest.screen(f"{LIST}/{puzzle.key}") as screen:
        guest.go("/players", name="Maya")
        screen.act(puzzle.choices[0].type, **puzzle.choices[0].values)
    assert stars_on_the_list(guest, puzzle) == 0
    guest.go("/players", name="Leo")
    assert stars_on_the_list(guest, puzzle) == 3


def test_every_link_and_picture_of_the_list_is_there(guest, game):
    here = f"/games/{game.name}/puzzles"
    assert f'href="{here}"' in guest.get(f"/games/{game.name}").text
    paths = set(re.findall(rf'"({here}/[^"]+)"', guest.get(here).text))
    assert len(paths) == 2 * len(game.puzzles.puzzles) + 1
    assert {guest.get(path).status_code for path in sorted(paths)[::9] if "today" not in path} == {
        200
    }


def test_everybody_gets_the_same_puzzle_today(server, game):
    here, before = f"/games/{game.name}/puzzles", date.today()
    led_to = {server.stranger().get(f"{here}/today").headers["location"] for _ in range(3)}
    assert led_to <= {
        f"{here}/{game.puzzles.of_the_day(day).key}" for day in (before, date.today())
    }


def test_a_turn_of_practice_is_solved_on_another_device(server, guest):
    path = guest.go("/games/carpetball/practice")
    assert "/puzzles/sent/" not in guest.get(f"{path}/puzzle").text
    with guest.screen(path) as screen:
        screen.act("throw", speed=4.5, by_hand=True)
    link = re.search(
        r'href="(/games/carpetball/puzzles/sent/[\w-]+)"', guest.get(f"{path}/puzzle").text
    )[1]
    friend = server.stranger()
    assert friend.get(link).status_code == 200
    with friend.screen(link) as screen:
        assert screen.view["lesson"]["text"].startswith("Knock")
        assert screen.act("reveal")["choice"]["type"] == "throw"


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [
        ("capture-000000", 404, "service.no-such-puzzle"),
        ("sent/eNqrVipOLYkvLVCyUoiu", 400, "service.puzzle-link-damaged"),
        ("sent/" + "A" * 3000, 400, "service.puzzle-link-too-long"),
    ],
    ids=["unknown", "damaged", "long"],
)
def test_a_bad_address_is_explained_on_its_page_and_its_socket(guest, path, status, code):
    assert refusal_in(guest.get(f"{LIST}/{path}"))[:2] == (status, code)
    with guest.screen(f"{LIST}/{path}") as screen:
        assert (screen.greeting["type"], screen.greeting["code"]) == ("closed", code)


def test_only_practice_can_be_sent(guest):
    path = guest.new_match("carpetball", opponent="friend", start="A")
    assert guest.get(f"{path}/puzzle").status_code == 404
