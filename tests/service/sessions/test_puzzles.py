"""Solving a puzzle, and making one of a turn of practice."""

import base64
import json
import random
import re
import zlib
from dataclasses import replace

import pytest

from rumpus.bots.tries import Try
from rumpus.files.rules import houses_for_pages
from rumpus.games import GAMES
from rumpus.service import puzzles
from rumpus.service.sessions.practice import PracticeSession
from rumpus.service.sessions.session import KeepStars
from tests.refusals import refused
from tests.service.sessions.table import Table, table

CARPETBALL, MOVE_OR_SHOOT = GAMES.values()


class Solver(Table):
    def __init__(self, session):
        super().__init__(replace(session, match=session.match.fork(1)))
        self.kept = []

    def carry_out(self, decision):
        self.kept += [decision.effect] if isinstance(decision.effect, KeepStars) else []
        return super().carry_out(decision)

    def play(self, choice):
        return self.act(choice.type, by_hand=True, **choice.values).view.lesson

    def solve(self):
        return [self.play(choice) for choice in self.session.puzzle.choices][-1]

    def retry(self):
        return self.act("exercise", step=self.session.step)


def at(game, chapter, number=0, best=0):
    key = game.puzzles.in_chapter(chapter)[number].key
    return Solver(puzzles.listed_session(game, key, {key: best}))


class TestStars:
    @pytest.mark.parametrize(
        ("helps", "stars"),
        [((), 3), (("coach", "coach"), 2), (("coach", "reveal"), 1), (("reveal", "coach"), 1)],
    )
    def test_only_help_costs_any_and_it_outlasts_a_retry(self, helps, stars):
        solver = at(CARPETBALL, "clear")
        for kind in helps:
            solver.act(kind)
        for _ in range(3):
            assert solver.act("throw", speed=0.5).view.lesson.outcome == "missed"
            solver.retry()
        assert solver.kept == []
        assert solver.solve().puzzle.stars == stars
        assert solver.kept == [KeepStars(solver.session.puzzle.key, stars)]

    def test_whoever_was_shown_can_do_it_again_for_three(self):
        solver = at(CARPETBALL, "clear")
        solver.act("reveal")
        solver.solve()
        solver.retry()
        assert solver.solve().puzzle.best == 3

    def test_help_with_one_puzzle_costs_nothing_in_the_next(self):
        solver = at(CARPETBALL, "clear")
        solver.act("reveal")
        solver.act("exercise", step=2)
        assert solver.solve().puzzle.stars == 3

    def test_the_best_stays_on_show(self):
        solver = at(CARPETBALL, "clear", best=3)
        solver.act("coach")
        shown = solver.solve().puzzle
        assert (shown.stars, shown.best) == (2, 3)

    def test_a_try_that_is_over_earns_no_more(self):
        solver = at(CARPETBALL, "clear")
        solver.solve()
        with refused("session.try-over"):
            solver.solve()


class TestHints:
    def test_every_puzzle_has_words_first_and_gives_nothing_away_until_it_is_asked(self, game):
        for puzzle in game.puzzles.puzzles:
            solver = Solver(puzzles.listed_session(game, puzzle.key, {}))
            shown, words = json.dumps(solver.view), solver.act("coach")
            assert (words.choice, words.path) == (None, [])
            assert words.reason.endswith(".")
            assert words.reason not in shown
            assert not re.search(r'"(aim|speed)": -?\d', shown)
            assert solver.act("reveal").choice == puzzle.choices[0]

    def test_after_a_pass_it_starts_from_where_the_ball_lies(self):
        solver = at(MOVE_OR_SHOOT, "pass")
        first, stored = solver.session.puzzle.choices
        softer = replace(first, values=first.values | {"speed": 0.9 * first.values["speed"]})
        assert solver.play(softer).outcome is None
        hint = solver.act("reveal")
        assert hint.choice != stored
        assert hint.path[0] == pytest.approx(solver.session.match.balls["ball"], abs=1e-3)
        assert solver.play(hint.choice).outcome == "done"

    def test_a_peg_may_come_back_anywhere(self):
        solver = at(MOVE_OR_SHOOT, "recover")
        move, stored = solver.session.puzzle.choices
        assert solver.play(move).outcome is None
        assert solver.act("reveal").choice == stored
        another = next(each for each in solver.session.match.legal() if each != stored)
        assert solver.play(another).outcome == "done"


def test_every_miss_is_explained(game):
    rng = random.Random(1)
    for puzzle in game.puzzles.puzzles:
        solver = Solver(puzzles.listed_session(game, puzzle.key, {}))
        for _ in range(6):
            legal = solver.session.match.legal()
            choice = rng.choice([legal[0], rng.choice(legal)])
            if choice.ranges:
                shot = {"aim": rng.gauss(0, 8), "speed": rng.uniform(*choice.ranges["speed"])}
                choice = replace(choice, values=shot)
            lesson = solver.play(choice)
            if lesson.outcome:
                assert lesson.text[-1] in ".!"
                assert lesson.text != game.puzzles.task_of(puzzle)
                solver.retry()


@pytest.mark.parametrize("step", [0, 999, "1", None])
def test_a_puzzle_that_is_not_there_is_refused(step):
    with refused("session.no-such-puzzle"):
        at(CARPETBALL, "clear").act("exercise", step=step)


