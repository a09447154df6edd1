import pytest

from rumpus.service.sessions.no_hurry import MOST_PLAYS_SHOWN, NoHurrySession, Standing
from tests.refusals import refused
from tests.service.sessions.table import table

A_YEAR = 365 * 24 * 3600


def begun(**fields):
    return NoHurrySession.resumed(Standing(), **fields)


@pytest.fixture
def at():
    return table(begun)


def throw(at, *sides):
    for side in sides:
        at.act("throw", side, speed=0.5)


def overnight(at):
    """Everybody leaves, and only what is stored is left. Returns what B is then told."""
    at.attend()
    standing = Standing(**at.session.standing.model_dump(mode="json"))
    at.session = NoHurrySession.resumed(standing, match=at.stored, number=at.session.number)
    return at.attend("B")


def test_no_absence_earns_a_claim(at):
    at.attend("B")
    at.now += A_YEAR
    assert at.attend("B").seconds_to_claim == {"A": None, "B": None}
    with refused("session.no-hurry"):
        at.act("claim", "B")


def test_a_play_is_missed_until_a_screen_says_that_it_was_shown(at):
    throw(at, "A")
    live = at.act("throw", "B", speed=4)
    overnight(at)
    assert at.session.missed_by("B") is None
    missed = at.session.missed_by("A")
    assert [(each.view, each.entry) for each in missed.plays] == [(live.view, live.entry)]
    assert (missed.before.view.turn, len(missed.before.entries)) == ("B", 2)
    assert missed.plays[0].tracks
    with refused("session.too-late"):
        at.act("seen", "A", behind=1)
    at.act("seen", "A")
    overnight(at)
    assert at.session.missed_by("A") is None


def test_saying_so_again_changes_nothing_and_so_starts_no_echo(at):
    throw(at, "A")
    at.act("seen", "B")
    before = at.session
    at.act("seen", "B")
    assert at.session is before


def test_only_the_latest_of_very_many_plays_are_shown(at):
    throw(at, *"AB" * MOST_PLAYS_SHOWN)
    missed = begun(match=at.stored, number=50).missed_by("A")
    assert missed.before.view.number == 50 - MOST_PLAYS_SHOWN
    assert [each.view.number for each in missed.plays] == [*range(51 - MOST_PLAYS_SHOWN, 51)]


@pytest.mark.parametrize(
    ("answer", "values", "told", "plays", "shown"),
    [
        ("allow_take_back", {}, "allowed", 0, 0),
        ("refuse_take_back", {}, "refused", 1, 0),
        ("throw", {"speed": 0.5}, "refused", 2, 1),
    ],
)
def test_an_ask_for_an_undo_waits_and_so_does_its_answer(at, answer, values, told, plays, shown):
    throw(at, "A")
    at.act("ask_take_back", "A")
    assert overnight(at).asks_take_back == "A"
    at.act(answer, "B", **values)
    assert overnight(at).asks_take_back is None
    assert (at.session.bookmarks["A"].undo, len(at.plays)) == (told, plays)
    assert len(at.session.missed_by("A").plays) == shown
    at.act("seen", "A")
    assert at.session.missed_by("A") is None


def test_a_no_still_stands_the_next_day(at):
    throw(at, "A")
    at.act("ask_take_back", "A")
    at.act("refuse_take_back", "B")
    overnight(at)
    with refused("session.turned-down"):
        at.act("ask_take_back", "A")


def test_an_offer_of_a_rematch_waits_and_one_that_was_taken_is_spent(at):
    at.act("resign", "A")
    at.act("rematch", "A")
    assert overnight(at).wants_rematch == ["A"]
    at.act("rematch", "B")
    assert overnight(at).wants_rematch == []
