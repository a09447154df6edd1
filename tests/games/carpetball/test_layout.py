"""Where the balls are racked, and where rulings put them back."""

import math
from itertools import combinations

import pytest

from rumpus.games.carpetball.rules.table import Table
from tests.games.carpetball.throw_notation import A_CLEARS, events, motion, played, rack, ties
from tests.games.playing import override

TABLE = Table()
SPOTS = played().balls
SEARCH_STEP = 0.002
ELSEWHERE = (0.2, 1.0)

every_rack = pytest.mark.parametrize("size", range(1, 16))


def throw(side, *happenings, **rest):
    """A throw whose balls stop at `rest`. A happening is notation, or an event as it is."""
    listed = [events(each) if isinstance(each, str) else [each] for each in happenings]
    facts = [event for some in listed for event in some]
    return {"type": "throw", "by": side, "events": facts, "motion": motion(rest)}


def hit(**places):
    return {"event": "hit", "balls": list(places), "at": list(places.values())}


NUDGE = throw("A", "hit white B1", B1=ELSEWHERE)
TOUCH = hit(white=(0.2, 1.06), B1=ELSEWHERE)


def closest_gap(balls):
    return min(math.dist(*pair) for pair in combinations(balls.values(), 2))


def is_on_the_bed(place, table=TABLE):
    return abs(place[0]) <= table.width / 2 - table.radius and abs(place[1]) <= table.length / 2


class TestRacks:
    def test_five_balls_make_a_square_with_one_in_the_middle(self):
        middle, half = TABLE.length / 2 - TABLE.rack_distance, TABLE.rack_side / 2
        wanted = [(x, middle + y) for x in (-half, half) for y in (-half, half)] + [(0, middle)]
        found = sorted(SPOTS[ball] for ball in rack("B", 5))
        assert found == [pytest.approx(spot) for spot in sorted(wanted)]

    @every_rack
    def test_a_rack_is_the_same_left_and_right(self, size):
        spots = set(played(*ties(size)).balls.values())
        assert {(-x, y) for x, y in spots} == spots

    @every_rack
    def test_each_side_faces_the_same_rack(self, size):
        balls = played(*ties(size)).balls
        turned = [(-x, -y) for x, y in map(balls.get, rack("A", size))]
        assert turned == [balls[ball] for ball in rack("B", size)]

    @every_rack
    @pytest.mark.parametrize(
        "sizes",
        [{}, {"length": 0.6, "width": 0.35, "rack_distance": 0.116, "rack_side": 0.082}],
        ids=["standard table", "cramped table"],
    )
    def test_a_rack_is_on_the_bed_at_its_own_end_with_no_overlap(self, size, sizes):
        equipment = {**sizes, "release_depth": 0.2}
        table, balls = Table(**equipment), played(*ties(size), equipment=equipment).balls
        assert list(balls) == rack("A", size) + rack("B", size)
        assert all(is_on_the_bed(place, table) for place in balls.values())
        assert all((y < 0) == ball.startswith("A") for ball, (_, y) in balls.items())
        assert closest_gap(balls) > table.ball_diameter

    @pytest.mark.parametrize("size", range(1, 8))
    def test_a_house_rules_rack_is_that_of_the_overtime_with_as_many_balls(self, size):
        assert played(rules={"balls": size}).balls == played(*ties(size)).balls

    def test_overtime_racks_afresh_whatever_the_last_throw_did(self):
        match = played(*ties(1), throw("A", "halfway A1, pocket B1", A1=ELSEWHERE))
        assert match.balls == played(rules={"balls": 2}).balls


class TestAfterAThrow:
    def test_a_moved_ball_stays_where_it_stopped_and_no_other_moves(self):
        match = played(NUDGE, "B: miss")
        assert match.balls == {**SPOTS, "B1": ELSEWHERE}

    def test_a_fallen_ball_is_taken_away_even_if_it_bounced_back_onto_the_bed(self):
        match = played(throw("A", "back B1", B1=ELSEWHERE, white=(0.0, 0.0)))
        assert set(match.balls) == set(SPOTS) - {"B1"}


