"""A table says what is so, loses nothing unasked, and always has a way on."""

from playwright.sync_api import expect

from rumpus.service.matches.kinds import ONLINE, PRACTICE
from tests.browser.table_page import SMALL_PHONE
from tests.running_server import THINKS_FOR_EVER, RunningServer, patched
from tests.stored_matches import planted, record_at

LONG_NAMES = {"A": "W" * 40, "B": "Maximiliana Wolfeschlegelstein of Oak 12"}
TAP_THE_CARD_AND_THEN_A_TAG = """() => ["#take-advice", "#feed .chip"].map((part) => {
    const tap = new MouseEvent("click", { detail: 1, bubbles: true, cancelable: true });
    return [document.querySelector(part), tap];
}).map(([element, tap]) => element.dispatchEvent(tap))"""
WORDS_OUT_OF_SIGHT = """(element) => {
    const [box, range] = [element.getBoundingClientRect(), document.createRange()];
    range.selectNodeContents(element.lastChild);
    const words = range.getBoundingClientRect();
    const room = element.parentElement.getBoundingClientRect();
    return words.bottom > Math.min(box.bottom, room.bottom) + 3 || words.right > box.right + 1;
}"""


def delete(server, url):
    server.host().go(f"{url.removeprefix(server.url)}/delete")


def go_home(table, server):
    expect(table.page.locator("#notice")).to_contain_text("deleted")
    table.tap_on(table.page.locator("#notice").get_by_role("link"))
    expect(table.page).to_have_url(f"{server.url}/")


def test_a_deleted_games_table_and_replay_say_so_and_lead_home(server, visit):
    url = planted(server, "carpetball", {"winner": "A"})
    table, replay = visit(url, SMALL_PHONE), visit(f"{url}/replay", SMALL_PHONE)
    table.expect_mode("over")
    replay.expect_mode("paused")
    delete(server, url)
    replay.tap_button("One step on")
    go_home(replay, server)
    go_home(table, server)


def test_a_replay_whose_turn_was_undone_says_so_and_can_be_reloaded(server, visit):
    path = planted(server, "carpetball").removeprefix(server.url)
    with server.screen(path) as screen:
        screen.act("throw", speed=0.5)
        replay = visit(f"{server.url}{path}/replay", SMALL_PHONE)
        replay.expect_mode("paused")
        screen.act("undo")
    replay.tap_button("One step on")
    expect(replay.page.locator("#notice")).to_contain_text("undone")
    replay.tap_button("Reload")
    expect(replay.page.locator("#counter")).to_have_text("0 / 0")


def test_a_deleted_rematch_is_owned_up_to_and_another_can_be_started(server, visit):
    path, al, bo = server.online_match("carpetball", start="A")
    with al.screen(path) as a, bo.screen(path) as b:
        a.act("resign")
        b.receive()
        for screen in (a, b):
            screen.send("rematch")
        deleted = b.presence(wants_rematch=["A", "B"])["rematch"]
        table = visit(server.url + path, SMALL_PHONE, who=al)
        table.expect_mode("over")
        delete(server, f"/matches/{deleted}")
        table.tap_button("Go to the rematch")
        expect(table.page.locator("#rematch-news")).to_contain_text("deleted")
        b.send("rematch")
        expect(table.page.locator("#rematch-news")).to_contain_text("Bo wants")
        table.tap_on(table.page.locator("#offer-rematch"))
        table.page.wait_for_url(lambda url: path not in url)
        table.wait_for_turn()


def test_a_lost_picture_is_explained_until_it_is_back(sit_down):
    table = sit_down("carpetball", SMALL_PHONE)
    page = table.page
    page.evaluate("""{
        const context = document.querySelector("canvas").getContext("webgl2");
        window.picture = context.getExtension("WEBGL_lose_context");
        picture.loseContext();
    }""")
    expect(page.locator("#notice").get_by_role("button", name="Reload")).to_be_visible()
    table.swipe(table.point(0.5, 0.2), 0, 60)
    page.evaluate("picture.restoreContext()")
    expect(page.locator("#notice")).to_be_hidden()
    table.shoot(0, 40)
    assert table.number == 1


def test_a_rematch_that_the_computer_starts_has_no_result_yet(visit, tmp_path):
    with RunningServer(tmp_path / "data", patched(*THINKS_FOR_EVER)) as server:
        path = server.new_match("carpetball", level="beginner", start="A")
        table = visit(server.url + path, SMALL_PHONE, who=server)
        table.wait_for_turn()
        table.give_up()
        table.tap_button("Rematch")
        expect(table.page.locator("#headline")).to_contain_text("to throw")
        expect(table.page.locator("#open-result")).to_be_hidden()


def test_nothing_tells_who_won_the_toss_before_the_coin_does(server, visit):
    url = server.url + server.new_match("carpetball", opponent="friend", start="coin")
    table = visit(url, SMALL_PHONE, skip_animation=False, script="performance.now = () => 0")
    expect(table.page.locator("#toss")).to_be_visible()
    assert [words for words in ("to throw", "toss") if words in " ".join(table.words())] == []
    assert table.page.locator("[aria-current=true]").count() == 0
    table.start_the_clock()
    table.wait_for_turn()


def test_practice_asks_before_a_reset_after_a_reload_and_says_whose_turn_it_is(server, visit):
    url = planted(server, "carpetball", {"places": {"B1": [0.2, 0.5]}}, kind=PRACTICE)
    table = visit(f"{url}#B", SMALL_PHONE)
    table.expect_mode("paused")
    for name in ("Reset", "Keep playing"):
        table.tap_button(name)
    assert len(record_at(server, url)["actions"]) == 1
    expect(table.page.locator("#hint")).to_contain_text("It is Red's turn")


def test_the_longest_names_and_a_watcher_leave_room_for_the_rest(server, visit):
    devices = server.stranger(), server.stranger()
    url = planted(server, "move-or-shoot", kind=ONLINE, devices=devices, names=LONG_NAMES)
    red, watcher = (visit(url, SMALL_PHONE, who=who) for who in (devices[0], server))
    for table in (red, watcher):
        expect(table.page.locator("#watchers")).to_have_text("1 watching")
        assert table.page.locator("#watchers").bounding_box()["height"] < 40
    for side, name in LONG_NAMES.items():
        expect(red.page.locator("#headline")).to_contain_text(name)
        for part in ("#headline", "#hint"):
            assert not red.page.locator(part).evaluate(WORDS_OUT_OF_SIGHT)
        if side == "A":
            red.move_peg("peg on b6", "Put it on b4")


def test_a_double_tap_on_the_coachs_card_does_not_follow_the_tag_beneath(sit_down):
    table = sit_down("carpetball", SMALL_PHONE)
    table.tap_button("Coach")
    expect(table.page.locator("#take-advice")).to_be_visible()
    assert table.page.evaluate(TAP_THE_CARD_AND_THEN_A_TAG) == [True, False]
