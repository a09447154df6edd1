"""On Move or Shoot's board, a tap means what is drawn under it, and a pull is never a move."""

import pytest
from playwright.sync_api import expect

from rumpus.service.matches.kinds import PRACTICE
from tests.browser.table_page import DESKTOP, SMALL_PHONE

on_both_devices = pytest.mark.parametrize("device", [DESKTOP, SMALL_PHONE], ids=["mouse", "touch"])
IS_TURNED_ROUND = """() => {
    const [a, g] = ["a6", "g6"].map((space) => document.querySelector(`[aria-label$="${space}"]`));
    return a.offsetLeft > g.offsetLeft && Math.abs(a.offsetTop - g.offsetTop) < 2;
}"""


def played(table):
    return [action["type"] for action in table.actions if action["type"] != "override"]


def peg_on(table, space):
    return table.page.get_by_role("button", name=f"peg on {space}")


def number_on(table, space):
    """Where its number is drawn: a third of a space above its middle."""
    box = peg_on(table, space).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 0.15 * box["height"]


@on_both_devices
def test_a_tap_on_a_number_picks_its_peg_and_not_the_space_behind(sit_down, device):
    table = sit_down("move-or-shoot", device)
    table.tap_button("peg on f6")
    table.tap(*number_on(table, "e6"))
    expect(peg_on(table, "e6")).to_have_attribute("aria-pressed", "true")
    assert played(table) == []
    table.tap_button("peg on f6")
    table.tap_button("Put it on e7")
    table.wait_for_turn(0)
    assert table.actions[0]["to"] == "e7"


@on_both_devices
def test_a_pull_from_a_peg_or_from_a_green_space_is_a_flick(sit_down, device):
    table = sit_down("move-or-shoot", device, {"ball": "field", "place": [0, -0.2]})
    start = table.centre_of("peg on b6")
    table.tap(*start)
    back, aside = (table.centre_of(f"Put it on {space}") for space in ("b4", "a7"))
    for picked, (x, y) in ((None, start), ("b6", aside)):
        table.keys("Escape")
        if picked:
            peg_on(table, picked).press("Enter")
        before = table.number
        table.swipe((x, y), back[0] - x, back[1] - y)
        table.wait_for_turn(before)
        assert played(table) == ["shot"]
        table.page.get_by_role("button", name="Undo").press("Enter")
        table.wait_for_turn(before + 1)


def test_a_picked_peg_that_is_pulled_back_stays_and_a_drag_forward_moves_it(sit_down):
    table = sit_down("move-or-shoot", SMALL_PHONE)
    x, y = table.centre_of("peg on b6")
    table.tap(x, y)
    back, forward = (table.centre_of(space) for space in ("Put it on b4", "Put it on c7"))
    table.swipe((x, y), back[0] - x, back[1] - y)
    expect(table.page.locator("#notice")).to_contain_text("To move back, tap")
    table.keys("Escape")
    table.swipe((x, y), forward[0] - x, forward[1] - y)
    table.wait_for_turn(0)
    assert [each["to"] for each in table.actions] == ["c7"]


def test_in_a_lesson_a_pull_from_a_peg_flicks_and_the_coachs_peg_is_let_go(server, visit):
    table = visit(f"{server.url}/games/move-or-shoot/lesson", SMALL_PHONE)
    page, picked = table.page, table.page.locator(".hotspot[aria-pressed=true]")
    table.wait_for_turn()
    table.tap_button("Step 2")
    expect(page.locator("#headline")).to_have_text("Pass, assisted")
    table.swipe(table.centre_of("peg on b"), 0, 38)
    expect(page.locator("#feed")).to_contain_text("Red flicks")

    table.tap_button("Step 5")
    expect(page.locator("#headline")).to_have_text("Capture")
    for change_of_mind in ("closing", "pulling"):
        page.get_by_role("button", name="Show me").press("Enter")
        expect(picked).to_have_count(1)
        if change_of_mind == "closing":
            page.get_by_role("button", name="Show me").press("Enter")
        else:
            x, y = table.centre_of("peg on b")
            table.press(x, y)
            table.slide(x, y + 38)
        expect(picked).to_have_count(0)
        expect(page.locator("#advice")).to_be_hidden()
    table.lift()
    expect(page.locator("#task")).to_contain_text("Not quite. You flicked")


def test_on_the_smallest_phone_every_table_has_pegs_for_a_finger(server, visit, sit_down):
    tables = [sit_down("move-or-shoot", SMALL_PHONE, kind=kind) for kind in ("local", PRACTICE)]
    tables.append(visit(f"{server.url}/games/move-or-shoot/lesson", SMALL_PHONE))
    for table in tables:
        box = peg_on(table, "a").bounding_box()
        assert min(box["width"], box["height"]) >= 24
        table.tap(box["x"] - 6, box["y"] + box["height"] / 2)
        expect(peg_on(table, "a")).to_have_attribute("aria-pressed", "true")


def test_a_pull_toward_the_player_is_no_move_on_a_board_that_is_turned_round(sit_down):
    table = sit_down("move-or-shoot", DESKTOP)
    for _ in "12":
        table.use_tool("Turn the board")
    table.page.wait_for_function(IS_TURNED_ROUND)
    table.swipe(table.centre_of("peg on d6"), 0, 40)
    expect(table.page.locator("#notice")).to_contain_text("Pull back")
    assert played(table) == []
