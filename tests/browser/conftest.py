import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import LAUNCH_FLAGS, find_chromium
from tests.browser.table_page import (
    ASSISTED,
    CAMP_NAME,
    DESKTOP,
    SKIP_ANIMATION,
    SKIP_DRAWING,
    TablePage,
    sign_in,
)
from tests.running_server import PATIENCE, RunningServer
from tests.stored_matches import planted

expect.set_options(timeout=30_000)


def is_fault(message):
    """The browser itself reports a server that a test has killed, and a page's own 400 or 404,
    which for a replay includes its steps, and for a live page its results."""
    is_dead_server = message.text.startswith("WebSocket connection to") or "net::" in message.text
    own = message.page and re.escape(message.page.url.partition("#")[0]) + r"(/\d+)?"
    is_own_status = own and re.fullmatch(own, message.location["url"].partition("#")[0])
    is_refusal = message.location["url"].endswith("/changes") and "status of 400" in message.text
    return message.type == "error" and not (is_dead_server or is_own_status or is_refusal)


@pytest.fixture(scope="module")
def browser():
    # Not for the whole session: Playwright's event loop would be in other tests' way.
    with sync_playwright() as playwright:
        flags = [*LAUNCH_FLAGS, f"--host-resolver-rules=MAP {CAMP_NAME} 127.0.0.1"]
        yield playwright.chromium.launch(executable_path=find_chromium(), args=flags)


@pytest.fixture(scope="session")
def camp_server(tmp_path_factory):
    """One that answers to the camp's name."""
    with RunningServer(tmp_path_factory.mktemp("camp") / "data", options=["--lan"]) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens a page that skips animation and drawing, as the shared server's own device.
    Its players have picked the assisted way, unless it is to be as new.
    A script or console error on it fails the test, as does a request to another host."""
    contexts, errors = [], []

    def open_page(
        url,
        device=DESKTOP,
        reduced_motion="reduce",
        skip_animation=True,
        script="",
        who=server,
        draws=False,
        assisted=True,
    ):
        contexts.append(browser.new_context(**device, reduced_motion=reduced_motion))
        if who:
            sign_in(contexts[-1], who, url)
        if skip_animation:
            contexts[-1].add_init_script(SKIP_ANIMATION)
        if assisted:
            contexts[-1].add_init_script(ASSISTED)
        if not draws:
            contexts[-1].add_init_script(SKIP_DRAWING)
        contexts[-1].add_init_script(script)
        page, origin = contexts[-1].new_page(), urlsplit(url).netloc
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: is_fault(message) and errors.append(message.text))
        for event in ("request", "websocket"):
            page.on(event, lambda to: urlsplit(to.url).netloc == origin or errors.append(to.url))
        page.goto(url)
        return TablePage(page, touch=device.get("has_touch", False), server=server)

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def sit_down(server, visit):
    """At a new match between two friends, once Red may act."""

    def at(game, device, *overrides, script="", draws=False, **fields):
        table = visit(
            planted(server, game, *overrides, **fields), device, script=script, draws=draws
        )
        table.wait_for_turn()
        return table

    return at
