"""From a new phone to a rival beaten, a game reviewed and a puzzle solved, all by touch."""

import re

from playwright.sync_api import expect
from typer.testing import CliRunner

from rumpus.cli import app
from tests.browser.table_page import PHONE
from tests.running_server import RunningServer, patched


def follow(table, name):
    table.tap_on(table.page.get_by_role("link", name=name).first)


def ask_the_way(table, *buttons):
    for name in (*buttons, "Play it"):
        table.page.wait_for_timeout(450)  # Any sooner might be a double tap.
        table.tap_button(name)


def check_all_is_there(table, server, review):
    page = table.page
    page.goto(server.url)
    follow(table, "Play Carpetball")
    expect(page.get_by_role("button", name="Pip the duckling")).to_have_accessible_name(
        re.compile("[123] stars?$")
    )
    expect(page.get_by_role("button", name="Play Tuck")).to_be_visible()
    expect(page.get_by_role("button", name="Hopper the frog")).to_be_disabled()
    follow(table, "Puzzles")
    expect(page.get_by_role("link", name="A clear way 1 1 star")).to_be_visible()
    for name in ("Camp office", "History", "Review"):
        follow(table, name)
    expect(page.locator("#graph-words")).to_have_text(review)


def test_it_is_all_there_after_a_restart_and_after_a_restore(visit, tmp_path):
    def run(command):
        line = [command, str(tmp_path / "backup"), "--data-dir", str(server.data_dir)]
        assert CliRunner().invoke(app, line).exit_code == 0

    command = patched("the('rumpus.core.match').fresh_seed = lambda: 1")
    with RunningServer(tmp_path / "data", command) as server:
        table = visit(server.url, PHONE, who=None, assisted=False)
        page = table.page
        follow(table, "Play Carpetball")
        table.tap_button("Play Pip")
        table.wait_for_turn()
        table.fling_at(-5, 3.5, (0.6, 0.8))
        table.wait_for_turn(0)
        while not table.is_over:
            before = table.number
            ask_the_way(table, "Coach")
            table.wait_for_turn(before)
        expect(page.get_by_role("dialog", name="Red wins!")).to_contain_text("Meet Tuck")

        follow(table, "Review")
        expect(page.locator("#graph-words")).to_contain_text("It ended at 100%")
        review = page.locator("#graph-words").text_content()

        follow(table, "Home")
        table.pick("carpetball", "Puzzles")
        follow(table, "Play start here")
        table.wait_for_turn()
        ask_the_way(table, "Hint", "Show me")
        expect(page.locator("#task")).to_contain_text("Well done!")

        run("backup")
        server.kill()
        server.start()
        check_all_is_there(table, server, review)

        server.kill()
        server.data_dir = tmp_path / "another computer"
        run("restore")
        server.start()
        check_all_is_there(table, server, review)
