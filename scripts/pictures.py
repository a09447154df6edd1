"""Takes the README's picture of each game. Run it after scripts/test, with .venv's Python."""

import sys
import tempfile
from pathlib import Path

from chromium import LAUNCH_FLAGS, find_chromium
from environment import ROOT
from playwright.sync_api import sync_playwright

from rumpus.files.rules import usual_house
from rumpus.games import GAMES

sys.path.insert(0, str(ROOT))
from tests.browser.table_page import ASSISTED, SKIP_ANIMATION, TablePage, sign_in
from tests.running_server import RunningServer
from tests.stored_matches import planted

SHOTS = {
    "carpetball": [(0, 105), (6, 95)],
    "move-or-shoot": [(14, 60), (-22, 70)],
}

with (
    tempfile.TemporaryDirectory() as folder,
    RunningServer(Path(folder, "data")) as server,
    sync_playwright() as playwright,
):
    browser = playwright.chromium.launch(executable_path=find_chromium(), args=LAUNCH_FLAGS)
    for game, shots in SHOTS.items():
        page = browser.new_page(viewport={"width": 820, "height": 600}, reduced_motion="reduce")
        page.set_default_timeout(120_000)
        page.add_init_script(SKIP_ANIMATION)
        page.add_init_script(ASSISTED)
        sign_in(page.context, server, server.url)
        page.goto(planted(server, game, **usual_house(GAMES[game]).fields))
        table = TablePage(page, touch=False)
        table.wait_for_turn()
        for shot in shots:
            table.shoot(*shot)
        table.pull(-12, 110)
        page.wait_for_timeout(1000)
        page.screenshot(path=ROOT / f"docs/{game}.jpg", quality=85)
