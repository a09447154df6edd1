"""The scorekeeper on a phone, over Wi-Fi that comes and goes."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from rumpus.games import open_record
from rumpus.games.move_or_shoot.rules.board import STEPS
from tests.browser.accessibility import faults_on
from tests.browser.flaky_wifi import FlakyWifi
from tests.browser.table_page import PHONE
from tests.stored_matches import record_at

COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => window.taps++, true)"
DOUBLE_TAP = """button => {
    const { x, y, width, height } = button.getBoundingClientRect();
    for (const _ of [1, 2]) document.elementFromPoint(x + width / 2, y + height / 2).click();
}"""
BOXES = "buttons => buttons.map(button => button.getBoundingClientRect().toJSON())"
WATCH_REMATCH_COME_UP = """() => {
    const form = document.getElementById("afterwards");
    let tappedAt;
    addEventListener("click", () => tappedAt = performance.now(), true);
    window.couldBeTappedTooSoon = new Promise(answer => new MutationObserver(() => {
        if (!form.hidden && !form.inert) answer(performance.now() - tappedAt < 400);
    }).observe(form, { attributes: true }));
}"""
SOCKETS_THAT_CAN_BE_BLOCKED = """
    window.WebSocket = class extends WebSocket {
        constructor(address) {
            super(isBlocked ? `${address}-that-is-not-there` : address);
        }
    };
    window.isBlocked = true;
