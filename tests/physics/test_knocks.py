import pytest

import rumpus


def knocks(match, kind, **values):
    _, tracks = match.attempt(rumpus.Choice(kind, values), shakiness=0, watched=True)
    return {track.piece: track.knocks for track in tracks if track.knocks}


def test_a_ball_that_only_rolls_makes_no_knock(game):
    match = rumpus.new(game.name, first="A")
    assert knocks(match, match.legal()[0].type, speed=0.6) == {}


def test_a_full_hit_is_heard_on_both_balls_and_grows_with_the_speed():
    match = rumpus.new("carpetball")
    match.declare("override", standing={"B": ["B1"]}, places={"B1": [0.2, -1.4]})
    for speed in (1, 3):
        heard = knocks(match, "throw", x=0.2, y=-1.53, aim=0, speed=speed)
        white, ball = heard["white"][0], heard["B1"][0]
        assert (white.on, ball.on, white.time) == ("piece", "piece", ball.time)
        # With restitution 0.95, each ball's velocity changes by 0.975 of the closing speed.
        assert ball.speed == pytest.approx(0.975 * speed, rel=0.06)


def test_a_wall_and_a_landing_sound_different():
    match = rumpus.new("carpetball")
    first = (
        knocks(match, "throw", x=0.2, speed=2, **how)["white"][0].on
        for how in ({"aim": 20}, {"aim": 0, "loft": 20})
    )
    assert list(first) == ["wall", "floor"]
