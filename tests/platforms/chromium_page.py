"""A Chromium of a test's own, which starts in whichever namespace the test is in."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from scripts.chromium import LAUNCH_FLAGS, find_chromium
from tests.browser.table_page import ASSISTED, DESKTOP, SKIP_ANIMATION, SKIP_DRAWING, TablePage
from tests.running_server import PATIENCE

expect.set_options(timeout=30_000)


@contextmanager
def chromium(*flags, device=DESKTOP):
    """Gives a function that opens a page in a new profile. A script's error fails the test."""
    errors = []
    with sync_playwright() as playwright:
        options = {"executable_path": find_chromium(), "args": [*LAUNCH_FLAGS, *flags]}
        browser = playwright.chromium.launch(**options)

        def new_page():
            context = browser.new_context(**device, ignore_https_errors=True)
            context.add_init_script(
                f"try {{ {SKIP_ANIMATION}; {ASSISTED} }} catch {{}} {SKIP_DRAWING}"
            )
            page = context.new_page()
            page.set_default_timeout(PATIENCE * 1000)
            page.on("pageerror", lambda error: errors.append(error))
            return TablePage(page, touch=device.get("has_touch", False))

        yield new_page
    assert errors == []


def play_the_computer(table, game="carpetball"):
    """From Home to the end of a game against `strong`, who thinks in a process of its own."""
    table.pick(game, "Play the computer")
    table.tap_on(table.page.get_by_role("radio", name="Strong"))
    if game == "move-or-shoot":
        table.tap_on(table.page.get_by_role("radio", name="1", exact=True))
    table.tap_button(re.compile("Toss a coin|^Start"))
    table.wait_for_turn()
    for _ in range(200):
        if table.is_over:
            break
        if table.page.locator("#tricks").is_visible():
            table.shoot(0, 100)
        else:
            table.move_any_peg()
    expect(table.page.get_by_role("dialog", name="wins!")).to_be_visible()
