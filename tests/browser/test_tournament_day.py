"""An organiser at a laptop, a scorer with a phone, and a projector."""

from playwright.sync_api import expect

from rumpus.tournaments.formats import FORMATS
from tests.browser.accessibility import faults_on
from tests.browser.flaky_wifi import FlakyWifi
from tests.browser.table_page import PHONE
from tests.running_server import RunningServer
from tests.running_tournament import FORTY, RunningTournament, stored_tournament

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
AT_TABLES = """() => [...document.querySelectorAll(".contender bdi")]
    .filter((name) => name.checkVisibility()).map((name) => name.textContent)"""
SECOND_HALF = """addEventListener("DOMContentLoaded", () => {
    const [clientX, clientY] = window.name.split(",").map(Number);
    const how = { clientX, clientY, detail: 1, cancelable: true, bubbles: true };
    const tap = new MouseEvent("click", how);
    window.wasPressed = [...document.querySelectorAll("#players button")].at(-1).dispatchEvent(tap);
})"""
KEPT_TAPS = "Object.keys(localStorage).filter((key) => key.includes('taps.'))"
SMALLEST_NAME = """Math.min(...
    [...document.querySelectorAll(".slides > :not([hidden]) bdi")]
    .map((name) => Number.parseFloat(getComputedStyle(name).fontSize)))"""


def catch_up(page, revision):
    expect(page.locator("#live")).to_have_attribute("data-revision", str(revision))


def with_a_clock(page):
    """So that a test need not sit through a wait."""
    page.clock.install()
    page.reload()


