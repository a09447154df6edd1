"""Each house rule, beside what the sheet says of the same throws."""

import math

import numpy as np
import pytest

import rumpus
from rumpus.games.carpetball.sim.batch import ThrowBatch
from tests.games.carpetball.throw_notation import (
    A_CLEARS,
    B_CLEARS,
    next_up,
    place,
    played,
    rack,
    refusal,
    standing,
)
from tests.games.playing import cited, gist, override
from tests.refusals import refused

FREE = {"placement": "free"}


def overtime_sizes(rules, count):
    match, sizes = played(rules=rules), []
    for _ in range(count):
        for _ in "AB":
            balls = match.state["standing"]["B" if match.turn == "A" else "A"]
            match.declare("throw", events=[{"event": "pocket", "ball": ball} for ball in balls])
        sizes.append(tuple(len(balls) for balls in match.state["standing"].values()))
    return sizes


@pytest.mark.parametrize("balls", range(1, 8))
def test_a_house_picks_the_number_of_balls(balls):
    match = played(rules={"balls": balls})
    assert match.state["standing"] == {"A": rack("A", balls), "B": rack("B", balls)}
    assert match.rulings[0].rule.source == ("sheet" if balls == 5 else "house")


def test_the_opening_names_every_house_rule_and_no_other():
    rules = {"final_throw": "none", "white_off": "lose-game", "overtime": [2, 4]}
    assert [each.rule.name for each in played(rules=rules).rulings] == [
        *("set-up", "no-final-throw", "overtime-counts", "white-off-loses", "starter")
    ]


class TestFreePlacement:
    def test_the_defender_sets_up_and_then_the_side_that_starts(self):
        assert next_up(played(rules=FREE)) == ("B", "place")
        assert next_up(played(place("B"), rules=FREE)) == ("A", "place")
        assert next_up(played(place("B"), place("A"), rules=FREE)) == ("A", "throw")

    def test_a_ball_comes_back_to_the_spot_that_its_owner_chose(self):
        lines = place("B", B1=[0.2, 1.3]), place("A"), "A: pocket B1", "B: miss", "A: off white"
        assert played(*lines, rules=FREE).balls["B1"] == (0.2, 1.3)

    def test_balls_are_kept_at_their_own_end_and_apart(self):
        balls = played(place("B", B1=[0, -1], B2=[0, -1]), rules=FREE).balls
        assert balls["B1"] == pytest.approx((0, 3.66 / 2 - 0.6))
        assert math.dist(balls["B1"], balls["B2"]) >= 0.05715

    def test_a_real_table_need_not_report_setting_up(self):
        assert next_up(played("A: pocket B1", rules=FREE)) == ("B", "throw")
        assert gist(refusal("B: miss", rules=FREE), "turn") == "out-of-turn A"

    def test_each_overtime_is_set_up_afresh(self):
        match = played(place("B", B1=[0.2, 1.3]), A_CLEARS, B_CLEARS, rules=FREE)
        assert (next_up(match), match.balls["B1"]) == (("B", "place"), (0, 1.53))

    def test_it_is_refused_out_of_turn_for_other_balls_later_on_and_by_the_sheet(self):
        assert gist(refusal(place("A"), rules=FREE), "turn") == "out-of-turn B"
        assert gist(refusal(place("B", A1=[0, 1]), rules=FREE), "side") == "not-their-ball B"
        assert refusal("A: miss", place("B"), rules=FREE).rule.name == "free-placement"
        assert refusal(place("A")).rule.name == "set-up"

    def test_the_computer_spreads_its_balls_and_the_coach_says_so(self):
        match = rumpus.new("carpetball", seed=1, rules=FREE)
        assert "well apart" in rumpus.advise(match).reason
        match.play(rumpus.suggest(match))
        spots = [match.balls[ball] for ball in rack("B", 5)]
        assert min(math.dist(one, two) for one in spots for two in spots if one != two) > 0.12


class TestFinalThrow:
    def test_with_none_the_last_ball_ends_the_game(self):
        match = played(A_CLEARS, rules={"final_throw": "none"})
        assert (match.winner, cited(match)[-1]) == ("A", "no-final-throw (rule 4, house)")

    def test_with_none_losing_your_own_last_ball_loses(self):
        assert played("A: halfway A1", rules={"final_throw": "none", "balls": 1}).winner == "B"

    def test_with_none_emptying_both_ends_is_still_a_tie(self):
        match = played("A: halfway A1, pocket B1", rules={"final_throw": "none", "balls": 1})
        assert match.state["overtime"] == 1

    def test_with_none_an_override_that_empties_an_end_names_the_winner(self):
        assert played(override(standing={"A": []}), rules={"final_throw": "none"}).winner == "B"

    def test_a_comeback_goes_on_while_each_throw_downs_a_ball(self):
        rules, lines = {"final_throw": "while-downing"}, [A_CLEARS, "B: pocket A1"]
        assert played(*lines).winner == "A"
        assert next_up(played(*lines, rules=rules)) == ("B", "final_throw")
        assert played(*lines, "B: hit white A2", rules=rules).winner == "A"
        assert played(*lines, "B: pocket A2, off white", rules=rules).winner == "A"
        assert played(*lines, "B: pocket A2 A3 A4 A5", rules=rules).state["overtime"] == 1


