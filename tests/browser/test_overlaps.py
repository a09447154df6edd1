"""Each command is done once or refused in words, whatever else is going on. See `OVERLAPS`."""

import pytest
from playwright.sync_api import expect

from rumpus.service.matches.kinds import PRACTICE
from tests.browser.overlaps import ASKED, CUT_OFF, ROLLING, SWALLOWED, THINKING, UNANSWERED, Overlap
from tests.running_server import THINKS_FOR_EVER, RunningServer, patched

GIVE_UP = "How to play", "Give up this game", "Give up"


def give_up(red):
    red.against_the_computer() if red.situation == THINKING else red.between_devices()
    red.press(*GIVE_UP)
    red.expect_words("#result-reason", "gives up")
    red.expect_words("#result-title", "Computer" if red.situation == THINKING else "Blue")
    assert red.played.count("resign") == 1


def give_up_at_one_screen(red):
    red.at_one_screen()
    red.press(*GIVE_UP[:2], "Give up as Red")
    red.expect_words("#result-title", "Blue wins")


def undo(red):
    red.against_the_computer() if red.situation == THINKING else red.at_one_screen()
    before = red.played
    red.press("Undo")
    red.table.wait_for_turn(len(before))
    assert red.played == before[:-1]


def ask_to_undo(red):
    red.between_devices()
    with red.link_trouble():
        red.page.locator("#ask-take-back").tap(force=True)
    if red.situation == ASKED:
        red.expect_words("#notice", "Blue asked first")
    else:
        red.blue.presence(asks_take_back="A")
        red.expect_words("#asking", "Asking Blue")


def withdraw_the_asking(red):
    red.between_devices()
    red.table.tap_button("Ask to undo")
    red.blue.presence(asks_take_back="A")
    red.expect_words("#asking", "Asking Blue")
    red.press("Never mind")
    red.blue.presence(asks_take_back=None, connected=["A", "B"])
    expect(red.page.locator("#asking")).to_be_hidden()


def allow_an_undo(red):
    red.between_devices()
    red.blue_asks()
    before = len(red.played)
    red.press("Allow it")
    red.table.wait_for_turn(before)
    assert len(red.played) == (3 if red.situation == ROLLING else 1)


def refuse_an_undo(red):
    red.between_devices()
    red.blue_asks()
    with red.link_trouble():
        red.table.tap_on(red.page.get_by_role("button", name="No", exact=True))
    red.blue.presence(turned_down=["B"])


def claim(red):
    red.between_devices()
    red.blue.socket.close()
    if red.situation == ASKED:
        red.table.tap_button("Ask to undo")
        red.expect_words("#asking", "Never mind")
    red.expect_words("#asking", "Claim the win")
    red.press("Claim the win")
    red.expect_words("#result-title", "Red wins")
    assert red.played.count("resign") == 1


def rematch(red):
    red.between_devices()
    red.blue.act("resign")
    red.blue.send("rematch")
    red.expect_words("#rematch-news", "Blue wants a rematch")
    with red.link_trouble():
        red.page.locator("#offer-rematch").tap()
    red.page.wait_for_url(lambda url: red.path not in url)


def throw(red):
    red.between_devices(throws=2)
    with red.link_trouble():
        red.throw()
    red.table.wait_for_turn(2)
    assert red.played == ["throw"] * 3


def move_a_peg(red):
    red.between_devices(throws=2, game="move-or-shoot")
    red.press("peg on b6", "Put it on b4")
    red.table.wait_for_turn(2)
    assert red.played[2:] == ["move"]


def ready(red):
    red.at_one_screen(throws=0, rules={"placement": "free"})
    red.press("Next shape", "Ready")
    red.expect_words("#headline", "Red to set up")
    red.table.expect_mode("placing")
    assert red.played == ["place"]


def coach(red):
    red.at_one_screen()
    red.press("Coach")
    red.expect_words("#advice", "Play it")


def retry(red):
    red.at_one_screen(PRACTICE)
    before = red.played
    red.press("Retry")
    red.table.wait_for_turn(len(before))
    assert red.played == before[:-1]


def reset(red):
    red.at_one_screen(PRACTICE)
    before = red.played
    red.press("Reset", "Put them back")
    red.table.wait_for_turn(len(before))
    assert red.played == []


