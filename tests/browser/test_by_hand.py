import pytest
from playwright.sync_api import expect

from tests.browser.table_page import DESKTOP, PHONE
from tests.games.move_or_shoot.pinned_board import PINNED
from tests.stored_matches import planted

DEVICES = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
OWN_END = (0.5, 0.8)


@pytest.fixture
def newcomer(server, visit):
    """At a device that has picked no way yet."""

    def at(game, device, **fields):
        table = visit(planted(server, game, **fields), device, assisted=False)
        table.wait_for_turn()
        return table

    return at


def test_a_swipe_is_the_same_shot_by_mouse_on_a_desktop_as_by_finger_on_a_phone(newcomer, game):
    shots = []
    for device in (DESKTOP, PHONE):
        table = newcomer(game.name, device)
        table.fling_at(-10, 2.4, OWN_END)
        table.wait_for_turn(0)
        expect(table.page.locator("#last-swipe")).to_contain_text("power 40%")
        shots += table.inputs
    assert -12 < shots[0]["aim"] < -2
    assert shots[0] == pytest.approx(shots[1], rel=0.02)


@DEVICES
def test_a_swipe_that_stops_is_no_shot_and_one_may_leave_the_window(newcomer, device):
    table = newcomer("carpetball", device)
    table.fling_at(0, 3, pause=0.3)
    expect(table.page.locator("#notice")).to_contain_text("let go while you are still moving")
    table.fling_at(180, 3)
    expect(table.page.locator("#notice")).to_contain_text("toward the far end")
    assert table.actions == []
    table.fling(table.point(0.5, 0.2), 0, -400)
    table.wait_for_turn(0)


@DEVICES
def test_the_ball_is_placed_and_a_trick_is_set_before_a_swipe(newcomer, device):
    table = newcomer("carpetball", device)
    table.tap(*table.point(0.38, 0.78))
    table.fling(table.point(0.38, 0.78), table.point(0.5, 0)[0] - table.point(0.25, 0)[0], 0)
    table.page.get_by_text("Tricks", exact=True).click()
    table.page.locator("[name=loft]").fill("10")
    table.fling_at(0, 2, (0.63, 0.78))
    table.wait_for_turn(0)
    (shot,) = table.inputs
    assert 0.03 < shot["x"] != pytest.approx(0.152, abs=0.001)
    assert shot["loft"] == 10


@DEVICES
def test_a_peg_that_is_dragged_moves_and_one_that_is_flung_costs_no_turn(newcomer, device):
    table = newcomer("move-or-shoot", device, **PINNED)
    peg = table.centre_of("Pick the small peg on a3")
    table.fling(peg, 0, -90, seconds=0.1)
    expect(table.page.locator("#notice")).to_contain_text("swipe from the ball")
    x, y = table.centre_of("Put it on a6")
    assert table.actions == []
    table.fling(peg, x - peg[0], y - peg[1], pause=0.3)
    table.wait_for_turn(0)
    assert table.actions == [{"type": "move", "by": "A", "peg": "A1", "to": "a6"}]


def test_a_newcomer_has_to_repeat_a_swipe_backwards(newcomer):
    table = newcomer("move-or-shoot", PHONE)
    table.fling_at(180, 1, (0.5, 0.1))
    expect(table.page.locator("#notice")).to_contain_text("really shoot backwards")
    table.fling_at(180, 1, (0.5, 0.1))
    table.wait_for_turn(0)
    assert [abs(each["aim"]) > 170 for each in table.inputs] == [True]


def test_a_swipe_puts_the_keyboards_aim_away_and_escape_cancels_it(newcomer):
    table = newcomer("carpetball", DESKTOP)
    table.keys("t")
    expect(table.page.locator("#gauge")).to_be_visible()
    table.press(*table.point(*OWN_END))
    table.slide(*table.point(0.5, 0.6))
    expect(table.page.locator("#gauge")).to_be_hidden()
    table.keys("Escape")
    table.slide(*table.point(0.5, 0.2))
    table.lift()
    table.fling_at(0, 1.2)
    table.wait_for_turn(0)
    expect(table.page.locator("#last-swipe")).to_contain_text("power 20%")
    assert len(table.actions) == 1


def test_two_players_at_one_screen_each_keep_their_own_way(newcomer):
    table = newcomer("carpetball", PHONE)
    table.tap_button("By hand")
    table.shoot(0, 30)
    expect(table.page.get_by_role("button", name="By hand")).to_be_visible()
    table.fling_at(0, 1)
    table.wait_for_turn(1)
    table.page.reload()
    expect(table.page.get_by_role("button", name="Assisted")).to_be_visible()
    expect(table.page.locator("#hint")).to_contain_text("Pull back")


def test_two_players_on_one_phone_each_keep_their_own_way(server, visit):
    device, address = server.stranger(), f"{server.url}/games/carpetball/puzzles/today"
    device.go("/players", name="Leo")
    table = visit(address, PHONE, who=device, assisted=False)
    table.wait_for_turn()
    table.page.locator("#way").tap()
    for name, way in (("Maya", "hand"), ("Leo", "assisted")):
        device.go("/players", name=name)
        table.page.goto(address)
        table.wait_for_turn()
        expect(table.page.locator("#match")).to_have_attribute("data-way", way)
