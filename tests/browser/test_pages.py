"""The pages around the table, where a browser has a part to play."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from rumpus.games import GAMES
from tests.browser.layout import SIZES
from tests.browser.table_page import PHONE

SHOW_AGAIN = "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))"
LOADED_FACES = """async () => [...await document.fonts.ready]
    .filter((face) => face.status === "loaded").map((face) => face.family)"""
BYTES_OF_THE_LOOK = """performance.getEntriesByType("resource")
    .filter(({ name }) => /[.](css|svg|woff2)/.test(name))
    .reduce((sum, each) => sum + each.encodedBodySize, 0)"""
SEND = """async () => {
    const [form] = document.forms;
    const body = new URLSearchParams(new FormData(form));
    return (await fetch(form.action, { method: "POST", body })).url;
}"""


def test_each_play_is_in_view_on_any_screen_and_the_look_is_light(server, visit):
    player = server.stranger()
    for game in GAMES:
        player.new_match(game, opponent="friend")
    page = visit(server.url, PHONE, who=player).page
    for width, height in (*SIZES, (390, 664), (390, 844), (1366, 625)):
        page.set_viewport_size({"width": width, "height": height})
        for game in GAMES.values():
            play = page.get_by_role("link", name=f"Play {game.presentation.title}")
            expect(play).to_be_in_viewport(ratio=1)
    assert page.evaluate(LOADED_FACES) == ["Caprasimo", "Nunito", "Nunito"]
    assert 50_000 < page.evaluate(BYTES_OF_THE_LOOK) < 90_000


def test_history_tells_the_time_where_the_reader_is(server, visit):
    reader, began = server.stranger(), datetime.now(UTC)
    reader.new_match("carpetball", opponent="online")
    in_nepal = PHONE | {"timezone_id": "Asia/Kathmandu", "locale": "en-GB"}
    page = visit(f"{server.url}/matches", in_nepal, who=reader).page
    minutes = range((datetime.now(UTC) - began).seconds // 60 + 2)
    there = (began + timedelta(hours=5, minutes=45 + each) for each in minutes)
    clock = re.compile("|".join(f"{each:%H:%M}" for each in there))
    expect(page.get_by_role("heading", name="Carpetball")).to_contain_text(clock)


def test_going_back_makes_another_invitation_even_from_a_remembered_page(server, visit):
    url = f"{server.url}/games/carpetball/new?opponent=online"
    page = visit(url, PHONE, who=server.stranger()).page
    made = [page.evaluate(SEND), page.evaluate(SEND)]
    page.evaluate(SHOW_AGAIN)  # A browser under test remembers no pages.
    for _ in range(2):
        page.get_by_role("button", name="Make the invitation").click()
        page.wait_for_url("**/matches/*")
        made.append(page.url)
        page.go_back()
    assert (made[0] == made[1], len(set(made))) == (True, 3)


def test_somebody_who_is_typing_their_name_is_told_that_the_seat_has_gone(server, visit):
    path = server.stranger().new_match("carpetball", opponent="online")
    page = visit(server.url + path, PHONE, who=server.stranger()).page
    page.get_by_label("Your name").fill("Cy")
    server.stranger().go(f"{path}/accept", name="Bo")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Bo accepted")
    expect(page.get_by_role("link", name="Watch")).to_have_attribute("href", path)