"""


class Scorer:
    def __init__(self, page, server):
        self.page, self.server, self.path = page, server, urlsplit(page.url).path

    def tap(self, *names):
        """Returns how many taps the page felt."""
        before = self.page.evaluate("taps")
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).tap()
        return self.page.evaluate("taps") - before

    def double_tap(self, name):
        self.page.get_by_role("button", name=name, exact=True).evaluate(DOUBLE_TAP)

    def downs(self, name, *balls):
        return self.tap(*(f"{name}'s ball {ball}" for ball in balls), "Done")

    def says(self, headline, stage=None):
        expect(self.page.locator("#headline")).to_have_text(headline)
        if stage:
            expect(self.page.locator("#stage")).to_have_text(stage)

    def match(self):
        expect(self.page.locator("#match")).to_have_attribute("data-waiting", "0")
        return open_record(record_at(self.server, self.page.url))


@pytest.fixture
def wifi(camp_server):
    with FlakyWifi(camp_server) as relay:
        yield relay


@pytest.fixture
def scorer(visit, camp_server, wifi):
    def keeping_score(game="Carpetball"):
        page = visit(wifi.url, PHONE, script=COUNT_TAPS, who=None).page
        page.get_by_role("link", name="Camp office").tap()
        page.get_by_role("region", name=game).get_by_role("link", name="Keep the score").tap()
        page.get_by_label("First player").fill("Al")
        page.get_by_label("Second player").fill("Bo")
        page.get_by_role("button", name="First player starts").tap()
        page.wait_for_selector("#match[data-number]")
        return Scorer(page, camp_server)

    return keeping_score


def cut(wifi, score):
    wifi.cut()
    expect(score.page.locator("#stage")).to_contain_text("No connection")


def test_a_game_goes_through_double_overtime_with_three_throws_offline(scorer, wifi):
    score = scorer()
    page, latest = score.page, score.page.locator("#latest")
    assert page.evaluate("isSecureContext") is False
    score.says("Al to throw")
    assert score.downs("Bo", 1) == 2
    score.says("Bo to throw")
    assert score.tap("Miss") == 1
    score.says("Al to throw")

    cut(wifi, score)
    assert [score.downs("Bo", 2), score.downs("Al", 1), score.downs("Bo", 3)] == [2, 2, 2]
    score.says("3 taps are waiting")
    expect(latest.get_by_text("waiting for its ruling")).to_have_count(3)
    assert len(record_at(score.server, page.url)["actions"]) == 2
    assert faults_on(page) == []
    wifi.mend()
    score.says("Bo to throw")
    expect(latest.get_by_text("is down!")).to_have_count(3)

    assert score.tap("White off", "Done") == 2
    expect(latest).to_contain_text("Al's ball 1 comes back")
    score.downs("Bo", 4, 5)
    score.says("Bo to throw", "Final throw")
    score.downs("Al", 1, 2, 3, 4, 5)
    score.says("Al to throw", "Overtime")
    expect(latest).to_contain_text("1 ball each")
    assert [score.downs("Bo", 1), score.downs("Al", 1)] == [2, 2]
    score.says("Al to throw", "Double overtime")
    expect(latest).to_contain_text("2 balls each")
    score.downs("Bo", 1, 2)
    assert score.downs("Al", 2) == 2
    score.says("Al wins")

    match = score.match()
    assert (match.winner, match.state["overtime"]) == ("A", 2)
    fallen = ["".join(each.ball for each in step.action.events) for step in match.steps]
    assert (fallen[:6], len(fallen)) == (["B1", "", "B2", "A1", "B3", "white"], 12)


def test_a_refused_tap_is_shown_and_those_behind_it_wait_for_the_scorer(scorer, wifi):
    score = scorer()
    cut(wifi, score)
    for ball in (1, 1, 1, 2):
        score.downs("Bo", ball)
    wifi.mend()
    refusal = score.page.get_by_role("alertdialog")
    expect(refusal).to_contain_text("Bo's ball 1 was already down")
    expect(refusal).to_contain_text("behind it: Throw: Bo's ball 1; Throw: Bo's ball 2")
    score.page.reload()
    expect(refusal).to_contain_text("already down")
    score.tap("Put it right")
    score.says("Bo to throw")
    score.downs("Al", 4)
    expect(refusal).to_contain_text("behind it: Throw: Bo's ball 2")
    score.tap("Drop this tap")
    assert [step.action.events[0].ball for step in score.match().steps] == ["B1", "A4", "B2"]


def test_an_overrule_and_a_second_tab_leave_waiting_taps_alone(scorer, wifi):
    score = scorer("Move or Shoot")
    other = Scorer(score.page.context.new_page(), score.server)
    other.page.goto(score.page.url)
    other.says("Al to start")
    cut(wifi, score)
    score.tap("Goal for Al", "Goal for Al")
    other.says("2 taps are waiting")
    score.page.close()
    other.tap("Goal for Bo", "Overrule")
    other.page.get_by_label("Who goes next").select_option("Bo")
    other.tap("That is how it stands")
    wifi.mend()
    assert other.match().state.items() >= {"score": {"A": 2, "B": 1}, "turn": "B"}.items()


def test_every_carpetball_button_is_in_sight_on_a_small_phone(scorer):
    page = scorer().page
    page.set_viewport_size({"width": 360, "height": 640})
    pad = page.locator("#pad").bounding_box()
    assert pad["y"] + pad["height"] <= 640


def test_a_tap_that_does_nothing_says_why_and_a_double_tap_counts_once(scorer):
    score = scorer()
    prompt, latest = score.page.locator("#prompt"), score.page.locator("#latest")
    score.tap("Bo's ball 1")
    score.double_tap("Done")
    assert len(score.match().steps) == 1
    expect(prompt).to_contain_text("double tap")

    score.tap("Ball off", "Miss")
    expect(prompt).to_contain_text("Not counted")
    score.tap("Al's ball 1")
    with score.server.host().screen(score.path) as another_phone:
        another_phone.tap("undo")
    expect(latest).to_contain_text("pick again")
    score.tap("Undo")
    expect(latest).to_contain_text("nothing to undo")
    score.tap("Overrule", "That is how it stands")
    expect(latest).to_contain_text("changed nothing")


def test_a_double_tap_lands_on_no_button_that_comes_up_under_it(scorer):
    score = scorer("Move or Shoot")
    score.tap("Overrule")
    score.page.get_by_label("Al's goals").fill("2")
    score.tap("That is how it stands", "Every shot and move", "Flicked…")
    score.double_tap("Off the board")
    score.says("Bo to move or shoot")
    expect(score.page.get_by_role("button", pressed=True)).to_have_count(0)

    score.tap("Goals only")
    score.page.evaluate(WATCH_REMATCH_COME_UP)
    score.tap("Goal for Al")
    assert score.page.evaluate("couldBeTappedTooSoon") is False
    score.page.get_by_role("button", name="Rematch").tap()
    expect(score.page.locator("#score-A")).to_have_text("0")


def test_taps_are_accounted_for_while_a_game_does_not_load_and_once_it_is_deleted(scorer, wifi):
    score = scorer()
    page, latest = score.page, score.page.locator("#latest")
    for run_script in (page.evaluate, page.add_init_script):
        run_script(SOCKETS_THAT_CAN_BE_BLOCKED)
    cut(wifi, score)
    wifi.mend()
    score.downs("Bo", 1)
    score.downs("Al", 2)
    page.reload()
    score.says("2 taps are waiting")
    score.tap("Overrule")
    expect(latest).to_contain_text("has not loaded")

    score.server.host().go(f"{score.path}/delete")
    page.evaluate("isBlocked = false")
    expect(latest.get_by_text("was not counted")).to_have_count(2)
    expect(page.get_by_role("button", name="Overrule")).to_be_hidden()
    page.get_by_role("link", name="Home").last.tap()
    expect(page.get_by_role("region", name="Carpetball")).to_be_visible()


def test_a_game_can_be_scored_into_double_overtime_with_no_connection(scorer, wifi):
    score = scorer()
    score.downs("Bo", 1, 2, 3, 4, 5)
    score.downs("Al", 1, 2, 3, 4, 5)
    score.says("Al to throw", "Overtime")
    expect(score.page.get_by_role("button", name="Bo's ball")).to_have_count(1)
    cut(wifi, score)
    for name, *balls in (("Bo", 1), ("Al", 1), ("Bo", 1, 2), ("Al", 2)):
        score.downs(name, *balls)
    wifi.mend()
    score.says("Al wins")
    assert score.match().state["overtime"] == 2


@pytest.mark.parametrize(("width", "height", "least"), [(360, 640, 32), (390, 844, 44)])
def test_the_whole_board_is_in_sight_with_spaces_that_a_finger_can_hit(
    scorer, width, height, least
):
    score = scorer("Move or Shoot")
    score.tap("Every shot and move")
    board = score.match().position.state.board
    for size in ({"width": width, "height": height}, {"width": height, "height": width}):
        score.page.set_viewport_size(size)
        score.page.evaluate("scrollTo(0, 0)")
        boxes = score.page.locator("#pad button:visible").evaluate_all(BOXES)
        assert len(boxes) > len(board.neighbours)
        assert max(box["bottom"] for box in boxes) <= size["height"]
        assert max(box["right"] for box in boxes) <= size["width"]
        assert min(min(box["width"], box["height"]) for box in boxes) >= least


def test_a_dispute_is_settled_in_three_taps_with_no_connection(scorer, wifi):
    score = scorer()
    cut(wifi, score)
    score.tap("Does that count?")
    for words in ("Something bounced out of the pocket", "The white, and it knocked a ball in"):
        score.page.get_by_text(words, exact=True).tap()
    expect(score.page.locator(".answer:visible")).to_contain_text("rule 7, the sheet's")
    assert (score.page.evaluate("taps"), faults_on(score.page)) == (3, [])


def test_a_family_scores_goals_undoes_one_overrules_and_follows_a_move(scorer):
    score = scorer("Move or Shoot")
    score.tap("Goal for Al")
    score.says("Bo to restart")
    score.tap("Goal for Bo")
    score.says("Al to restart")
    score.tap("Undo")
    score.says("Bo to restart")
    score.tap("Overrule")
    score.page.get_by_label("Bo's goals").fill("2")
    score.page.get_by_label("Why").fill("<i>Head start</i>")
    score.tap("That is how it stands")
    expect(score.page.locator("#latest")).to_contain_text("<i>Head start</i>")
    before = score.match()
    peg, to = before.legal()[-1].values.values()
    start = before.position.state.board.pegs[peg]
    name = f"Bo's {start.size} peg on {start.home}, {STEPS[start.size]}"
    score.tap("Every shot and move", name, to, "Peg moved")
    state = score.match().state
    assert (state["score"], state["pegs"][peg]) == ({"A": 1, "B": 2}, to)
    assert faults_on(score.page) == []
