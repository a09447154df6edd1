from playwright.sync_api import expect

from tests.browser.table_page import PHONE


def press(table, name):
    table.page.wait_for_timeout(450)  # Any sooner might be a double tap.
    table.tap_button(name)


def test_a_puzzle_is_retried_mid_roll_and_solved_with_a_hint_and_its_stars_are_kept(server, visit):
    address = f"{server.url}/games/carpetball/puzzles"
    table = visit(address, PHONE, "no-preference", skip_animation=False, who=server.stranger())
    page = table.page
    table.tap_on(page.get_by_role("link", name="Play start here"))
    table.wait_for_turn()
    first = page.url

    table.stop_the_clock()
    table.pull(0, 30)
    table.lift()
    table.expect_mode("showing")
    press(table, "Retry")
    table.start_the_clock()
    table.wait_for_turn(2)

    press(table, "Hint")
    expect(page.locator("#advice")).to_contain_text("of the yellow box")
    press(table, "Show me")
    press(table, "Play it")
    expect(page.locator("#task")).to_contain_text("Well done!")
    press(table, "Next")
    expect(page.locator("#headline")).to_have_text("A clear way 2")
    assert page.url != first

    page.goto(first)
    expect(page.get_by_role("img", name="Your best: 1 star")).to_be_visible()
    table.tap_on(page.get_by_role("link", name="All puzzles"))
    expect(page.get_by_role("link", name="A clear way 1 1 star")).to_be_visible()
