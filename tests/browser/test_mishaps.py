"""Slips of the hand never fire a shot, scroll the page or leave the input stuck."""

from playwright.sync_api import expect

from tests.browser.table_page import DESKTOP, OPEN_GROUND, PHONE


def second_finger_on_the_table(table):
    table.pull(0, 90)
    x, y = table.point(*OPEN_GROUND)
    table.touch("touchStart", (x, y + 90), (x + 60, y + 200))
    table.lift()


def second_finger_beside_the_table(table):
    table.pull(0, 90)
    x, y = table.point(*OPEN_GROUND)
    table.touch("touchStart", (x, y + 90), table.point(0.1, 1.03))
    table.lift()


def drag_from_just_outside(table):
    table.swipe(table.point(0.3, -0.02), 0, 150)
    if table.fingers:
        table.swipe(table.point(0.2, 1.02), 0, -150)
    else:
        table.swipe(table.point(1.01, 0.1), -80, 150)


def drag_out_of_the_window(table):
    table.pull(0, 90)
    table.slide(table.point(*OPEN_GROUND)[0], table.page.viewport_size["height"] + 30)
    table.lift()


def back_swipe_from_the_edge(table):
    table.swipe((6, table.point(0, 0.5)[1]), 150, 60)


def back_swipe_that_the_browser_takes_over(table):
    table.pull(0, 90)
    table.touch("touchCancel")


def going_back_in_mid_pull(table):
    table.page.evaluate("history.pushState(null, '')")
    table.pull(0, 90)
    table.page.go_back()
    table.lift()


def double_tap(table):
    x, y = table.point(*OPEN_GROUND)
    for slip in (0, 12):
        table.swipe((x, y), 0, slip)


def escape(table):
    table.pull(0, 90)
    table.keys("Escape")
    table.lift()


ANY_POINTER = [drag_from_just_outside, drag_out_of_the_window, going_back_in_mid_pull, double_tap]
FINGERS = [
    second_finger_on_the_table,
    second_finger_beside_the_table,
    back_swipe_from_the_edge,
    back_swipe_that_the_browser_takes_over,
]
PAGE_MOVEMENT = """[
    scrollX, scrollY, visualViewport.scale, visualViewport.offsetTop, String(getSelection()),
]"""


def suffer(table, mishaps):
    """After each, a gentle shot has to be the only new action."""
    for count, mishap in enumerate(mishaps, start=1):
        mishap(table)
        expect(table.page.locator("#gauge"), mishap.__name__).to_be_hidden()
        assert table.page.evaluate(PAGE_MOVEMENT) == [0, 0, 1, 0, ""], mishap.__name__
        table.shoot(0, 40)
        assert len(table.actions) == count, mishap.__name__


def test_no_slip_of_a_finger_does_any_harm(sit_down, game):
    suffer(sit_down(game.name, PHONE), FINGERS + ANY_POINTER)


def test_no_slip_of_a_mouse_does_any_harm(sit_down, game):
    suffer(sit_down(game.name, DESKTOP), [*ANY_POINTER, escape])


def test_a_double_tap_on_undo_takes_back_one_shot(sit_down):
    table = sit_down("carpetball", DESKTOP)
    for _ in range(2):
        table.shoot(0, 30)
    table.page.get_by_role("button", name="Undo").dblclick(delay=120)
    table.wait_for_turn(2)
    table.shoot(0, 30)
    assert len(table.actions) == 2