def practice(game, *overrides, house=None, **fields):
    usual = houses_for_pages(game)[house] if house else puzzles.house_for(game)
    return table(
        PracticeSession, game.name, *overrides, fields={**usual.fields, "seed": 1, **fields}
    )


def sent(practised):
    """What the friend gets, once it is seen that the sender's own turn solves it."""
    match = practised.session.match
    puzzle = puzzles.puzzle_in(match.game, puzzles.code_for(puzzles.shown_in(match)))
    attempt = Try.begin(puzzles.house_for(match.game), puzzle, seed=2)
    start = practised.session.last_turn()[0].before
    assert attempt.match.balls == start.layout.balls
    assert attempt.match.state == start.state.summary()
    for choice in puzzle.choices:
        attempt = attempt.playing(choice)
    assert attempt.outcome == "done"
    return puzzle


class TestSending:
    @pytest.mark.parametrize("turn", "AB")
    @pytest.mark.parametrize("house", [None, "quick"])
    def test_a_throw_is_sent_from_either_end_under_its_house_rules(self, turn, house):
        practised = practice(CARPETBALL, {"turn": turn}, house=house)
        practised.act("throw", speed=4.5)
        practised.act("give_turn", side=turn)
        puzzle = sent(practised)
        (throw,) = practised.session.last_turn()
        fallen = throw.before.state.standing - throw.after.state.standing
        assert puzzle.goal == {"down": len(fallen), "kept": 1}
        assert bool(puzzle.house) == bool(house)

    @pytest.mark.parametrize("chapter", ["pass", "recover", "fork", "chip"])
    def test_a_whole_turn_is_sent_with_all_that_it_did(self, chapter):
        listed = MOVE_OR_SHOOT.puzzles.in_chapter(chapter)[0]
        practised = practice(MOVE_OR_SHOOT, listed.set_up[0])
        for choice in listed.choices:
            practised.act(choice.type, by_hand=True, **choice.values)
        assert sent(practised).goal.items() >= listed.goal.items()

    def test_a_flipped_ball_stays_flipped(self):
        practised = practice(MOVE_OR_SHOOT, {"pegs": {"B1": "d4"}})
        practised.act("flick", speed=0.3, aim=80, flip=True)
        practised.act("give_turn", side="A")
        practised.act("move", peg="A4", to="d4")
        assert practised.session.match.state["side_down"] == "round"
        assert "capture" in sent(practised).goal

    def test_no_name_goes_with_it(self):
        practised = practice(CARPETBALL, house="quick", names={"A": "Ada", "B": "Bo"})
        practised.act("throw", speed=4.5)
        assert not {"Ada", "Quick"} & set(sent(practised).model_dump_json().split('"'))

    def test_a_turn_that_did_nothing_is_no_puzzle(self, game):
        practised = practice(game)
        assert puzzles.shown_in(practised.session.match) is None
        practised.act(practised.session.match.legal()[0].type, speed=0.5)
        assert puzzles.shown_in(practised.session.match) is None

    def test_a_friends_puzzle_keeps_no_stars(self):
        practised = practice(MOVE_OR_SHOOT, {"pegs": {"B1": "d4"}})
        practised.act("move", peg="A4", to="d4")
        solver = Solver(puzzles.sent_session(MOVE_OR_SHOOT, puzzles.code_for(sent(practised))))
        assert solver.solve().outcome == "done"
        assert solver.kept == []


GOOD = {
    "set_up": [{"type": "override", "turn": "A"}],
    "goal": {"down": 1},
    "solution": [{"type": "throw", "speed": 4}],
}


def packed(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def link(**changes):
    return packed(json.dumps(GOOD | changes).encode())


class TestBadLinks:
    def test_one_that_is_cut_short_or_has_a_wrong_letter_is_damaged(self):
        code = link()
        assert puzzles.puzzle_in(CARPETBALL, code).goal == {"down": 1}
        for index in range(len(code) - 1):
            wrong = "x" if code[index] == "A" else "A"
            for damaged in (code[:index], code[:index] + wrong + code[index + 1 :]):
                with refused("service.puzzle-link-damaged"):
                    puzzles.puzzle_in(CARPETBALL, damaged)

    @pytest.mark.parametrize(
        "code",
        [
            "é",
            packed(b" " * 500_000),
            packed(b"[" * 10_000),
            link(goal={}),
            link(goal={"kept": 1}),
            link(goal={"goal": 1}),
            link(solution=[{}]),
            link(solution=[{"type": "flick", "speed": 1}]),
            link(set_up=[{"type": "override", "winner": "A"}]),
            link(set_up=[{"type": "override", "standing": {"A": ["B1"]}}]),
            link(house={"names": {"A": "Call me"}}),
            link(house={"rules": {"balls": 99}}),
            link(title="Call me"),
        ],
        ids=range(13),
    )
    def test_one_that_holds_no_puzzle_is_damaged(self, code):
        with refused("service.puzzle-link-damaged"):
            puzzles.puzzle_in(CARPETBALL, code)

    def test_one_that_is_too_long_is_not_unpacked(self):
        with refused("service.puzzle-link-too-long", limit=2000):
            puzzles.puzzle_in(CARPETBALL, "A" * 2001)
