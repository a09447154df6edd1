"""Takes every screen at three sizes, light and dark, as one sheet for each.

Run `screens.py FOLDER [playing|camp]` after scripts/test, with .venv's Python.
"""

import io
import sys
import tempfile
from itertools import chain
from pathlib import Path

from chromium import LAUNCH_FLAGS, find_chromium
from environment import ROOT
from PIL import Image
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(ROOT))
from tests.browser.table_page import SKIP_ANIMATION, TablePage, sign_in
from tests.running_event import FORTY, RunningEvent
from tests.running_server import RunningServer

SIZES = {(360, 740): 6, (740, 360): 3, (1440, 900): 4}
"""With the number of columns on the sheet."""
GAP = 8


def playing(server: RunningServer, table: TablePage):
    """Yields once each screen is on show."""
    page = table.page

    def open_table(path):
        page.goto(server.url + path)
        page.wait_for_selector("#match[data-number]")

    for game, start in (("carpetball", "A"), ("move-or-shoot", "coin")):
        path = server.new_match(game, name_a="Maximiliana Featherstone", start=start)
        open_table(path)
        table.shoot(0, 75)
        table.pull(-12, 85)
        yield
        table.keys("Escape")
        table.lift()
        table.tap_button("Look from above")
        page.get_by_text("Tricks", exact=True).click()
        yield
        table.tap_button("Look from above")
        table.tap_button("How to play")
        if game == "carpetball":
            yield
        table.tap_button("Give up this game")
        if game == "carpetball":
            yield
        table.tap_button("Give up")
        table.expect_mode("over")
        if game == "move-or-shoot":
            yield
        yield open_table(f"{path}/replay#2")
        yield open_table(f"/games/{game}/lesson#3")
        open_table(server.post(f"/games/{game}/practice").headers["location"])
        table.tap_button("Coach")
        yield page.wait_for_selector("#take-advice")
    others = "", "matches", "games/carpetball/new", "games/move-or-shoot/rules", "nowhere"
    for path in (*others, "games/move-or-shoot/new?opponent=friend"):
        yield page.goto(f"{server.url}/{path}")
    yield from across_devices(server, table)


def across_devices(server: RunningServer, table: TablePage):
    page, friend = table.page, server.stranger()
    yield page.goto(f"{server.url}/join?code=1")
    yield page.goto(server.url + server.new_match("carpetball", opponent="online"))
    path = friend.new_match("carpetball", opponent="online", name_a="Al", start="A")
    yield page.goto(server.url + path)
    table.tap_button("Accept and play")
    with friend.screen(path) as screen:
        screen.act("throw", speed=3)
        screen.send("ask_take_back")
        yield page.get_by_role("button", name="Allow it").wait_for()


def camp(server: RunningServer, table: TablePage):
    page = table.page

    def open_table(game, **form):
        names = {"name_a": "Maximiliana Featherstone", "name_b": "Bo", "start": "A"}
        page.goto(server.url + server.new_match(game, **{"opponent": "real", **names, **form}))
        page.wait_for_selector("#match[data-number]")

    def tap(*names):
        for name in names:
            table.tap_button(name)
            page.wait_for_selector("#match[data-waiting='0']")

    open_table("carpetball")
    yield tap("Bo's ball 2", "Ball off", "Bo's ball 3", "Done", "Featherstone's ball 1")
    yield tap("Overrule")
    tap("Cancel", "Does that count?")
    page.get_by_text("It was nearly the end").click()
    yield page.get_by_text("Both last balls went at once").click()
    open_table("move-or-shoot")
    yield tap("Goal for Bo")
    yield tap("Every shot and move", "on b8")
    open_table("carpetball", opponent="friend", house="free-for-all")
    yield table.tap_button("Next shape")
    yield open_table("move-or-shoot", opponent="friend", house="young-players")
    houses = "carpetball/houses", "move-or-shoot/houses/young-players"
    for path in (*houses, "carpetball/houses/sheet/edit", "carpetball/new?opponent=real"):
        yield page.goto(f"{server.url}/games/{path}")

    sign_in(page.context, server.host(), server.url)
    page.goto(f"{server.url}/games/carpetball/tournament")
    page.get_by_label("Who is playing?").fill("\n".join(FORTY))
    table.tap_button("Check the names")
    yield page.wait_for_selector("#answer")
    yield page.get_by_role("button", name="Start the").scroll_into_view_if_needed()
    event = RunningEvent(server, FORTY, "double 1")
    event.play(30)
    for path in ("", "#sheet-1", "/board", "/organise", "/games/1"):
        yield page.goto(server.url + event.path + path)
    league = RunningEvent(server, FORTY[:7], "round-robin 3")
    league.play(20)
    for path in (f"{league.path}/board", f"{league.path}/print", "/people", "/events", "/"):
        yield page.goto(server.url + path)


def sheet_of(pictures: list[Image.Image], columns: int) -> Image.Image:
    width, height = (side + GAP for side in pictures[0].size)
    sheet = Image.new("RGB", (columns * width, -(-len(pictures) // columns) * height), "grey")
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index % columns * width, index // columns * height))
    return sheet


parts = [part for part in (playing, camp) if sys.argv[2:] in ([], [part.__name__])]
with (
    tempfile.TemporaryDirectory() as folder,
    RunningServer(Path(folder, "data"), options=["--lan"]) as server,
    sync_playwright() as playwright,
):
    browser = playwright.chromium.launch(executable_path=find_chromium(), args=LAUNCH_FLAGS)
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    for (width, height), columns in SIZES.items():
        page = browser.new_page(
            viewport={"width": width, "height": height}, reduced_motion="reduce"
        )
        page.add_init_script(SKIP_ANIMATION)
        sign_in(page.context, server, server.url)
        pictures = {"light": [], "dark": []}
        table = TablePage(page, touch=False)
        for _ in chain.from_iterable(part(server, table) for part in parts):
            for scheme, taken in pictures.items():
                page.emulate_media(color_scheme=scheme)
                taken.append(Image.open(io.BytesIO(page.screenshot())))
        for scheme, taken in pictures.items():
            sheet_of(taken, columns).save(Path(sys.argv[1], f"{width}x{height}-{scheme}.png"))
        page.close()
