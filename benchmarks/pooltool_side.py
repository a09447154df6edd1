"""Runs in pooltool's own environment, for versus_pooltool.py. JSON in and out."""

import json
import sys
import time

import numpy as np
import pooltool as pt
from pooltool.objects.ball.datatypes import BallState
from pooltool.objects.table.components import CushionSegments, LinearCushionSegment, Pocket
from pooltool.physics.engine import PhysicsEngine
from pooltool.physics.resolve.ball_ball.friction import AverageBallBallFriction
from pooltool.physics.resolve.ball_ball.frictional_inelastic import FrictionalInelastic
from pooltool.physics.resolve.resolver import default_resolver

PIT_RADIUS = 50.0  # So large that its edge is as good as a straight lip.
MAX_EVENTS = 2000  # pooltool can loop on a head-on shot.


def table_of(shape: dict | None) -> pt.Table:
    """Two straight cushions and a pit at each end, or else an endless bed."""
    cushions, pockets = {}, {}
    for sign in (-1, 1) if shape else ():
        x, y, name = sign * shape["half_width"], shape["half_length"], str(sign)
        ends = [np.array([x, end, shape["radius"]]) for end in (-y - 1, y + 1)]
        cushions[name] = LinearCushionSegment(name, *ends)
        pockets[name] = Pocket(name, np.array([0, sign * (y + PIT_RADIUS), 0.0]), PIT_RADIUS)
    return pt.Table(CushionSegments(linear=cushions, circular={}), pockets, pt.TableType.OTHER)


def system_of(starts: list, table: pt.Table, figures: dict) -> pt.System:
    radius, restitution = figures["radius"], figures["ball_restitution"]
    parameters = pt.BallParams(
        R=radius,
        u_s=figures["sliding_friction"],
        u_r=figures["rolling_friction"],
        u_sp_proportionality=figures["spin_friction"] / radius,
        # pooltool multiplies friction by the parting speed, where we use the normal impulse.
        u_b=figures["ball_friction"] * (1 + restitution) / (2 * restitution),
        e_b=restitution,
        g=figures["gravity"],
    )
    balls = {}
    for index, start in enumerate(starts):
        motion = np.array(start, dtype=float).reshape(3, 3)
        phase = pt.constants.sliding if motion[1:].any() else pt.constants.stationary
        balls[str(index)] = pt.Ball(str(index), BallState(motion, phase), parameters)
    return pt.System(pt.Cue(cue_ball_id="0"), table, balls)


job = json.load(sys.stdin)
if job["table"] is None:
    # It sets touching balls a micrometre apart, which over a 40 m roll grows to a millimetre.
    pt.constants.MIN_DIST = 1e-9
resolver = default_resolver()
resolver.ball_ball = FrictionalInelastic(friction=AverageBallBallFriction())
engine, table = PhysicsEngine(resolver=resolver), table_of(job["table"])

for starts in job["shots"][:10]:  # Compiles its kernels.
    pt.simulate(system_of(starts, table, job["figures"]), engine, max_events=MAX_EVENTS)
systems = [system_of(starts, table, job["figures"]) for starts in job["shots"]]
began = time.perf_counter()
for system in systems:
    pt.simulate(system, engine, inplace=True, max_events=MAX_EVENTS)
seconds = time.perf_counter() - began

results = [
    {
        "contacts": [
            sorted(map(int, event.ids))
            for event in system.events
            if event.event_type == pt.EventType.BALL_BALL
        ],
        "positions": [ball.xyz.tolist() for ball in system.balls.values()],
        "pocketed": [ball.state.s == pt.constants.pocketed for ball in system.balls.values()],
    }
    for system in systems
]
print(json.dumps({"seconds": seconds, "results": results}))
