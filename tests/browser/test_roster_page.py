"""The grid on the page that starts a tournament."""

import pytest
from playwright.sync_api import expect

from tests.browser.table_page import PHONE
from tests.running_tournament import stored_tournament
from tests.workbooks import Tab, xlsx

NEW = "/games/carpetball/tournament"


@pytest.fixture
def page(server, visit):
    return visit(server.url + NEW, PHONE, who=server.host()).page


def bring(page, data):
    file = {"name": "camp", "mimeType": "application/octet-stream", "buffer": data}
    page.get_by_label("Bring a spreadsheet").set_input_files(file)


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_names(page, *names):
    expect(page.locator("#people li:not(.out) bdi")).to_have_text(names)


def started(server, page):
    with page.expect_navigation():
        tap(page, "Start the tournament")
    return sorted(stored_tournament(server, page.url.partition("#")[0]).names.values())


def test_taps_pick_the_columns_and_the_rows_and_the_choice_is_remembered(server, page):
    headings = ["Payer", "Kin", "Called", "Sleeps in"]
    rows = [headings, *(["Ed Fox", f"{x}son", x, "Oak"] for x in ("Ola", "Per", "Rut", "Siv"))]
    bring(page, xlsx(Camp=Tab(rows, hidden=[5])))
    expect(page.get_by_text("Please check.")).to_be_visible()
    tap(page, "Headings in row 1")
    tap(page, "A child to a row")
    expect(page.locator("#preview")).to_have_attribute("aria-busy", "false")
    for picked in page.locator("#grid thead [aria-pressed=true]").all()[::-1]:
        picked.click()
    for name in ("Name in column C", "Name in column B", "Cabin in column D"):
        expect(page.locator("#preview")).to_have_attribute("aria-busy", "false")
        tap(page, name)
    expect_names(page, "Ola Olason", "Per Person", "Rut Rutson")
    page.get_by_role("button", name="Use row 5").dblclick(delay=150)
    tap(page, "Leave out Per Person")
    expect_names(page, "Ola Olason", "Rut Rutson", "Siv Sivson")
    expect(page.get_by_label("Put back Per Person")).to_have_text("Put back")
    page.locator("#people summary").first.click()
    page.locator("#people input").first.fill("Ola O.")  # Start does not wait for Enter.
    assert started(server, page) == ["Ola O.", "Rut Rutson", "Siv Sivson"]

    page.goto(server.url + NEW)
    bring(page, xlsx(Next=Tab([["Week 2"], headings, ["Jo Ng", "Wu", "Bo", "Elm"]])))
    expect(page.locator("#people summary")).to_have_text(["Bo Wu Elm"])


def test_wrong_letters_are_put_right_by_a_tap_and_taps_outlast_a_dropped_link(server, page):
    bring(page, "Josй\nInes\nUlf".encode("cp1251"))
    tap(page, "José")
    expect_names(page, "José", "Ines", "Ulf")
    page.context.set_offline(True)
    tap(page, "Leave out Ulf")
    page.get_by_label("Somebody else").fill("Vik, Una")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Waiting for the Wi-Fi")).to_be_visible()
    page.context.set_offline(False)
    assert started(server, page) == ["Ines", "José", "Una Vik"]
