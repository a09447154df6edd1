import pytest
from playwright.sync_api import expect

import rumpus
from tests.browser.table_page import DESKTOP, PHONE
from tests.stored_matches import record_at


def played(game, actions):
    match = rumpus.new(game, seed=3, names={"A": "Ann", "B": "<b>Bo</b>"})
    while match.turn and len(match.steps) < actions:
        match.play(rumpus.suggest(match))
    return match


def expect_at(table, number):
    table.expect_mode("paused")
    expect(table.page.locator("#match")).to_have_attribute("data-number", str(number))


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
def test_a_file_opens_as_a_replay_that_can_be_scrubbed_and_stepped(
    server, visit, game, device, tmp_path
):
    match = played(game.name, 6)
    match.save(tmp_path / "match.json")
    table = visit(server.url + "/matches", device)
    page = table.page
    page.get_by_label("Open a game from a file").set_input_files(tmp_path / "match.json")
    table.tap_on(page.get_by_role("button", name="Open", exact=True))
    expect_at(table, 0)

    line = page.locator("#timeline").bounding_box()
    table.swipe((line["x"] + 8, line["y"] + line["height"] / 2), line["width"] / 2 - 8, 0)
    expect_at(table, 3)
    expect(page.locator("#feed [aria-current]")).to_contain_text(match.steps[2].rulings[0].text)
    expect(page.locator("#narration")).to_have_text(game.presentation.narrate(match.steps[2].after))
    for button, number in (("One step on", 4), ("One step back", 3), ("One step back", 2)):
        table.tap_button(button)
        expect_at(table, number)
    page.evaluate("for (const _ of [1, 2]) document.getElementById('step-on').click()")
    expect_at(table, 4)
    table.tap_on(page.locator("#feed a[href='#2']"))
    expect_at(table, 2)
    page.reload()
    expect_at(table, 2)
    table.tap_on(page.get_by_role("button", name="Play", exact=True))
    expect_at(table, 6)


def test_slow_motion_takes_four_times_as_long_and_a_pause_holds_the_shot(server, visit):
    url = server.url + server.open_record(played("move-or-shoot", 1).record)
    # Every frame takes a twentieth of a second by the page's clock, whatever this machine does.
    steady_frames = """
        window.frames_asked = 0;
        performance.now = () => 50 * frames_asked;
        const ask = requestAnimationFrame;
        let last;
        window.requestAnimationFrame = (then) => ask((now) => {
            if (now !== last) [last, frames_asked] = [now, frames_asked + 1];
            then(now);
        });
    """
    table = visit(url, PHONE, "no-preference", skip_animation=False, script=steady_frames)
    page, frames = table.page, []
    for _ in range(2):
        expect_at(table, 0)
        start = page.evaluate("frames_asked")
        table.tap_button("One step on")
        expect_at(table, 1)
        frames.append(page.evaluate("frames_asked") - start)
        table.tap_button("One step back")
        table.tap_button("Slow motion")
    assert frames[1] / frames[0] == pytest.approx(4, rel=0.25)

    expect_at(table, 0)
    page.evaluate("{ play.click(); setTimeout(() => play.click(), 300); }")
    later = page.evaluate("frames_asked") + 2 * frames[0]
    page.wait_for_function("later => frames_asked > later", arg=later)
    assert table.number == 0


def test_a_match_is_listed_and_can_be_undone_exported_and_carried_on(server, sit_down):
    table = sit_down("carpetball", DESKTOP)
    page, url, releases = table.page, table.page.url, set()
    for _ in range(2):
        table.shoot(0, 100)
        releases.add(record_at(server, url)["actions"][0]["motion"]["release"]["aim"])
        before = table.number
        page.get_by_role("button", name="Undo").press("Enter")
        table.wait_for_turn(before)
        expect(page.locator("#score-B")).to_have_text("5")
    assert len(releases) == 2

    table.shoot(0, 100)
    page.goto(server.url + "/matches")
    latest = page.locator(".history li").first
    with page.expect_download() as download:
        latest.get_by_role("link", name="Export").click()
    assert rumpus.load(download.value.path()).record["actions"] == record_at(server, url)["actions"]
    latest.get_by_role("link", name="Carry on").click()
    expect(page).to_have_url(url)
