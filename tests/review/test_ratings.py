from itertools import pairwise

import pytest

import rumpus
from rumpus import Choice
from rumpus.games import open_record
from tests.review.games import begun, play_on, reviewed, with_a_dribble


def captures_in(match):
    taken = set(match.state["pegs"].values())
    return [each for each in match.legal() if each.type == "move" and each.values["to"] in taken]


def after(match, choice):
    twin = match.fork(seed=1)
    twin.play(choice)
    return twin


def test_a_throw_that_gets_nowhere_is_found_and_is_no_bad_luck():
    ratings, highlights = reviewed(with_a_dribble())
    dribble = ratings.pop(2)
    assert dribble.loss > 0.15 > 2 * abs(dribble.luck)
    assert max(each.loss for each in ratings) < 0.04
    assert highlights[3].kind == "better"
    assert highlights[3].better.values["speed"] > 2


def test_a_flick_at_the_own_hole_is_found():
    match = play_on(begun("move-or-shoot"), 2)
    match.declare("override", ball="hand", turn="A")
    match.play("flick", x=0.0, aim=180, speed=0.9)
    ratings, highlights = reviewed(play_on(match, 2))
    assert max(ratings, key=lambda each: each.loss).number == 4
    assert highlights[4].kind in ("better", "mostly-luck")


def test_a_peg_that_is_moved_to_be_captured_is_found():
    match = begun("move-or-shoot")
    match.declare("override", pegs={"A1": "c6", "B3": "c10", "B1": "c11"}, turn="A")
    assert not captures_in(match)
    moves = (each for each in match.legal() if each.values.get("peg") == "A1")
    match.play(next(each for each in moves if captures_in(after(match, each))))
    match.play(captures_in(match)[0])
    (_, blunder, *others), highlights = reviewed(play_on(match, 3))
    assert (blunder.luck, highlights[2].kind) == (0, "better")
    assert blunder.loss > max(0.05, *(2 * each.loss for each in others))


def test_a_good_choice_that_wobbled_is_luck_and_no_loss(game):
    match = begun(game.name)
    if game.name == "move-or-shoot":
        match.declare("override", ball="zone_B", place=(0.0, 0.0), turn="B")
        match.declare("override", ball="field", place=(0.02, 0.15), turn="A")
    good = rumpus.suggest(match, "expert")
    tries = (match.fork(seed).attempt(good, shakiness=8)[0] for seed in range(50))
    feat = game.presentation.feat
    match.accept(next(each for each in tries if not feat(each.before, each.action, each.rulings)))
    (*_, wobbled), highlights = reviewed(match)
    assert wobbled.loss < 0.03
    assert wobbled.luck < -0.08
    assert highlights[wobbled.number].kind == "unlucky"


def test_the_experts_choices_cost_next_to_nothing_and_the_sums_hold(game):
    ratings, _ = reviewed(play_on(begun(game.name, first=None), 10))
    assert sum(each.loss for each in ratings) / len(ratings) < 0.015
    for each in ratings:
        assert each.is_rated
        assert 0 <= each.loss <= each.chance <= 1
        assert each.chance - each.loss + each.luck == pytest.approx(each.after)
    for one, following in pairwise(ratings):
        expected = one.after if one.by == following.by else 1 - one.after
        assert following.chance == pytest.approx(expected)


def test_a_record_has_one_review_with_or_without_its_seed(any_game):
    record = play_on(rumpus.new(any_game.name, seed=2, first="A"), 2, "regular").record
    unseeded = {name: value for name, value in record.items() if name != "seed"}
    assert reviewed(open_record(record)) == reviewed(open_record(unseeded))


def test_balls_that_are_stood_in_a_bunch_are_a_loss():
    match = begun("carpetball", rules={"placement": "free"})
    match.play(Choice("place", {"places": dict.fromkeys(match.state["standing"]["B"], (0, 1.6))}))
    (bunched, spread), highlights = reviewed(play_on(match, 1))
    assert (bunched.luck, spread.luck, spread.loss) == (0, 0, 0)
    assert bunched.loss > 0.035
    assert highlights[1].better.type == "place"


def test_a_recovery_is_rated_like_a_move():
    match = begun("move-or-shoot")
    match.declare("override", pegs={"A4": "a11", "B1": None, "A2": None}, turn="A")
    match.play(next(each for each in match.legal() if after_a_move(match, each) == "recover"))
    match.play(match.legal()[-1])
    recovery = reviewed(match)[0][-1]
    assert (recovery.is_rated, recovery.luck) == (True, 0)


def after_a_move(match, choice):
    return choice.type == "move" and after(match, choice).state["phase"]


def test_what_was_not_chosen_on_screen_has_chances_but_no_loss_or_luck():
    match = begun("carpetball")
    match.declare("throw", events=[{"event": "pocket", "ball": f"B{n}"} for n in (1, 2, 3, 4)])
    match.declare("foul", by="A")
    match.declare("resign", by="A")
    match.declare("override", turn="B")
    ratings, highlights = reviewed(match)
    assert {(each.is_rated, each.loss, each.luck) for each in ratings} == {(False, 0, 0)}
    assert ratings[0].after > ratings[0].chance + 0.2
    assert (ratings[2].by, ratings[2].after) == ("A", 0)
    assert {number: each.kind for number, each in highlights.items()} == {1: "best-shot"}


def test_a_shot_that_nobody_could_have_chosen_is_left_unrated(game):
    record = play_on(begun(game.name), 8, "beginner").record
    number = next(n for n, each in enumerate(record["actions"], start=1) if "motion" in each)
    del record["actions"][number:]
    record["actions"][-1]["motion"]["input"]["speed"] = 1e9
    assert not reviewed(open_record(record))[0][-1].is_rated


def test_a_lead_too_great_to_lose_blames_nobody():
    match = begun("move-or-shoot", rules={"goals_to_win": 60})
    match.declare("override", score={"A": 59, "B": 0})
    match.play("flick", speed=0.3)
    flick = reviewed(match)[0][-1]
    assert (flick.is_rated, flick.loss, flick.chance > 0.99) == (True, 0, True)
