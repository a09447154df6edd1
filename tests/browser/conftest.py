import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import LAUNCH_FLAGS, find_chromium
from tests.browser.table_page import DESKTOP, SKIP_ANIMATION, TablePage
from tests.running_server import PATIENCE

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    # Not for the whole session: Playwright's event loop would be in other tests' way.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=LAUNCH_FLAGS)


@pytest.fixture
def visit(browser):
    """Opens a page that skips animation. A script error on it fails the test."""
    contexts, errors = [], []

    def open_page(url, device=DESKTOP, reduced_motion="reduce", skip_animation=True):
        contexts.append(browser.new_context(**device, reduced_motion=reduced_motion))
        if skip_animation:
            contexts[-1].add_init_script(SKIP_ANIMATION)
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(url)
        return TablePage(page, touch=device.get("has_touch", False))

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
