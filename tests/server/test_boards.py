"""Which Move or Shoot board the pages play on, and which one programs get."""

from dataclasses import replace

import pytest

import rumpus
from rumpus.files.rules import house_in, houses_for_pages
from rumpus.games.move_or_shoot import MOVE_OR_SHOOT
from rumpus.games.move_or_shoot.rules.board import STANDARD_BOARD
from tests.forms import form_in, refusal_in, words_in
from tests.stored_matches import record_at

GAME = "move-or-shoot"
PAGES = f"/games/{GAME}"


def board_for_programs(house=None):
    return rumpus.new(GAME, house=house).record["board"]


def board_and_goals(record):
    return record["board"], record["rules"]["goals_to_win"]


OPEN_FIELD, STANDARD = board_for_programs("open-field"), STANDARD_BOARD.model_dump()


@pytest.mark.parametrize(
    "house", [None, "close-quarters", "quick", "young-players", "ricochets-only"]
)
def test_programs_keep_the_standard_board(house):
    assert board_for_programs(house) == STANDARD != OPEN_FIELD


@pytest.mark.parametrize("opponent", ["computer", "friend", "online", "real"])
def test_an_untouched_form_starts_a_short_game_on_the_open_field(server, guest, opponent):
    button = {"online": "Make the invitation", "real": "Toss a coin"}.get(opponent, "Start")
    record = record_at(server, form_in(guest, f"{PAGES}/new?opponent={opponent}", button).go())
    assert (*board_and_goals(record), "house" in record) == (OPEN_FIELD, 3, False)


@pytest.mark.parametrize(
    ("house", "board", "goals"),
    [
        ("sheet", OPEN_FIELD, 11),
        ("open-field", OPEN_FIELD, 11),
        ("close-quarters", STANDARD, 11),
        ("quick", OPEN_FIELD, 3),
        ("young-players", OPEN_FIELD, 3),
        ("ricochets-only", OPEN_FIELD, 3),
        ("small-board", board_for_programs("small-board"), 5),
    ],
)
def test_a_preset_has_its_board_and_takes_the_forms_goals_if_it_changes_no_rule(
    server, guest, house, board, goals
):
    path = form_in(guest, f"{PAGES}/new?house={house}", "Start").go(goals_to_win="11")
    assert board_and_goals(record_at(server, path)) == (board, goals)


def test_close_quarters_has_a_short_game_too(server):
    path = server.new_match(GAME, house="close-quarters")
    assert board_and_goals(record_at(server, path)) == (STANDARD, 3)


def test_practice_and_a_new_house_start_from_the_open_field(server, guest):
    poster = form_in(guest, f"{PAGES}/houses/sheet/edit", "Save").go(house="Ours")
    saved = house_in(MOVE_OR_SHOOT, guest.get(f"{poster}/file").content, "").fields
    practice = record_at(server, guest.go(f"{PAGES}/practice"))
    assert saved["board"] == practice["board"] == OPEN_FIELD


def test_a_rules_file_with_no_board_keeps_the_standard_one(server, guest):
    poster = form_in(guest, f"{PAGES}/houses", "Open").go(file=b'name = "Bare"')
    path = guest.new_match(GAME, house=poster.rpartition("/")[2])
    assert board_and_goals(record_at(server, path)) == (STANDARD, 11)


@pytest.mark.parametrize("name", ["Open field", "The rule sheet", "Close quarters"])
def test_saved_rules_cannot_take_a_boards_name(guest, name):
    answer = form_in(guest, f"{PAGES}/houses/sheet/edit", "Save").send(house=name)
    assert refusal_in(answer) == (400, "service.house-name-taken")


def test_an_invitation_describes_only_a_board_that_is_not_the_usual_one(server, guest):
    usual, close = (
        words_in(guest.get(server.new_match(GAME, opponent="online", house=house)))
        for house in ("sheet", "close-quarters")
    )
    assert ("The board is" in usual, "start 2 steps apart" in close) == (False, True)


def test_the_usual_presets_equipment_goes_only_with_its_board(tmp_path):
    for preset in MOVE_OR_SHOOT.rules_form.presets.iterdir():
        (tmp_path / preset.name).write_bytes(preset.read_bytes())
    (tmp_path / "wide.toml").write_text("[equipment]\npitch = 0.07", encoding="utf-8")
    form = replace(MOVE_OR_SHOOT.rules_form, presets=tmp_path, usual_preset="wide")
    houses = houses_for_pages(replace(MOVE_OR_SHOOT, rules_form=form))
    young, close = (houses[key].fields["equipment"] for key in ("young-players", "close-quarters"))
    assert (young["pitch"], young["rim_height"], close["pitch"]) == (0.07, 0.015, 0.055)
