"""Takes every screen at three sizes, light and dark, as one sheet for each walk, size and scheme.

Run `screens.py FOLDER [WALK...]` after scripts/test, with .venv's Python. The walks are those of
tests/browser/screens.py.
"""

import io
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from chromium import LAUNCH_FLAGS, find_chromium
from environment import ROOT
from PIL import Image
from playwright.sync_api import Page, sync_playwright

sys.path.insert(0, str(ROOT))
from tests.browser.layout import at_each_size
from tests.browser.screens import WALKS, Tour, server_for_screens
from tests.browser.table_page import ASSISTED, DESKTOP, SKIP_ANIMATION, TablePage

SHEET_WIDTH = 2300
GAP = 8


def picture_of(page: Page, scheme: str) -> Image.Image:
    page.emulate_media(color_scheme=scheme)
    return Image.open(io.BytesIO(page.screenshot()))


def sheet_of(pictures: list[Image.Image]) -> Image.Image:
    width, height = (side + GAP for side in pictures[0].size)
    columns = SHEET_WIDTH // width
    sheet = Image.new("RGB", (columns * width, -(-len(pictures) // columns) * height), "grey")
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index % columns * width, index // columns * height))
    return sheet


folder, wanted = Path(sys.argv[1]), sys.argv[2:]
if unknown := set(wanted) - {walk.__name__ for walk in WALKS}:
    sys.exit(f"{min(unknown)} is none of {', '.join(walk.__name__ for walk in WALKS)}.")
folder.mkdir(parents=True, exist_ok=True)
with (
    tempfile.TemporaryDirectory() as scratch,
    server_for_screens(Path(scratch)) as server,
    sync_playwright() as playwright,
):
    browser = playwright.chromium.launch(executable_path=find_chromium(), args=LAUNCH_FLAGS)
    for walk in (each for each in WALKS if each.__name__ in wanted or not wanted):
        page, sheets = browser.new_page(**DESKTOP, reduced_motion="reduce"), defaultdict(list)
        page.add_init_script(SKIP_ANIMATION)
        page.add_init_script(ASSISTED)
        for _ in walk(Tour(server, TablePage(page, touch=False))):
            for size in at_each_size(page):
                for scheme in ("dark", "light"):
                    sheets[f"{walk.__name__}-{size}-{scheme}.png"].append(picture_of(page, scheme))
        for name, pictures in sheets.items():
            sheet_of(pictures).save(folder / name)
        page.close()
