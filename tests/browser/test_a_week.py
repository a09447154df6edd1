"""A week of camp: the organiser at a laptop, a scorer who goes out of range, and a projector."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import faults_on
from tests.browser.flaky_wifi import FlakyWifi
from tests.browser.screens import a_busy_week
from tests.browser.table_page import PHONE
from tests.browser.test_tournament_day import KEPT_TAPS, PROJECTOR, SMALLEST_NAME, with_a_clock
from tests.running_server import RunningServer
from tests.running_tournament import FORTY
from tests.running_week import RunningWeek, campers, roster_of

WINNERS = "button.contender:visible"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with RunningServer(tmp_path_factory.mktemp("week") / "data", options=["--lan"]) as running:
        yield running


def press(page, words, role="button"):
    page.get_by_role(role, name=words).first.click()


def test_an_organiser_sets_a_week_up_runs_it_closes_it_and_starts_the_next(server, visit):
    laptop = visit(f"{server.url}/camp", who=server.host()).page
    press(laptop, "A week of camp", "link")
    text = roster_of(campers(FORTY[:8])).replace("Age group", "Level").replace("\t", ",")
    file = {"name": "week.csv", "mimeType": "text/csv", "buffer": text.encode()}
    laptop.get_by_label("Bring a spreadsheet").set_input_files(file)
    press(laptop, "Division in column C")
    expect(laptop.locator("#divisions")).to_contain_text("Juniors (4), Middles (4)")
    press(laptop, "Start the week")
    projector = visit(f"{server.url}/week", PROJECTOR, who=None).page
    press(projector, "Projector", "link")

    press(laptop, "New tournament", "link")
    assert faults_on(laptop) == []
    laptop.get_by_label("Who plays").select_option("random")
    laptop.get_by_label("Middles (4)").uncheck()
    expect(laptop.get_by_label("The teams")).to_have_count(1)
    laptop.get_by_label("The teams").fill(f"{FORTY[0]} & {FORTY[3]}\n{FORTY[1]} & {FORTY[2]}")
    press(laptop, "Start the tournament")
    pair = f"{FORTY[0]} & {FORTY[3]}"
    expect(projector.locator("#now")).to_contain_text(pair)
    assert projector.evaluate(SMALLEST_NAME) >= 24
    assert faults_on(laptop) == faults_on(projector) == []
    laptop.wait_for_timeout(500)  # A tap on a page that has only just opened is passed over.
    press(laptop, f"{pair} won")
    expect(projector.locator("#now")).to_contain_text("Champions")
    expect(projector.locator("#slides tbody tr").first).to_contain_text("Alder")

    press(laptop, "People", "link")
    laptop.get_by_role("searchbox").fill("birch")
    press(laptop, "Tick all that are shown")
    laptop.get_by_label("Move them to").fill("Seniors")
    press(laptop, "That division")
    expect(laptop.locator("#ticks label", has_text="Birch · Seniors")).to_have_count(2)
    assert faults_on(laptop) == []

    press(laptop, "Week 1", "link")
    press(laptop, "Organise", "link")
    press(laptop, "Close the week")
    expect(projector.locator("#status")).to_contain_text("Alder and Dogwood won the cabin cup")
    press(laptop, "Start the next week", "link")
    text = text.replace("Alder", "Oak").replace("Birch", "Pine")
    laptop.get_by_label("Bring a spreadsheet").set_input_files(file | {"buffer": text.encode()})
    expect(laptop.locator("#divisions")).to_contain_text("Juniors (4)")
    press(laptop, f"{FORTY[0]}: Somebody new")
    press(laptop, "The rest are all back")
    press(laptop, "Start the week")
    expect(laptop.get_by_role("heading", level=1)).to_have_text("Week 2")
    laptop.goto(f"{server.url}/people")
    laptop.get_by_role("searchbox").fill("okafor")
    expect(laptop.locator("#everybody tr:visible")).to_have_count(9)
    laptop.get_by_role("searchbox").fill("ava")
    expect(laptop.locator("#everybody tr:visible a")).to_have_text([FORTY[0], f"{FORTY[0]} (Oak)"])


def tap_the_first(phone):
    """Returns who won."""
    phone.clock.fast_forward(30_000)
    name = phone.locator(WINNERS).first.locator("bdi").text_content()
    phone.locator(WINNERS).first.tap()
    return name


def test_out_of_range_a_scorer_goes_on_and_later_sees_the_one_conflict(server, visit):
    week = RunningWeek(server, campers(FORTY[8:24]), tables=1)
    week.start("round-robin 1")
    with FlakyWifi(server) as wifi:
        phone = visit(f"{wifi.url}{week.path}/tables/1", PHONE, who=week.scorer()).page
        with_a_clock(phone)
        lined_up = phone.locator(".lined-up li").all_inner_texts()
        wifi.cut()
        winners = []
        for line in [*lined_up, None]:
            winners.append(tap_the_first(phone))
            names = line.removeprefix("Then ").split(" v ") if line else []
            expect(phone.locator(f"{WINNERS} bdi")).to_have_text(names)
        expect(phone.locator("#taps")).to_contain_text(f"and 2 before it: {winners[2]} won")
        expect(phone.get_by_text("No more games are known here")).to_be_visible()

        week.report(1, side=0)
        week.report(1, side=1)
        wifi.mend()
        refusal = f"Not counted: {winners[1]} won. Somebody has reported the other result"
        expect(phone.locator("#taps > p")).to_have_text([re.compile(refusal)])
        expect(phone.locator(WINNERS)).to_have_count(2)
        phone.reload()
        expect(phone.locator("#taps")).to_contain_text(refusal)
        phone.get_by_role("button", name="OK", exact=True).tap()
        assert phone.evaluate(KEPT_TAPS) == []
    rows = [row for each in week.tournaments() for row in each.rows_of("results")]
    assert len(rows) == 3
    assert {winners[0], winners[2]} <= {row[2] for row in rows}


def test_out_of_range_a_best_of_three_keeps_its_score_and_a_wrong_tap_can_be_stopped(server, visit):
    week = RunningWeek(server, campers(FORTY[24:32], divisions=1), tables=1)
    (event,) = week.start("single 3")
    with FlakyWifi(server) as wifi:
        phone = visit(wifi.url + week.path, PHONE, who=week.scorer()).page
        with_a_clock(phone)
        wifi.cut()
        for score in ("1", "0", "1"):
            tap_the_first(phone)
            expect(phone.locator(f"{WINNERS} b")).to_have_text([score, "0"])
        phone.get_by_role("button", name="Stop").tap()
        expect(phone.locator(f"{WINNERS} b")).to_have_text(["0", "0"])
        wifi.mend()
        expect(phone.locator("#taps > p")).to_have_count(0)
    assert [bout.wins for bout in event.stored.tournament.bouts.values()] == [(2, 0), (0, 0)]


def test_a_ladders_result_is_three_taps_with_or_without_wifi_and_reaches_its_projector(
    server, visit
):
    week, (al, bo, cy) = RunningWeek(server, campers(FORTY[32:])), FORTY[32:35]
    projector = visit(f"{server.url}{week.ladder.path}/board", PROJECTOR, who=None).page
    with FlakyWifi(server) as wifi:
        phone = visit(wifi.url + week.ladder.path, PHONE, who=week.scorer()).page
        assert faults_on(phone) == []
        phone.wait_for_timeout(500)

        def tap(*names):
            for name in names:
                phone.locator("#names").get_by_role("button", name=name).tap()
            phone.get_by_role("button", name=f"{names[-1]} won").tap()

        tap(al, bo)
        expect(phone.locator("#notice")).to_have_text(f"Counted: {bo} beat {al}")
        wifi.cut()
        tap(al, bo)
        phone.get_by_role("searchbox").fill("chloe")
        expect(phone.locator("#names > :visible")).to_have_count(1)
        tap(cy, bo)
        expect(phone.locator("#taps")).to_contain_text(f"and 1 before it: {bo} beat {cy}")
        wifi.mend()
        expect(projector.locator("#slides tbody tr").first).to_have_text(
            re.compile(rf"1\s*{bo}.*8\s*3\s*0", re.DOTALL)
        )


def test_each_certificate_and_sign_is_one_page_of_either_size_of_paper(server, visit):
    week = a_busy_week(server)
    week.host.go(f"{week.path}/close")
    page = visit(server.url, who=week.host).page
    for part in ("certificates?only=places", "signs"):
        page.goto(f"{server.url}{week.path}/{part}")
        sheets = page.locator("article").count()
        for paper in ("Letter", "A4"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == sheets > 2
