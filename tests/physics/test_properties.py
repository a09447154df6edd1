"""What holds for every shot. benchmarks/soak.py runs the same cases a million times."""

import numpy as np
import pytest

import rumpus
from benchmarks import hard_cases
from benchmarks.audit import audit_flick, audit_throw, energy, legs_in_play
from benchmarks.hard_cases import BED, FLICKS, THROWS, starts_of, white
from rumpus.physics import GRAVITY
from rumpus.physics.flicking.impacts import MIN_SHEDDING_SPEED
from rumpus.physics.flicking.shots import Scene, flick
from rumpus.physics.rolling.impacts import MIN_PARTING_TIME
from rumpus.physics.rolling.shots import roll, roll_many
from tests.refusals import refused

every_throw = pytest.mark.parametrize("kind", THROWS, ids=lambda kind: kind.__name__)
every_flick = pytest.mark.parametrize("kind", FLICKS, ids=lambda kind: kind.__name__)


def cases(kind, count):
    rng = np.random.default_rng(0)
    return [kind(rng) for _ in range(count)]


def check(findings):
    assert findings.overlap < 1e-5
    assert not findings.escaped
    assert not findings.has_nan


@every_throw
def test_a_throw_ends_with_no_overlap_escape_or_nan(kind):
    for starts in cases(kind, 40):
        check(audit_throw(roll(BED, starts, watched=True), BED))


@every_flick
def test_a_flick_ends_with_no_overlap_escape_or_nan(kind):
    for scene, start in cases(kind, 300):
        check(audit_flick(flick(scene, start, watched=True), scene))


@pytest.mark.parametrize(
    "figures",
    [
        {"wall_restitution": 0.0, "back_restitution": 0.0, "bed_restitution": 0.0},
        {"wall_restitution": 0.98, "back_restitution": 0.98, "bed_restitution": 0.9},
        {"ball_restitution": 0.0},
        {
            "ball_friction": 1.0,
            "wall_friction": 1.0,
            "sliding_friction": 1.0,
            "rolling_friction": 1.0,
        },
        {"sliding_friction": 0.001, "rolling_friction": 0.001},
        {"pocket_depth": BED.radius, "pocket_length": 2.1 * BED.radius, "wall_height": BED.radius},
    ],
    ids=["dead walls", "lively walls", "dead balls", "sticky", "icy", "tiny pockets"],
)
def test_throws_hold_up_on_the_oddest_tables_that_are_allowed(figures):
    bed = BED._replace(**figures)
    for starts in cases(hard_cases.opening, 60):
        check(audit_throw(roll(bed, starts, watched=True), bed))


@every_throw
def test_a_throws_energy_never_grows_by_more_than_the_contact_guard(kind):
    guard = (GRAVITY * MIN_PARTING_TIME) ** 2 / 2
    for starts in cases(kind, 8):
        legs = legs_in_play(roll(BED, starts, watched=True))
        times, balls_touched = np.unique(legs["start"], return_counts=True)
        energies = np.array([energy(legs, time, BED.radius) for time in times])
        assert np.all(np.diff(energies) <= guard * balls_touched[1:] + 1e-9)


@every_flick
def test_a_flicks_energy_never_grows_by_more_than_the_contact_guard(kind):
    for scene, start in cases(kind, 200):
        legs = flick(scene, start, watched=True).legs
        legs = legs[legs["body"] == 0][:-1]  # The last can be a drop that is only for show.
        energies = (legs["velocity"] ** 2).sum(axis=1) / 2 + GRAVITY * legs["position"][:, 2]
        assert np.diff(energies).max(initial=0) <= MIN_SHEDDING_SPEED**2


@every_throw
@pytest.mark.parametrize(("x", "y"), [(-1, 1), (1, -1)], ids=["across", "along"])
def test_a_mirrored_throw_ends_exactly_mirrored(kind, x, y):
    # Spin is an axial vector: a mirror reverses the parts of it that lie in its plane.
    mirror = np.array([x, y, 1, x, y, 1, y, x, -1])
    for starts in cases(kind, 15):
        plain, mirrored = roll(BED, starts).balls, roll(BED, starts * mirror).balls
        assert (mirrored["x"] * x).tolist() == plain["x"].tolist()
        assert (mirrored["y"] * y).tolist() == plain["y"].tolist()


@every_flick
def test_a_mirrored_flick_ends_exactly_mirrored(kind):
    for scene, start in cases(kind, 100):
        pegs = scene.pegs.copy()
        pegs["x"] *= -1
        image = Scene(scene.plate, pegs, scene.holes, scene.flat)
        plain = flick(scene, start)
        mirrored = flick(image, np.multiply(start, [-1, 1, -1, 1, 1, 1]))
        assert mirrored.touches == plain.touches
        assert (-mirrored.disc["x"], mirrored.disc["y"]) == (plain.disc["x"], plain.disc["y"])


class TestTheAuditCanFail:
    def test_it_sees_a_ball_pass_through_another(self):
        shot = roll(BED, starts_of(white(0, -1, 0, 1.5), [(0.2, 0)]), watched=True)
        shot.balls["x"][1] = 2 * BED.radius - 0.0002
        assert audit_throw(shot, BED).overlap == pytest.approx(0.0002, abs=1e-5)

    def test_it_sees_a_ball_in_a_wall_and_one_outside(self):
        shot = roll(BED, starts_of(white(0.2, -1, 0, 1), []), watched=True)
        assert audit_throw(shot, BED._replace(half_width=0.21)).overlap > 0.01
        assert audit_throw(shot, BED._replace(half_width=0.1)).escaped

    def test_it_sees_a_flick_pass_through_a_peg(self):
        scene, _ = hard_cases.any_flick(np.random.default_rng(0))
        peg = scene.pegs[0]
        bare = Scene(scene.plate, scene.pegs[:0], [], True)
        through = flick(bare, [peg["x"], peg["y"] - 0.025, 0, 0.5, 0, 0], watched=True)
        assert audit_flick(through, scene).overlap > 0.01

    def test_it_sees_a_nan(self):
        shot = roll(BED, starts_of(white(0, -1, 0, 1), []), watched=True)
        shot.legs["velocity"][0, 1] = np.nan
        assert audit_throw(shot, BED).has_nan


def test_reaching_the_cap_is_an_error_that_names_the_throw():
    # With no friction and no loss, a ball goes from wall to wall for ever.
    ideal = BED._replace(
        rolling_friction=1e-12, sliding_friction=1e-12, wall_restitution=1.0, wall_friction=0.0
    )
    starts = starts_of(white(0, -1, 0, 0), [])
    endless = [0, -1, BED.radius, 3, 0, 0, 0, 0, 0]
    with refused("core.simulation-failed", rumpus.SimulationFailed, cap=50_000) as failure:
        roll_many(ideal, starts, [starts[0], endless])
    assert failure.value.shot == 1


def test_reaching_the_cap_is_an_error_for_a_flick_too():
    ideal = hard_cases.PLATE._replace(flat_friction=1e-12, peg_restitution=1.0)
    scene, _ = hard_cases.any_flick(np.random.default_rng(0))
    facing = scene.pegs[[0, 0]]
    facing["x"], facing["y"] = 0, (-0.05, 0.05)
    with refused("core.simulation-failed", rumpus.SimulationFailed, cap=1000):
        flick(Scene(ideal, facing, [], True), [0, 0, 0, 0.5, 0, 0])
