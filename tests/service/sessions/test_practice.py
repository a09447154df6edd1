"""Practice and the coach, through a real server's socket."""

import math

import pytest

from rumpus.games import open_record
from tests.stored_matches import planted, record_at


@pytest.fixture
def practise(server):
    return lambda game: server.post(f"/games/{game}/practice").headers["location"]


def shoot(screen):
    return screen.act(screen.view["choices"][0]["type"], speed=1.5)


def test_a_retry_restores_the_position_and_draws_other_wobble(server, practise, game):
    path, releases = practise(game.name), []
    with server.screen(path) as screen:
        scene = screen.view["scene"]
        for _ in range(3):
            shoot(screen)
            (action,) = record_at(server, path)["actions"]
            releases.append(action["motion"]["release"]["aim"])
            assert screen.act("undo")["view"]["scene"] == scene
        assert screen.act("undo")["text"] == "There is nothing to undo."
    assert len(set(releases)) == 3
    with server.screen(path) as screen:
        assert (screen.view["number"], screen.view["scene"]) == (6, scene)


def test_a_retry_keeps_the_arrangement_and_a_reset_does_not(server, practise):
    with server.screen(practise("carpetball")) as screen:
        racked = screen.view["scene"]["balls"]["B1"]
        screen.act("arrange", piece="B1", at=[0.2, 0.5])
        shoot(screen)
        assert screen.act("undo")["view"]["scene"]["balls"]["B1"] == [0.2, 0.5]
        assert screen.act("reset")["view"]["scene"]["balls"]["B1"] == racked


def test_a_retry_cannot_cost_an_arrangement(server, practise):
    with server.screen(practise("carpetball")) as screen:
        shoot(screen)
        assert screen.act("give_turn", side="A")["view"]["can_undo"]
        assert not screen.act("arrange", piece="B1", at=[0.2, 0.5])["view"]["can_undo"]


def test_the_turn_cannot_be_taken_from_a_side_that_has_its_final_throw(server, practise):
    with server.screen(practise("carpetball")) as screen:
        views = [screen.act("arrange", piece=f"B{ball}", at=[0, 9])["view"] for ball in range(1, 6)]
    assert [view["can_hand_over"] for view in views] == [True] * 4 + [False]


def test_a_ball_goes_to_the_nearest_free_place_in_its_half_and_the_record_keeps_it(
    server, practise
):
    path = practise("carpetball")
    with server.screen(path) as screen:
        taken = screen.view["scene"]["balls"]["B3"]
        screen.act("arrange", piece="B1", at=taken)
        screen.act("arrange", piece="B2", at=[0.1, -1])
        screen.act("arrange", piece="B4", at=[0, 9])
    balls = open_record(record_at(server, path)).balls
    assert 0.057 < math.dist(balls["B1"], taken) < 0.07
    assert (balls["B2"], balls["B3"], "B4" in balls) == ((0.1, 0), tuple(taken), False)


def test_pegs_snap_to_free_spaces_and_the_ball_lies_where_it_is_put(server, practise):
    with server.screen(practise("move-or-shoot")) as screen:
        d7 = screen.view["scene"]["spaces"]["d7"]
        screen.act("arrange", piece="ball", at=d7)
        screen.act("arrange", piece="A1", at=[d7[0] + 0.01, d7[1]])
        scene = screen.act("arrange", piece="B1", at=[5, 0])["view"]["scene"]
        assert (scene["ball"], scene["pegs"]["A1"]["space"]) == (d7, "e7")
        assert scene["pegs"]["B1"]["space"] is None
        assert screen.act("arrange", piece="ball", at=[5, 0])["view"]["scene"]["hand"] is not None


@pytest.mark.parametrize(
    ("values", "cause"),
    [({"piece": "Z9", "at": [0, 0]}, '"Z9"'), ({"piece": "B1", "at": "here"}, "at"), ({}, "piece")],
)
def test_a_bad_placement_is_refused(server, practise, game, values, cause):
    with server.screen(practise(game.name)) as screen:
        assert cause in screen.act("arrange", **values)["text"]


@pytest.mark.parametrize("kind", ["arrange", "give_turn", "reset"])
def test_a_real_game_cannot_be_arranged(server, kind):
    with server.screen(server.new_match("carpetball", opponent="friend")) as screen:
        assert screen.act(kind)["type"] == "refused"


def test_home_leads_back_to_a_practice_table(server, practise):
    path = practise("carpetball")
    with server.screen(path) as screen:
        shoot(screen)
    assert path in server.get("/").text


def test_only_the_screen_that_asks_hears_the_coach_and_no_turn_is_spent(server, game):
    path = server.new_match(game.name, opponent="friend")
    with server.screen(path) as asker, server.screen(path) as other:
        advised = asker.act("coach")
        choice = advised["choice"]
        assert advised["path"][0] == pytest.approx(
            [choice["values"][axis] for axis in "xy"], abs=1e-3
        )
        assert asker.act(choice["type"], **choice["values"])["view"]["number"] == 1
        assert other.receive()["type"] == "played"


def test_any_other_kind_of_match_has_no_coach(server):
    path = planted(server, "carpetball", kind="tournament").removeprefix(server.url)
    assert "ask-coach" not in server.get(path).text
    with server.screen(path) as screen:
        assert screen.act("coach")["text"] == "There is no coach in this kind of game."
