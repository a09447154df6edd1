"""A form that makes something counts once, on a double tap or when it is sent again."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import rumpus
from tests.forms import form_in

RECORD = json.dumps(rumpus.new("carpetball").record).encode()
MATCH_FORMS = [
    ("/games/carpetball/new?opponent=online", "Make the invitation", {}),
    ("/games/carpetball/new?opponent=real", "Toss a coin", {}),
    ("/games/move-or-shoot/new", "Start", {}),
    ("/games/carpetball", "Practise With the coach", {}),
    ("/matches", "Open", {"file": RECORD}),
]


def places_reached(send):
    """By several sendings at once, and one more afterwards."""
    with ThreadPoolExecutor(4) as pool:
        return {*pool.map(lambda _: send(), range(4)), send()}


@pytest.mark.parametrize(("page", "button", "typed"), MATCH_FORMS, ids=[x[1] for x in MATCH_FORMS])
def test_one_form_starts_one_match_and_a_fresh_form_another(guest, page, button, typed):
    form = form_in(guest, page, button)
    (path,) = places_reached(lambda: form.go(**typed))
    assert form_in(guest, page, button).go(**typed) != path


def test_a_form_that_is_changed_or_sent_by_somebody_else_starts_another(server):
    form = form_in(server.stranger(), "/games/move-or-shoot/new", "Start")
    paths = {form.go(), form.go(name_a="Al"), server.go(form.action, **form.fields)}
    assert len(paths) == 3


def test_a_sign_that_has_started_a_game_is_not_played_again(server):
    form = form_in(server.stranger(), "/games/carpetball/new", "Rock")
    answers = [form.send().headers.get("location") for _ in range(25)]
    started = next(filter(None, answers))
    assert set(answers[answers.index(started) :]) == {started}


def test_a_rematch_is_the_same_one_until_somebody_has_played_in_it(guest):
    last = guest.new_match("carpetball", opponent="friend")
    (rematch,) = places_reached(lambda: guest.go(f"{last}/rematch"))
    with guest.screen(rematch) as screen:
        screen.act("resign")
    (another,) = places_reached(lambda: guest.go(f"{last}/rematch"))
    assert another not in (last, rematch)


@pytest.mark.parametrize(
    ("button", "typed"), [("Save", {"house": "Ours"}), ("Open", {"file": b'name = "Ours"'})]
)
def test_rules_are_saved_once(server, button, typed):
    form = form_in(server.stranger(), "/games/carpetball/houses/sheet/edit", button)
    assert len(places_reached(lambda: form.go(**typed))) == 1
