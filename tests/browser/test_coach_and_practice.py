import re

import pytest
from playwright.sync_api import expect

import rumpus
from rumpus.games import open_record
from tests.browser.table_page import DESKTOP, PHONE
from tests.stored_matches import record_at


@pytest.fixture(params=[DESKTOP, PHONE], ids=["mouse", "touch"])
def practise(request, server, visit):
    def at(title):
        table = visit(server.url, request.param)
        table.pick(title.lower().replace(" ", "-"), "Practise")
        table.wait_for_turn()
        return table

    return at


def test_the_coachs_shot_can_be_played_with_one_tap(server, sit_down, game):
    rules = {each.name: min(each.values) for each in game.presentation.settings}
    table = sit_down(game.name, PHONE, rules=rules)
    advice = rumpus.advise(open_record(record_at(server, table.page.url)))
    table.tap_button("Coach")
    expect(table.page.locator("#advice")).to_contain_text(str(advice))
    table.tap_button("Play it")
    table.wait_for_turn(0)
    expect(table.page.locator("#advice")).to_be_hidden()
    assert table.inputs[0] == advice.choice.values


def test_a_pull_to_the_coachs_mark_has_its_speed_and_starts_from_its_place(server, sit_down):
    table = sit_down("carpetball", DESKTOP)
    advised = rumpus.advise(open_record(record_at(server, table.page.url))).choice.values
    table.tap_button("Coach")
    mark = table.page.locator("#gauge output")
    expect(mark).to_be_visible()
    table.shoot(0, 24 + int(mark.inner_text().rstrip("%")) / 100 * (220 - 24))
    played = table.inputs[0]
    assert (played["x"], played["y"]) == (advised["x"], advised["y"])
    assert played["speed"] == pytest.approx(advised["speed"], abs=0.1)


def test_a_throw_can_be_retried_or_followed_by_another(practise):
    table = practise("Carpetball")
    for button, throws in (("Retry", 0), ("Go again", 1)):
        table.pull(0, 40)
        table.lift()
        table.expect_mode("paused")
        table.tap_button(button)
        table.expect_mode("ready")
        expect(table.page.locator("#headline")).to_have_text("Red to throw")
        assert [each["type"] for each in table.actions].count("throw") == throws
    table.tap_button("Swap")
    expect(table.page.locator("#headline")).to_have_text("Blue to throw")


def test_a_peg_can_be_dragged_further_than_it_may_move(practise):
    table = practise("Move or Shoot")
    (x, y), (far_x, _) = (table.centre_of(f"Pick the small peg on {at}") for at in "ag")
    table.tap_button("Arrange")
    table.expect_mode("arranging")
    table.swipe((x, y), far_x - x - 20, -40)
    expect(table.page.locator("#match")).to_have_attribute("data-number", "1")
    table.page.wait_for_timeout(450)  # Any sooner would be a double tap.
    table.tap_button("Done")
    moved = table.page.get_by_role("button", name=re.compile("Pick the small peg on [efg]"))
    expect(moved).to_have_count(2)


def test_advice_goes_away_when_the_white_is_moved(sit_down):
    table = sit_down("carpetball", PHONE)
    table.tap_button("Coach")
    expect(table.page.get_by_role("button", name="Play it")).to_be_visible()
    table.keys("s")
    expect(table.page.locator("#advice")).to_be_hidden()
