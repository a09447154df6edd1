import numpy as np
import pytest

from rumpus.physics.releases import AIM, LOFT, SPEED, Wobble, aims_at, velocities

WOBBLE = Wobble(aim=(0.5, 2.0), speed=(0.01, 0.05), loft=(0.2, 3.0))


def spread(speed, shakiness=1.0):
    releases = np.tile([0.0, 0.0, 0.0, speed, 20.0], (20_000, 1))
    shaken = WOBBLE.shaken(releases, 8.0, shakiness, np.random.default_rng(0))
    return shaken[:, AIM].std(), shaken[:, SPEED].std() / speed, shaken[:, LOFT].std()


def test_wobble_in_aim_speed_and_loft_grows_with_power():
    assert spread(0.1) == pytest.approx((0.5, 0.01, 0.2), rel=0.03)
    assert spread(8.0) == pytest.approx((2.0, 0.05, 3.0), rel=0.03)


def test_a_shakier_hand_has_more_of_each():
    assert spread(8.0, shakiness=1.5) == pytest.approx((3.0, 0.075, 4.5), rel=0.03)


def test_aim_is_to_the_players_own_right_from_either_end():
    release = np.array([[0.0, 0.0, 90.0, 2.0, 0.0]])
    assert np.ravel(velocities(release, ahead=1)) == pytest.approx([2, 0, 0])
    assert np.ravel(velocities(release, ahead=-1)) == pytest.approx([-2, 0, 0])
    assert aims_at(np.zeros((1, 2)), np.array([[-1.0, -1.0]]), ahead=-1) == pytest.approx([45])
