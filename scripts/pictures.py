"""Takes the README's pictures. Run it after scripts/test, with .venv's Python."""

import io
import sys
import tempfile
from pathlib import Path

from chromium import LAUNCH_FLAGS, find_chromium
from environment import ROOT
from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from rumpus.files.rules import usual_house
from rumpus.games import GAMES

sys.path.insert(0, str(ROOT))
from tests.browser.table_page import ASSISTED, SKIP_ANIMATION, TablePage, sign_in
from tests.running_server import RunningServer
from tests.stored_matches import planted

FRAME_MILLISECONDS = 80
HAND_CRANK = """{
    let [time, waiting] = [0, []];
    const born = new Map();
    window.takeOver = () => {
        time = performance.now();
        performance.now = () => time;
        window.requestAnimationFrame = (callback) => waiting.push(callback);
        window.setTimeout = () => 0;
    };
    window.crank = async (milliseconds) => {
        time += milliseconds;
        // Once to move and once to draw. No frame seems slow, so all are sharp.
        for (const _ of "12") {
            for (const callback of waiting.splice(0)) callback(0);
            await scheduler.yield();
        }
        for (const animation of document.getAnimations()) {
            born.set(animation, born.get(animation) ?? time);
            animation.pause();
            animation.currentTime = time - born.get(animation);
        }
        return document.getElementById("match").dataset.mode;
    };
}"""
"""Lets time pass only a frame at a time, however slowly the machine draws."""


def sit_down(browser: Browser, server: RunningServer, game: str, script: str, **device):
    page = browser.new_page(**device)
    page.set_default_timeout(120_000)
    for each in (script, ASSISTED, "localStorage['rumpus.has-shot'] = true"):
        page.add_init_script(each)
    sign_in(page.context, server, server.url)
    page.goto(planted(server, game, **usual_house(GAMES[game]).fields))
    table = TablePage(page, touch=False)
    table.wait_for_turn()
    page.locator("#notice").wait_for(state="hidden")
    return table


def take_still(browser: Browser, server: RunningServer, game: str, scheme: str) -> None:
    device = {"viewport": {"width": 960, "height": 600}, "color_scheme": scheme}
    table = sit_down(browser, server, game, SKIP_ANIMATION, **device)
    table.page.mouse.move(*table.point(0.9, 0.6))
    table.page.mouse.down()
    table.slide(*table.point(0.87, 0.78))
    table.page.wait_for_timeout(300)
    table.page.screenshot(path=ROOT / f"docs/{game}.jpg", quality=85)
    table.page.close()


def film_a_great_shot(browser: Browser, server: RunningServer) -> None:
    device = {"viewport": {"width": 340, "height": 600}}
    table = sit_down(browser, server, "carpetball", HAND_CRANK, **device)
    page = table.page
    frames = [page.screenshot()]
    page.evaluate("takeOver()")
    table.keys("t", "ArrowUp", "ArrowUp", "Space")
    page.evaluate("document.activeElement.blur()")
    table.expect_mode("showing")
    while page.locator("#gist").is_hidden():
        page.evaluate("(milliseconds) => crank(milliseconds)", FRAME_MILLISECONDS)
        frames.append(page.screenshot())
    first, *rest = (Image.open(io.BytesIO(frame)) for frame in frames)
    durations = [900, *[FRAME_MILLISECONDS] * (len(rest) - 1), 1200]
    path = ROOT / "docs/great-shot.webp"
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, quality=75)


with (
    tempfile.TemporaryDirectory() as folder,
    RunningServer(Path(folder, "data")) as server,
    sync_playwright() as playwright,
):
    browser = playwright.chromium.launch(executable_path=find_chromium(), args=LAUNCH_FLAGS)
    take_still(browser, server, "carpetball", "light")
    take_still(browser, server, "move-or-shoot", "dark")
    film_a_great_shot(browser, server)
