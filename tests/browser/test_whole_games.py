import re

import pytest
from playwright.sync_api import expect

from rumpus.games import open_record
from tests.browser.table_page import DESKTOP, PHONE
from tests.running_server import RunningServer
from tests.stored_matches import record_at

on_both_devices = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])


def check_winners_screen_and_rematch(table, server):
    page, finished_at = table.page, table.page.url
    record = record_at(server, finished_at)
    winner = record["names"][open_record(record).winner]
    expect(page.get_by_role("dialog", name=f"{winner} wins!")).to_be_visible()
    table.tap_button("Rematch")
    page.wait_for_url(lambda url: url != finished_at)
    table.expect_mode("ready")


@on_both_devices
def test_carpetball_against_the_computer_from_the_home_page_to_a_rematch(server, visit, device):
    table = visit(server.url, device)
    table.pick("carpetball", "Play the computer")
    table.tap_on(table.page.get_by_role("radio", name="Strong"))
    table.tap_button("Toss a coin")
    table.wait_for_turn()
    expect(table.page.locator("#score-player-B")).to_contain_text("strong")
    expect(table.page.locator("#feed")).to_contain_text("wins the coin toss")
    for _ in range(100):
        table.shoot(0, 110)
        if table.is_over:
            break
    expect(table.page.locator("#feed")).to_contain_text(
        re.compile(r"one final throw to tie\. rule 4")
    )
    check_winners_screen_and_rematch(table, server)


@on_both_devices
def test_move_or_shoot_against_the_computer_from_the_home_page_to_a_rematch(server, visit, device):
    table = visit(server.url, device)
    page = table.page
    table.pick("move-or-shoot", "Play the computer")
    table.tap_on(page.get_by_role("radio", name="1", exact=True))
    table.tap_button("Start")
    table.wait_for_turn()
    expect(page.locator("#stage-banner")).to_have_text("Opening flicks")
    for _ in range(200):
        if page.locator("#tricks").is_visible():
            table.shoot(0, 90)
        else:
            table.move_any_peg()
        if table.is_over:
            break
    check_winners_screen_and_rematch(table, server)


def test_a_game_can_be_played_by_keyboard_alone(server, visit, game):
    table = visit(server.url)
    page = table.page
    table.tab_to(game.presentation.title)
    table.keys("Enter")
    page.wait_for_url(f"**/{game.name}")
    table.tab_to("Play the computer")
    table.keys("Enter")
    page.wait_for_url("**/new*")
    if game.presentation.settings:
        table.tab_to("^3")
        table.keys("ArrowLeft")
    table.tab_to("Start|Toss a coin")
    table.keys("Enter")
    table.wait_for_turn()
    for turn in range(200):
        before = table.number
        if page.locator("#tricks").is_hidden() or (
            turn > 0 and page.locator(".hotspot").count() and turn % 5 == 1
        ):
            table.tab_to("Pick the")
            if page.get_by_role("button", name=re.compile("Put it on|Capture ")).count() == 0:
                table.keys("Enter")
            table.tab_to("Put it on|Capture ")
            table.keys("Enter")
        else:
            table.keys("a", "t", "ArrowUp", "Shift+ArrowLeft")
            expect(page.locator("#aim-readout")).to_contain_text("power 55%")
            table.keys("Space")
        table.wait_for_turn(before)
        if table.is_over:
            break
    finished_at = page.url
    table.keys("Space")
    table.tab_to("Rematch")
    table.keys("Enter")
    page.wait_for_url(lambda url: url != finished_at)
    table.expect_mode("ready")


def test_two_friends_play_for_the_start_and_finish_a_game_at_one_screen(server, visit):
    table = visit(server.url)
    table.pick("carpetball", "Play a friend")
    table.page.get_by_label("Second player").fill("<b>Bo</b>")
    table.tap_button("Rock")
    expect(table.page.get_by_role("heading", name="Now <b>Bo</b> picks")).to_be_visible()
    table.tap_button("Paper")
    table.wait_for_turn()
    expect(table.page.locator("#headline")).to_have_text("<b>Bo</b> to throw")
    # Each side sweeps its aim across the far end, so that no stray ball is safe for long.
    for turn in range(400):
        table.shoot([0, 30, -30, 60, -60, 15, -15, 45, -45, 80, -80][turn // 2 % 11], 130)
        if table.is_over:
            break
    check_winners_screen_and_rematch(table, server)


def test_a_game_resumes_after_a_reload_and_after_the_server_is_killed(game, visit, tmp_path):
    with RunningServer(tmp_path / "data") as server:
        table = visit(server.url + server.new_match(game.name, opponent="friend"), who=server)
        page = table.page
        table.wait_for_turn()
        table.shoot(0, 70)
        table.shoot(0, 60)
        before = table.words()

        page.reload()
        table.wait_for_turn()
        assert (table.number, table.words()) == (2, before)

        server.kill()
        expect(page.locator("#notice")).to_contain_text("Looking for Rumpus")
        server.start()
        table.wait_for_turn()
        assert (table.number, table.words()) == (2, before)

        table.shoot(0, 50)
        later = table.words()
        page.goto(server.url)
        page.get_by_role("region", name="Carry on").get_by_role("link").click()
        table.wait_for_turn()
        assert (table.number, table.words()) == (3, later)
