"""A board of one's own, from a finger on its drawing to a game on it."""

from playwright.sync_api import expect

from tests.browser.accessibility import faults_on
from tests.browser.table_page import SMALL_PHONE
from tests.stored_matches import record_at


def test_pegs_and_holes_are_dragged_into_place_and_played_with(server, visit):
    table = visit(f"{server.url}/games/move-or-shoot/houses/sheet/edit", SMALL_PHONE)
    page = table.page
    pegs, hole = (page.locator(f"[name='board.{each}']") for each in ("pegs#A", "holes.A"))

    def centre_of(space):
        page.wait_for_selector("[data-state=drawn]")
        return page.evaluate(
            """space => {
                const { anywhere } = JSON.parse(document.getElementById("tracks").textContent);
                const { x, y } = anywhere.find(({ word }) => word === space);
                const at = new DOMPoint(x, y).matrixTransform(plan.getScreenCTM());
                return [at.x, at.y];
            }""",
            space,
        )

    def drag(*spaces):
        table.press(*centre_of(spaces[0]))
        for space in spaces[1:]:  # The plan is drawn again under the finger.
            table.slide(*centre_of(space))
        table.lift()

    page.get_by_label("Name", exact=True).fill("Dragged")
    expect(page.locator("#plan")).to_be_in_viewport(ratio=1)
    drag("a3", "b5", "c6")
    expect(pegs).to_have_value("small c6 g3, medium b3 f3, large c3 d3 e3")
    drag("d1", "b2", "a7")
    expect(hole).to_have_value("a2")
    table.tap(*centre_of("g3"))
    table.tap(*centre_of("g4"))
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("button", name="First player's small peg, g5")).to_be_focused()
    page.get_by_role("combobox", name="small peg").select_option("f5")
    page.get_by_role("textbox", name="Rows", exact=True).fill("3")
    expect(page.locator("#troubles [data-code$=zones-overlap]")).to_be_in_viewport()
    page.get_by_role("textbox", name="Rows", exact=True).fill("14")
    table.tap_button("Rows: more")
    expect(page.get_by_role("button", name="Second player's hole, d15")).to_be_visible()
    assert faults_on(page) == []

    table.tap_button("Save")
    table.tap_on(page.get_by_role("link", name="Play the computer"))
    table.tap_button("Start")
    table.wait_for_turn()
    board = record_at(server, page.url.removeprefix(server.url))["board"]
    small = {peg["home"] for peg in board["pegs"].values() if peg["size"] == "small"}
    assert (board["holes"], small) == ({"A": "a2", "B": "d15"}, {"c6", "f5", "a13", "g13"})


def test_leaving_with_changes_that_are_not_saved_asks_first(server, visit):
    page, asked = visit(f"{server.url}/games/carpetball/houses/sheet/edit").page, []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    for name in ("", "Our porch"):
        page.get_by_label("Name", exact=True).click()
        page.keyboard.type(name)
        page.reload()
    assert asked == ["beforeunload"]