def tap_winners(page, most):
    """At each table in turn. Returns how many it tapped before there was a champion."""
    for tapped in range(most):
        playing = page.evaluate(AT_TABLES)
        assert len(playing) == len(set(playing))
        if not playing:
            return tapped
        page.clock.fast_forward(1000)  # A tap on a table that has only just changed is refused.
        revision = int(page.locator("#live").get_attribute("data-revision"))
        on_show = page.locator("button.contender:visible")
        on_show.nth((2 * tapped + tapped // 3 % 2) % len(playing)).tap()
        catch_up(page, revision + 1)
    return most


def test_forty_children_play_a_double_elimination_through_a_days_mishaps(visit, tmp_path):
    with RunningServer(tmp_path / "data") as server:
        laptop = visit(f"{server.url}/host/{server.host_token}", who=None).page
        laptop.get_by_role("link", name="Camp office").click()
        laptop.get_by_role("link", name="Tournaments").click()
        laptop.get_by_role("link", name="New Carpetball tournament").click()
        laptop.get_by_label("Who is playing?").fill("\n".join(FORTY))
        laptop.get_by_role("button", name="Check the names").click()
        as_read = laptop.get_by_role("list", name="The names as read")
        expect(as_read.locator("summary")).to_have_text(FORTY)
        laptop.get_by_role("group", name="Double elimination").get_by_label("One game").check()
        laptop.get_by_role("button", name="Start the tournament").click()
        address = laptop.url.partition("#")[0]

        def stored():
            return stored_tournament(server, address)

        laptop.get_by_role("link", name="Organise").click()
        phone = visit(
            laptop.get_by_label("The link for scorers").input_value(), PHONE, who=None
        ).page
        with_a_clock(phone)
        projector = visit(f"{address}/board", PROJECTOR, who=None).page
        assert tap_winners(phone, 10) == 10

        laptop.get_by_label("A latecomer").fill("Zed Late")
        laptop.get_by_role("button", name="Add", exact=True).click()
        catch_up(phone, stored().revision)
        expect(phone.locator("#standings")).to_contain_text("Zed Late")
        tap_winners(phone, 12)

        leaver = phone.evaluate(AT_TABLES)[0]
        laptop.goto(f"{address}/organise")
        laptop.get_by_role("button", name=f"Withdraw {leaver}").click()
        expect(phone.locator(".tables")).not_to_contain_text(leaver)
        tap_winners(phone, 14)

        before = stored().tournament
        wrong, names = before.results()[0], stored().names
        laptop.goto(f"{address}/organise")
        laptop.get_by_role("link", name="Correct it:").last.click()
        right = f"{names[wrong.loser]} beat {names[wrong.winner]}"
        offer = laptop.locator(".correction", has_text=right)
        shown = offer.get_by_role("listitem").all_inner_texts()
        assert stored().tournament == before
        offer.get_by_role("button").click()
        laptop.wait_for_url(address)
        after = stored().tournament
        lost = [bout for bout in before.bouts.values() if not after.numbered(bout.number)]
        assert (
            [each.partition(",")[0] for each in shown]
            == [f"Game {bout.key}" for bout in lost]
            != []
        )
        assert {*before.results()} - {*after.results()} - {*lost} == {wrong}
        assert len(after.results()) > 25

        server.kill()
        expect(projector.get_by_text("Looking for Rumpus")).to_be_visible()
        server.start()
        assert stored().tournament == after
        catch_up(phone, stored().revision)
        assert tap_winners(phone, 100) < 100

        event = stored()
        rows = FORMATS["double"].standings(event.tournament)
        assert (len(rows), {row.losses for row in rows[1:]}) == (41, {2})
        for page in (phone, projector):
            expect(page.locator(".champion")).to_have_text(
                f"{event.names[rows[0].entrant]} is the champion!"
            )
        expect(projector.get_by_text("Looking for Rumpus")).to_be_hidden()


def test_a_result_waits_for_the_wifi_and_a_double_tap_is_one(visit, camp_server):
    event = RunningTournament(camp_server, FORTY[:8], tables=1)
    with FlakyWifi(camp_server) as wifi:
        page = visit(wifi.url + event.path, PHONE, who=event.scorer()).page
        wifi.cut()
        page.locator("button.contender").first.tap()
        expect(page.locator("#taps")).to_contain_text("Waiting for the Wi-Fi")
        # The second tap comes the moment that the next two players appear.
        page.evaluate("""new MutationObserver(() => document.querySelector(".contender").click())
            .observe(document.querySelector(".tables"), { characterData: true, subtree: true })""")
        wifi.mend()
        catch_up(page, 1)
        expect(page.locator("#notice")).to_contain_text("only just changed")
        assert len(event.stored.tournament.results()) == 1


def test_a_change_folds_only_its_own_table_and_takes_the_focus_off_its_buttons(visit, server):
    event = RunningTournament(server, FORTY[:8], tables=2)
    page = visit(server.url + event.path, who=event.scorer()).page
    for table in (2, 1):
        page.locator(f"#table-{table} summary").first.press("Enter")
    event.report(event.at(1))
    catch_up(page, 1)
    assert [page.locator(f"#table-{table} [open]").count() for table in (1, 2)] == [0, 1]
    expect(page.locator("#table-1")).to_be_focused()


def test_a_double_tap_does_not_reach_the_page_that_its_first_half_opened(visit, server):
    event = RunningTournament(server, FORTY[:8])
    page = visit(f"{server.url}{event.path}/organise", PHONE, who=event.host).page
    page.evaluate("addEventListener('click', (tap) => { window.name = [tap.x, tap.y] })")
    page.add_init_script(SECOND_HALF)
    with page.expect_navigation():
        page.get_by_role("button", name=f"Withdraw {FORTY[1]}").tap()
    assert page.evaluate("wasPressed") is False
    assert event.stored.tournament.withdrawn == (event.id_of(FORTY[1]),)


def test_a_result_outlives_a_closed_page_and_a_proxys_error_and_a_refusal_stays(visit, server):
    event = RunningTournament(server, FORTY[:8])
    first, second = event.at(1), event.at(2)
    context = visit(server.url, PHONE, who=event.scorer()).page.context
    page = context.new_page()
    page.goto(server.url + event.path)
    page.route("**/changes", lambda route: route.abort())
    for table, waiting in ((1, "to send this:"), (2, "to send this, and 1 before it")):
        page.locator(f"#table-{table} button.contender").first.tap()
        expect(page.locator("#taps")).to_contain_text(waiting)
    page.close()
    event.report(second, side=1)

    page = context.new_page()
    page.route("**/changes", lambda route: route.fulfill(status=502, body="Bad gateway"), times=2)
    page.goto(server.url + event.path)
    catch_up(page, 2)
    assert event.stored.tournament.numbered(first.number).winner == first.players[0]
    expect(page.locator("#taps")).to_contain_text("Not counted")
    expect(page.locator("#taps > p")).to_have_count(1)
    page.get_by_role("button", name="OK", exact=True).tap()
    assert (page.locator("#taps").inner_text(), page.evaluate(KEPT_TAPS)) == ("", [])


def test_a_scorekeeper_does_not_say_undone_of_an_undo_that_was_refused(visit, server):
    event = RunningTournament(server, FORTY[:4], house="quick")
    path = event.open_game()
    with event.host.screen(path) as screen:
        screen.call("throw", "A1", "A2", "A3")
    event.play(2)
    page = visit(server.url + path, PHONE, who=event.host).page
    expect(page.locator("#afterwards")).to_be_visible()
    page.get_by_role("button", name="Undo").tap()
    page.get_by_role("button", name="Drop this tap").tap()
    expect(page.locator("#match")).to_have_attribute("data-waiting", "0")
    assert "Undone" not in page.locator("#latest").inner_text()


def test_the_projectors_names_can_be_read_across_a_hall(visit, server):
    event = RunningTournament(server, FORTY, "double 1", tables=8)
    event.play(25)
    page = visit(f"{server.url}{event.path}/board", PROJECTOR).page
    for _ in page.locator("#slides > section").all():
        assert page.evaluate(SMALLEST_NAME) >= 720 / 36
        page.locator("#now").click()


def test_a_tap_just_after_another_phones_is_questioned(visit, server):
    event = RunningTournament(server, FORTY[:8], tables=1)
    page = visit(server.url + event.path, PHONE, who=event.scorer()).page
    with_a_clock(page)
    event.play(1)
    catch_up(page, 1)
    page.clock.fast_forward(1000)
    page.locator("button.contender").first.tap()
    page.get_by_role("link", name="No, that is the same game").tap()
    assert len(event.stored.tournament.results()) == 1


def test_the_pages_of_the_day_are_accessible_and_the_poster_is_one_page(visit, server):
    event = RunningTournament(server, FORTY[:5], "double 3")
    event.play(5)
    page, faults = visit(server.url, PHONE, who=event.host).page, []
    paths = [event.path + each for each in ("", "/board", "/print", "/organise", "/games/1")]
    paths += ["/people", "/games/carpetball/tournament", "/games/move-or-shoot/houses/sheet/edit"]
    posters = "/games/carpetball/houses/free-for-all", "/games/move-or-shoot/houses/young-players"
    for path in (*paths, *posters):
        page.goto(server.url + path)
        faults += faults_on(page)
        if path in posters:
            assert {page.pdf(format=each).count(b"/Type /Page\n") for each in ("A4", "Letter")} == {
                1
            }
    assert faults == []
