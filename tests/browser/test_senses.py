"""What reaches the eye, the ear and a screen reader."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import faults_on
from tests.browser.table_page import DESKTOP, PHONE
from tests.stored_matches import planted

NOTE_TONES = """
    window.tones = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
        tones.push(this.frequency.value);
        start.call(this, when);
    };
"""


def test_axe_finds_nothing_serious_on_the_plain_pages(server, visit, game):
    planted(server, game.name, {"winner": "A"})
    planted(server, game.name, {"turn": "B"})
    page, faults = visit(server.url, PHONE).page, []
    forms = (f"/games/{game.name}/new?opponent={who}" for who in ("computer", "friend"))
    plain = "/", "/camp", "/matches", "/join", "/nowhere"
    for path in (*plain, f"/games/{game.name}/rules", *forms):
        page.goto(server.url + path)
        faults += faults_on(page)
    assert faults == []


def test_axe_finds_nothing_serious_at_a_table(server, sit_down, game):
    table = sit_down(game.name, PHONE)
    page, url, faults = table.page, table.page.url, []
    table.shoot(0, 60)
    table.tap_on(page.get_by_text("Tricks", exact=True))
    faults += faults_on(page)
    table.tap_on(page.get_by_text("Tricks", exact=True))
    table.tap_button("Coach")
    expect(page.get_by_role("button", name="Play it")).to_be_visible()
    faults += faults_on(page)
    table.tap_button("What happened")
    faults += faults_on(page)
    table.tap_button("Back to the table")
    table.tap_button("How to play")
    table.tap_on(page.get_by_text("With a keyboard"))
    faults += faults_on(page)
    table.tap_button("Give up this game")
    faults += faults_on(page)
    table.tap_button("Give up")
    table.expect_mode("over")
    faults += faults_on(page)

    practice = server.url + server.post(f"/games/{game.name}/practice").headers["location"]
    for address in (f"{url}/replay#1", practice, f"{server.url}/games/{game.name}/lesson"):
        page.goto(address)
        page.wait_for_selector("#match[data-number]")
        faults += faults_on(page)
    assert faults == []


def test_turns_rulings_positions_and_the_aim_are_spoken(sit_down):
    table = sit_down("carpetball", DESKTOP, {"standing": {"B": ["B1"]}})
    spoken = table.page.locator("[aria-live=polite]")
    table.keys("t", "ArrowDown")
    expect(spoken.filter(has_text="power 45%. It meets their ball 1.")).to_have_count(1)
    table.keys(*["ArrowDown"] * 9, "Space")
    for words in (
        "Red throws. Red missed.",
        "Blue to throw",
        "Blue's balls: 1, 6 cm right, 36 cm out.",
    ):
        expect(spoken.filter(has_text=words)).to_have_count(1)


@pytest.mark.parametrize(
    ("game_name", "override", "act", "title"),
    [
        ("carpetball", {"standing": {"B": ["B3"]}}, "throw", "Final throw!"),
        ("carpetball", {"standing": {"A": [], "B": ["B3"]}}, "throw", "Overtime!"),
        ("move-or-shoot", {}, "capture", "Captured!"),
    ],
)
def test_a_big_moment_gets_a_banner_and_a_tune(sit_down, game_name, override, act, title):
    table = sit_down(game_name, DESKTOP, override, script=NOTE_TONES)
    if act == "throw":
        table.shoot(0, 110)
    else:
        table.move_peg("peg on b6", "Capture")
    expect(table.page.locator("#moment")).to_have_text(title)
    semitones = table.page.evaluate("tones.map((pitch) => 12 * Math.log2(pitch / 261.6))")
    assert sum(abs(each - round(each)) < 0.001 for each in semitones) >= 4


def test_a_great_shot_is_watched_again_during_play_and_from_the_result(server, visit):
    url = planted(server, "carpetball", {"standing": {"B": ["B3"]}})
    table = visit(url, PHONE, skip_animation=False)
    page, result = table.page, table.page.locator("#result")

    def watch_and_skip(button):
        table.stop_the_clock()
        table.tap_on(button)
        table.expect_mode("showing")
        expect(result).to_be_hidden()
        table.tap_button("Skip")
        table.start_the_clock()

    table.wait_for_turn()
    table.shoot(0, 120)
    expect(page.locator("#told")).to_contain_text("Cleared!")
    words = table.words()
    watch_and_skip(page.locator("#watch-again"))
    table.expect_mode("ready")
    assert (table.words(), len(table.actions)) == (words, 2)
    table.shoot(0, 25)
    watch_and_skip(result.get_by_role("button", name="Watch again"))
    expect(result).to_be_visible()


def test_contacts_are_heard_until_mute_is_pressed_and_a_reload_stays_mute(sit_down):
    table = sit_down("carpetball", DESKTOP, script=NOTE_TONES)
    table.shoot(0, 30)
    assert not table.page.evaluate("tones.some((pitch) => pitch > 2000)")
    table.shoot(0, 120)
    assert table.page.evaluate("tones.some((pitch) => pitch > 2000)")
    table.use_tool("Mute")
    table.page.reload()
    table.wait_for_turn()
    table.shoot(0, 120)
    assert table.page.evaluate("tones") == []
