from playwright.sync_api import expect

from tests.browser.accessibility import faults_on
from tests.browser.table_page import SMALL_PHONE
from tests.review.games import with_a_dribble


def test_from_the_result_to_a_turning_point_and_a_second_try_by_touch(server, visit):
    match = with_a_dribble(names={"A": "Zoë", "B": "Bo"})
    path = server.open_record(match.record).removesuffix("/replay")
    table = visit(server.url + path, SMALL_PHONE)
    page, root = table.page, table.page.locator("#match")
    table.tap_on(page.get_by_role("link", name="Review"))
    expect(page.locator("#finding")).to_contain_text("Zoë chose well in 1 of 2 plays")
    expect(page.locator("#graph-words")).to_contain_text("It ended at 100%")

    graph = page.locator("#graph").bounding_box()
    table.swipe((graph["x"] + 2, graph["y"] + 20), graph["width"] * 0.8, 0)
    expect(root).to_have_attribute("data-number", "4")
    table.tap_on(page.locator("#badges .bulb"))
    expect(root).to_have_attribute("data-number", "2")
    expect(page.locator("#finding")).to_contain_text("There was a better way")
    assert faults_on(page) == []

    with page.expect_response("**/replay/2"), page.expect_response("**/replay/3"):
        table.tap_button("Watch")
    expect(root).to_have_attribute("data-mode", "paused")
    expect(root).to_have_attribute("data-number", "2")

    table.tap_button("Try from here")
    expect(root).to_have_attribute("data-page", "practice")
    table.wait_for_turn()
    expect(page.locator("#headline")).to_have_text("Red to throw")
    assert table.actions == match.record["actions"][:2]
