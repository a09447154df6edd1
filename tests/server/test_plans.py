"""The drawing beside the form for house rules."""

import json
import random
import re
from html import unescape

import pytest

import rumpus
from rumpus.core.drafts import EARLIER, draft_of
from rumpus.core.match import Match
from rumpus.files.rules import usual_house
from rumpus.games import GAMES, open_record
from tests.forms import form_in, refusal_in

BOARD = "/games/move-or-shoot/houses/sheet"


def drafted(game, answers):
    house = usual_house(game)
    return draft_of(house, answers, house)


def dragged(game, answers, handle, spot):
    """As the page's script rewrites a field."""
    text = {each.path: each.answer for each in usual_house(game).form_fields()} | answers
    moved = re.sub(rf"\b{handle.at.word}\b", spot.word, text[handle.path])
    return answers | {handle.path: moved}


def open_spots(plan, handle):
    taken = {each.at.centre for each in plan.handles}
    return [each for each in plan.tracks[handle.track] if each.centre not in taken]


def handles_in(response):
    found = re.findall("data-handle='(.*?)'", response.text)
    return [json.loads(each)["at"]["word"] for each in found]


def test_every_game_has_a_drawing(any_game):
    plan = drafted(any_game, {}).plan
    assert all(shown >= drawn for shown, drawn in zip(plan.frame, plan.shapes[0].size, strict=True))


@pytest.mark.parametrize(
    ("game", "path", "answer"),
    [
        ("carpetball", "equipment.length", "3"),
        ("carpetball", "equipment.width", "0.9"),
        ("carpetball", "rules.balls", "3"),
        ("carpetball", "rules.handicap.B", "2"),
        ("carpetball", "rules.placement", "free"),
        ("move-or-shoot", "board.columns", "9"),
        ("move-or-shoot", "board.zone_rows", "1"),
        ("move-or-shoot", "equipment.pitch", "70"),
        ("move-or-shoot", "equipment.rim_height", "10"),
    ],
)
def test_the_drawing_follows_what_can_be_seen(game, path, answer):
    before, after = (drafted(GAMES[game], each).plan for each in ({}, {path: answer}))
    assert before.shapes != after.shapes


def test_every_other_choice_is_told_in_words(game):
    for each in usual_house(game).form_fields():
        for answer in each.options.keys() - {each.answer}:
            assert drafted(game, {each.path: answer}).differences, (each.path, answer)


@pytest.mark.parametrize("seed", range(3))
def test_wherever_handles_snap_to_is_allowed_and_the_computer_plays_there(game, seed):
    dice, answers = random.Random(seed), {}
    plan = drafted(game, answers).plan
    for turn in range(20):
        handle = plan.handles[turn] if turn < 2 else dice.choice(plan.handles)
        spot = dice.choice(open_spots(plan, handle))
        answers = dragged(game, answers, handle, spot)
        plan = drafted(game, answers).plan
        assert (handle.label, spot) in [(each.label, each.at) for each in plan.handles]
    house = usual_house(game).answered({**answers, "house": "Ours"})
    match = Match.begin(game, {**house.fields, "first": "A", "seed": seed})
    while match.turn and len(match.steps) < 6:
        match.play(rumpus.suggest(match, "regular"))
    assert open_record(match.record).state == match.state


def test_an_impossible_board_is_not_drawn_and_says_why(guest):
    answer = guest.post(f"{BOARD}/plan", **{"board.pegs#A": "small d1"})
    assert (refusal_in(answer), "<svg" in answer.text) == (
        (200, "move-or-shoot.form-stray-home"),
        False,
    )


def test_a_new_size_carries_the_pieces_along_in_the_drawing_and_when_saved(guest):
    form = form_in(guest, f"{BOARD}/edit", "Save")
    shorter = {EARLIER + path: answer for path, answer in form.fields.items()} | {"board.rows": "9"}
    answer = guest.post(f"{BOARD}/plan", **form.fields | shorter)
    moved = dict(re.findall('<input name="(.*?)" value="(.*?)"', unescape(answer.text)))
    assert (moved["board.holes.B"], handles_in(answer)[:2]) == ("d9", ["d1", "d9"])
    poster = form.go(house="Short", **shorter)
    assert moved.items() <= form_in(guest, f"{poster}/edit", "Save").fields.items()


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        ("", "invalid.needs-a-number"),
        ("many", "invalid.not-a-number"),
        ("3", "move-or-shoot.zones-overlap"),
        ("5", "move-or-shoot.form-no-room"),
    ],
)
def test_a_size_that_cannot_be_is_explained_and_moves_nothing(guest, rows, code):
    typed = {
        "house": "Ours",
        f"{EARLIER}board.rows": "13",
        "board.rows": rows,
        "board.columns": "3",
    }
    drawn, saved = (guest.post(f"{BOARD}/{page}", **typed) for page in ("plan", "edit"))
    assert (refusal_in(drawn), refusal_in(saved)) == ((200, code), (400, code))
    assert "<input" not in drawn.text
    assert form_in(guest, saved, "Save").fields["board.rows"] == rows


def test_with_no_script_the_form_is_drawn_on_request_and_nothing_is_saved(guest):
    typed = {"house": "Not yet", "board.holes.A": "a2"}
    answer = form_in(guest, f"{BOARD}/edit", "Draw it").send(**typed)
    assert (answer.status_code, handles_in(answer)[0]) == (200, "a2")
    assert typed.items() <= form_in(guest, answer, "Save").fields.items()
    assert "Not yet" not in guest.get("/games/move-or-shoot/houses").text