def swap(red):
    red.at_one_screen(PRACTICE)
    red.press("Swap")
    red.let_the_camera_move()
    red.table.wait_for_turn(2)
    red.expect_words("#headline", "Blue to throw")


def arrange(red):
    red.at_one_screen(PRACTICE)
    red.press("Arrange")
    red.let_the_camera_move()
    red.table.expect_mode("arranging")


def lesson_step(red):
    red.open("/games/carpetball/lesson#3")
    red.press("Step 4")
    red.expect_words("#task", "in the way")
    red.table.expect_mode("ready")


# A gap is a situation in which the button is not on the page, or that adds nothing to its row.
# fmt: off
OVERLAPS = {
    give_up:               (ROLLING, ASKED, THINKING, CUT_OFF, SWALLOWED, UNANSWERED),
    give_up_at_one_screen: (ROLLING,                  CUT_OFF                       ),
    undo:                  (ROLLING,        THINKING, CUT_OFF,            UNANSWERED),
    ask_to_undo:           (ROLLING, ASKED,           CUT_OFF, SWALLOWED            ),
    withdraw_the_asking:   (ROLLING,                           SWALLOWED,           ),
    allow_an_undo:         (ROLLING,                           SWALLOWED, UNANSWERED),
    refuse_an_undo:        (ROLLING,                           SWALLOWED,           ),
    claim:                 (ROLLING, ASKED,                    SWALLOWED,           ),
    rematch:               (         ASKED,           CUT_OFF, SWALLOWED            ),
    throw:                 (         ASKED,                               UNANSWERED),
    move_a_peg:            (         ASKED,                    SWALLOWED            ),
    ready:                 (                                   SWALLOWED, UNANSWERED),
    coach:                 (                                   SWALLOWED,           ),
    retry:                 (ROLLING,                  CUT_OFF                       ),
    reset:                 (ROLLING,                                      UNANSWERED),
    swap:                  (ROLLING,                  CUT_OFF                       ),
    arrange:               (ROLLING,                  CUT_OFF                       ),
    lesson_step:           (ROLLING,                  CUT_OFF                       ),
}
# fmt: on


@pytest.fixture(scope="module")
def stalled_server(tmp_path_factory):
    """Its computer thinks for ever, and whoever leaves has abandoned the game at once."""
    command = patched(*THINKS_FOR_EVER, "the('rumpus.service.sessions.online').AWAY_SECONDS = 0")
    with RunningServer(tmp_path_factory.mktemp("stalled") / "data", command) as running:
        yield running


@pytest.mark.parametrize(
    ("command", "situation"),
    [(command, each) for command, situations in OVERLAPS.items() for each in situations],
)
def test_a_command_is_never_dropped(command, situation, server, stalled_server, visit):
    host = stalled_server if command is claim or situation == THINKING else server
    with Overlap(host, visit, situation) as red:
        command(red)


def test_giving_up_can_be_confirmed_after_the_other_side_has_thrown_meanwhile(server, visit):
    with Overlap(server, visit, ROLLING) as red:
        red.between_devices(before_the_roll=GIVE_UP[:2])
        red.press("Give up")
        red.table.start_the_clock()
        red.expect_words("#result-title", "Blue wins")


def test_giving_up_with_no_connection_says_so_and_outlasts_the_page(server, visit):
    with Overlap(server, visit, CUT_OFF) as red:
        red.between_devices()
        red.wifi.cut()
        red.table.give_up()
        red.expect_words("#notice", "You will give up")
        closed, red.page = red.page, red.page.context.new_page()
        closed.close()
        red.wifi.mend()
        red.page.goto(red.wifi.url + red.path)
        red.expect_words("#result-title", "Blue wins")


def test_what_was_asked_before_a_link_dropped_is_asked_again_or_said_to_be_over(server, visit):
    with Overlap(server, visit, CUT_OFF) as red:
        red.between_devices()
        red.table.tap_button("Ask to undo")
        red.expect_words("#asking", "Asking Blue")
        with red.link_trouble():
            red.blue.presence(asks_take_back="A")
            red.blue.presence(connected=["B"])
        red.expect_words("#notice", "no longer asking")

        red.blue.act("resign")
        red.page.locator("#offer-rematch").tap()
        red.expect_words("#rematch-news", "Waiting for Blue")
        with red.link_trouble():
            red.blue.presence(connected=["B"])
        red.blue.presence(connected=["A", "B"], wants_rematch=["A"])