@pytest.mark.parametrize(
    ("overtime", "sizes"),
    [("growing", [1, 2, 3, 4]), ("one", [1] * 4), ([2] * 20, [2] * 4), ([3, 1, 5], [3, 1, 5, 5])],
)
def test_overtime_has_the_balls_that_the_house_says(overtime, sizes):
    assert overtime_sizes({"overtime": overtime}, 4) == [(size, size) for size in sizes]


class TestWhiteOff:
    LINES = "A: pocket B1", "B: miss", "A: pocket B2, off white"

    def test_it_can_cost_the_thrower_a_ball_and_bring_none_back(self):
        match = played(*self.LINES, rules={"white_off": "lose-ball"})
        assert (standing(match, "A"), standing(match, "B")) == ("A1 A2 A3 A4", "B3 B4 B5")
        assert gist(match.rulings[-1], "balls") == "white-off-costs-a-ball ['A5']"

    def test_costing_the_last_ball_leaves_the_thrower_a_final_throw(self):
        match = played("A: off white", rules={"white_off": "lose-ball", "balls": 1})
        assert next_up(match) == ("A", "final_throw")

    def test_a_thrower_with_no_ball_to_lose_loses_even_after_clearing_the_table(self):
        match = played(A_CLEARS, f"{B_CLEARS}, off white", rules={"white_off": "lose-ball"})
        assert match.winner == "A"

    def test_it_can_lose_the_game(self):
        match = played(*self.LINES, rules={"white_off": "lose-game"})
        assert (match.winner, cited(match)[-1]) == ("B", "white-off-loses (rule 5, house)")


class TestLiveRebounds:
    def test_what_a_rebound_knocks_in_is_down(self):
        throw = "A: back white, hit white B1, pocket B1"
        assert standing(played(throw), "B") == "B1 B2 B3 B4 B5"
        match = played(throw, rules={"rebounds": "live"})
        assert standing(match, "B") == "B2 B3 B4 B5"
        assert cited(match) == ["down (rule 2a)", "live-rebounds (rule 7, house)"]

    def test_stopping_a_rebound_earns_a_rethrow(self):
        assert played("A: back white, stop B", rules={"rebounds": "live"}).turn == "A"

    def test_the_computer_imagines_what_the_referee_would_say(self):
        match = rumpus.new("carpetball", seed=1, rules={"rebounds": "live"})
        batch, rebounds = ThrowBatch(match.position), 0
        for seed in range(300):
            step, _ = match.fork(seed).attempt(rumpus.Choice("throw", {"speed": 7}))
            release = np.array([list(step.action.motion.release.model_dump().values())])
            imagined = match.judged(batch.action(batch.run(release)[0][0].tolist()))
            assert imagined.after.state == step.after.state
            rebounds += any(each.rule.name == "live-rebounds" for each in step.rulings)
        assert rebounds > 10


class TestHandicap:
    RULES = {"handicap": {"A": 2}}  # noqa: RUF012

    def test_a_side_starts_with_fewer_balls_and_never_gets_the_others(self):
        match = played("A: miss", "B: pocket A1, off white", rules=self.RULES)
        assert (standing(match, "A"), standing(match, "B")) == ("A1 A2 A3", "B1 B2 B3 B4 B5")
        assert match.rulings[0].details["counts"] == {"A": 3, "B": 5}

    def test_overtime_is_level(self):
        assert overtime_sizes(self.RULES, 3) == [(1, 1), (2, 2), (3, 3)]


def test_the_table_has_the_size_that_the_house_gives():
    match = rumpus.new("carpetball", equipment={"length": 5.18, "width": 0.9})
    assert match.balls["B3"] == (0, 2.29)
    assert match.legal()[0].ranges["x"][1] == pytest.approx(0.45 - 0.05715 / 2)


@pytest.mark.parametrize(
    ("rules", "code", "details"),
    [
        ({"balls": 2, "handicap": {"B": 2}}, "carpetball.handicap-too-large", {"balls": 2}),
        ({"overtime": []}, "carpetball.bad-overtime", {"place": ["rules", "overtime"]}),
        ({"overtime": [1, 16]}, "carpetball.bad-overtime", {"most": 15, "found": []}),
        ({"overtime": [1] * 21}, "carpetball.bad-overtime", {"longest": 20}),
        ({"overtime": "two"}, "carpetball.bad-overtime", {"found": "two"}),
        (
            {"final_throw": 2},
            "invalid.not-an-option",
            {"options": ["one", "none", "while-downing"]},
        ),
    ],
)
def test_an_impossible_house_rule_is_named(rules, code, details):
    with refused(code, rumpus.BadInput, **details):
        played(rules=rules)