class TestReplacing:
    @pytest.mark.parametrize(
        "lines",
        [
            ["B: miss", "A: off B1"],
            ["B: off B1"],
            ["B: miss", "A: pocket B1", "B: miss", "A: off white"],
            ["B: miss", "A: pocket B1", override(standing={"B": rack("B", 5)})],
        ],
        ids=["defender's ball off", "own ball off", "white off", "override"],
    )
    def test_a_ball_goes_to_its_starting_spot_and_not_where_it_last_lay(self, lines):
        assert played(NUDGE, *lines).balls == SPOTS

    def test_the_white_off_the_table_does_not_tidy_up_standing_balls(self):
        match = played(throw("A", "hit white B1, pocket B2, off white", B1=ELSEWHERE))
        assert match.balls == {**SPOTS, "B1": ELSEWHERE}

    def test_a_whole_rack_comes_back_to_its_spots(self):
        assert played(f"{A_CLEARS}, off white").balls == SPOTS

    def test_in_overtime_the_spot_is_that_of_the_overtimes_rack(self):
        assert played(*ties(2), "A: off B1").balls == played(*ties(2)).balls

    @pytest.mark.parametrize("offset", [0.0, 0.02, 0.05])
    def test_a_ball_whose_spot_is_taken_goes_to_the_nearest_free_place(self, offset):
        intruder = (SPOTS["B1"][0], SPOTS["B1"][1] - offset)
        balls = played(throw("A", "hit white B2, off B1", B2=intruder)).balls
        assert balls["B2"] == intruder
        assert closest_gap(balls) >= TABLE.ball_diameter
        assert math.dist(balls["B1"], SPOTS["B1"]) <= TABLE.ball_diameter - offset + 2 * SEARCH_STEP

    def test_balls_that_come_back_together_keep_clear_of_each_other(self):
        intruder = (SPOTS["B3"][0] - 0.03, SPOTS["B3"][1] - 0.03)
        balls = played(throw("A", "pocket B1 B3 B4 B5, off white", B2=intruder)).balls
        assert set(balls) == set(SPOTS)
        assert closest_gap(balls) >= TABLE.ball_diameter


class TestAfterADeadBall:
    @pytest.mark.parametrize("touch", [TOUCH, hit(B1=ELSEWHERE, white=(0.2, 1.06))])
    def test_a_ball_goes_back_to_where_it_was_at_the_touch(self, touch):
        match = played(throw("A", "hit white B1, back white", touch, B1=(0.0, 0.3)))
        assert match.balls == {**SPOTS, "B1": ELSEWHERE}

    @pytest.mark.parametrize(
        "later", ["pocket B1", "back B1", "off B1", "off white", hit(white=(0, 0.56), B1=(0, 0.5))]
    )
    def test_it_goes_there_whatever_happens_afterwards_even_another_touch(self, later):
        assert played(throw("A", "back white", TOUCH, later)).balls["B1"] == ELSEWHERE

    def test_each_ball_of_a_chain_goes_back_to_its_own_touch(self):
        second = hit(B1=(0, 0.56), B2=(0, 0.5))
        match = played(throw("A", "back white", TOUCH, second, B1=(0.1, 0.2), B2=(-0.1, 0.1)))
        assert match.balls == {**SPOTS, "B1": ELSEWHERE, "B2": (0, 0.5)}

    def test_with_no_place_on_record_it_goes_back_to_where_the_throw_found_it(self):
        match = played(NUDGE, "B: miss", "A: back white, hit white B1, pocket B1")
        assert match.balls["B1"] == ELSEWHERE

    def test_it_takes_its_place_ahead_of_a_ball_that_is_being_replaced(self):
        touch = hit(white=(-0.06, 1.53), B2=SPOTS["B1"])
        balls = played(throw("A", "off B1, back white", touch)).balls
        assert balls["B2"] == SPOTS["B1"]
        assert closest_gap(balls) >= TABLE.ball_diameter

    def test_it_makes_way_for_a_ball_that_has_stopped_there_and_stays_on_the_bed(self):
        corner = (0.276, 1.82)
        touch = hit(white=(0.276, 1.88), B1=corner)
        balls = played(throw("A", "hit white B2, back white", touch, B2=corner)).balls
        assert balls["B2"] == corner
        assert is_on_the_bed(balls["B1"])
        gap = math.dist(balls["B1"], corner)
        assert TABLE.ball_diameter <= gap <= TABLE.ball_diameter + SEARCH_STEP
