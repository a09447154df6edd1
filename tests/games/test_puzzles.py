"""Each game's own puzzles, played through the simulator and the referee."""

import json
import pickle
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

import numpy as np
import pytest

from rumpus.bots.player import analysis_of
from rumpus.core.puzzles import as_choice
from rumpus.games import GAMES
from scripts.find_puzzles.proof import HANDS, begun, is_obvious, obvious_plays, share_solved

SCRIPT = Path(__file__).parents[2] / "scripts/find_puzzles"
every_puzzle = pytest.mark.parametrize(
    ("name", "puzzle"),
    [
        pytest.param(name, puzzle, id=f"{name}-{puzzle.key}")
        for name, game in GAMES.items()
        for puzzle in game.puzzles.puzzles
    ],
)


@every_puzzle
def test_its_solution_solves_it_with_the_last_play_and_nothing_obvious_does(name, puzzle):
    start = attempt = begun(name, puzzle)
    for choice in puzzle.choices:
        assert attempt.outcome is None
        attempt = attempt.playing(choice)
    assert attempt.outcome == "done"
    assert len(list(obvious_plays(start))) >= 24
    assert not is_obvious(start)


@pytest.mark.parametrize(
    ("name", "goal", "override"),
    [
        ("carpetball", {"down": 1}, {"standing": {"B": ["B1"]}, "places": {"B1": [0.2, 1.5]}}),
        ("move-or-shoot", {"goal": 1}, {"ball": "field", "place": [0.1, 0.245]}),
        ("move-or-shoot", {"capture": 1}, {"pegs": {"B1": "d4"}}),
    ],
)
def test_an_obvious_puzzle_is_found_out(name, goal, override):
    changes = {"goal": goal, "set_up": ({"type": "override", **override},)}
    assert is_obvious(begun(name, GAMES[name].puzzles.puzzles[0].model_copy(update=changes)))


@pytest.mark.parametrize(("name", "chapter"), [("carpetball", "final"), ("move-or-shoot", "pass")])
def test_a_fresh_hand_does_about_as_well_as_the_file_says(name, chapter):
    puzzle, rng = GAMES[name].puzzles.in_chapter(chapter)[0], np.random.default_rng(1)
    share = share_solved(begun(name, puzzle), HANDS[name]["hand"], 40, rng)
    assert share == pytest.approx(puzzle.solved["hand"], abs=0.2)


def test_every_accepted_move_solves_its_puzzle_and_no_other_move_does():
    for puzzle in GAMES["move-or-shoot"].puzzles.puzzles:
        if puzzle.accepted:
            attempt = begun("move-or-shoot", puzzle)
            moves = [each for each in attempt.match.legal() if each.type == "move"]
            good = [each for each in moves if attempt.playing(each).outcome == "done"]
            assert sorted(good, key=repr) == sorted(map(as_choice, puzzle.accepted), key=repr)
            assert len(good) < len(moves) / 3


def test_the_expert_still_plays_each_quiet_move():
    for puzzle in GAMES["move-or-shoot"].puzzles.in_chapter("quiet"):
        best = analysis_of(begun("move-or-shoot", puzzle).match).choices[0].choice
        assert best in map(as_choice, puzzle.accepted)


def test_there_are_forty_or_more_in_the_chapters_order_and_the_easiest_of_each_comes_first(game):
    book = game.puzzles
    assert len({puzzle.key for puzzle in book.puzzles}) == len(book.puzzles) >= 40
    assert [each for key in book.chapters for each in book.in_chapter(key)] == list(book.puzzles)
    for key in book.chapters:
        ease = [sum(puzzle.solved.values()) for puzzle in book.in_chapter(key)]
        assert ease == sorted(ease, reverse=True)


def test_a_key_follows_the_task_and_not_the_solution_or_the_place_in_the_book(game):
    first, second = game.puzzles.puzzles[:2]
    fields = first.model_dump() | {"solution": second.solution, "solved": {}}
    assert type(first)(**fields).key == first.key
    assert type(first)(**fields | {"set_up": second.set_up}).key != first.key


def test_the_days_go_through_every_puzzle_before_one_comes_again(game):
    book = game.puzzles
    days = [date(2027, 7, 1) + timedelta(days) for days in range(len(book.puzzles))]
    assert {book.of_the_day(day).key for day in days} == {each.key for each in book.puzzles}
    assert len({book.of_the_day(day).chapter for day in days[:7]}) > 2


def test_a_pickled_game_leaves_its_puzzles_behind(game):
    assert game.puzzles.puzzles[0].key.encode() not in pickle.dumps(game)
    assert pickle.loads(pickle.dumps(game.puzzles)).puzzles[0].key == game.puzzles.puzzles[0].key


def test_the_script_finds_the_same_chapter_again(tmp_path):
    out = tmp_path / "puzzles.json"
    command = [sys.executable, SCRIPT, "move-or-shoot", "capture", "--out", out]
    subprocess.run(command, check=True, capture_output=True)
    shipped = GAMES["move-or-shoot"].puzzles.file.read_bytes()
    assert json.loads(out.read_bytes()) == json.loads(shipped)
