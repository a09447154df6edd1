"""Bullseye on the flicking kernel, with the search that the other games use."""

from functools import cache

import numpy as np

from rumpus.bots.search import best_shot
from rumpus.core.areas import rounded
from rumpus.core.errors import RumpusError
from rumpus.core.position import Choice, require_within, side_to_act
from rumpus.core.record import Release
from rumpus.core.sides import heading, other
from rumpus.core.simulator import (
    TRIES,
    Advice,
    Analysis,
    Appraisal,
    Benchmark,
    Option,
    Simulator,
    Skill,
)
from rumpus.physics.flicking import bodies, shots
from rumpus.physics.legs import tracks_of
from rumpus.physics.releases import (
    SPEED,
    Wobble,
    as_recorded,
    as_rows,
    share_of,
    speed_in,
    velocities,
)
from tests.bullseye.lane import LENGTH, PUCK_RADIUS, RANGES, RING_RADIUS, START_DISTANCE, WIDTH
from tests.bullseye.referee import Motion, Slide

WOBBLE = Wobble(aim=(1, 2), speed=(0.02, 0.04), loft=(0.1, 0.5))
PLATE = bodies.Plate(WIDTH / 2, LENGTH / 2, PUCK_RADIUS, 0, 0.2, 0.2, 0.5, 0.1, 0.3, flip_speed=9)
SCENE = shots.Scene(PLATE, np.empty(0, bodies.PEG), holes=[], flat=True)
SPEEDS = np.linspace(1, 2, 21).tolist()


class SlideBatch:
    ranges, balls, chunk_size, area = RANGES, ("puck",), 4096, None

    def __init__(self, position):
        self.side = side_to_act(position.state)
        start = -heading(self.side) * START_DISTANCE
        self.plain = {"x": 0.0, "y": start, "aim": 0.0, "speed": 1.0, "loft": 0.0}

    def shaken(self, releases, shakiness, rng):
        return WOBBLE.shaken(releases, RANGES["speed"][1], shakiness, rng)

    def starts(self, releases):
        moving = velocities(releases, heading(self.side))
        return np.column_stack((releases[:, :2], *moving, np.zeros(len(releases))))

    def run(self, releases):
        discs = shots.flick_many(SCENE, self.starts(releases))
        rests = np.column_stack((discs["x"], discs["y"]))[:, None]
        hits = np.linalg.norm(rests, axis=2) < RING_RADIUS
        return hits.astype(np.int64), rests, discs["end"][:, None] == bodies.AT_REST

    def action(self, key):
        return Slide(type="slide", by=self.side, hit=bool(key[0]))

    def straight_slides(self, speeds):
        releases = np.tile(list(self.plain.values()), (len(speeds), 1))
        releases[:, SPEED] = np.clip(speeds, *RANGES["speed"])
        return releases

    def hits(self, releases, shakiness, rng):
        return self.run(self.shaken(releases, shakiness, rng))[0][:, 0]


def perform(position, intent, attempt):
    require_within(RANGES, intent)
    batch, rng = SlideBatch(position), np.random.default_rng(attempt.seed)
    wanted = Release(**batch.plain | intent.model_dump(exclude={"type"}))
    rows = batch.shaken(as_rows(wanted), attempt.shakiness, rng)
    return _slid(batch, wanted, rows, attempt.watched)


def reenact(position, action):
    if not getattr(action, "motion", None):
        return []
    batch, motion = SlideBatch(position), action.motion
    try:
        again, tracks = _slid(batch, motion.input, as_recorded(batch, motion.release), True)
    except RumpusError:
        return []
    return tracks if again == action else []


def _slid(batch, wanted, rows, watched):
    keys, rests, _ = batch.run(rows)
    release = Release(**dict(zip(batch.plain, rows[0].tolist(), strict=True)))
    motion = Motion(input=wanted, release=release, rest=rounded(rests[0, 0]))
    legs = shots.flick(SCENE, batch.starts(rows)[0], watched).legs
    return batch.action(keys[0]).model_copy(update={"motion": motion}), tracks_of(legs, batch.balls)


def choose(position, skill, seed):
    batch, rng = SlideBatch(position), np.random.default_rng(seed)
    best, _ = best_shot(
        lambda count: batch.straight_slides(rng.uniform(1, 2, count)),
        lambda slides: batch.straight_slides(rng.normal(slides[:, SPEED], 0.03)),
        lambda slides: batch.hits(slides, skill.shakiness, rng),
        skill.simulations,
    )
    return Choice("slide", {"speed": float(best[SPEED])})


def advise(position, skill, seed):
    batch, choice = SlideBatch(position), choose(position, skill, seed)
    tries = batch.straight_slides([choice.values["speed"]] * TRIES)
    chance = batch.hits(tries, 1.0, np.random.default_rng(seed)).mean()
    return Advice(choice, float(chance), "to score", explain(position, choice, skill, seed))


def analyse(position, skill, seed):
    advice, state = advise(position, skill, seed), position.state
    side, rate = side_to_act(state), max(advice.chance, 0.01)

    @cache
    def to_slide(we_need, they_need):
        if not they_need:
            return 0.0
        after_our_hit = 1 - to_slide(they_need, we_need - 1)
        after_theirs = to_slide(we_need, they_need - 1)
        return (after_our_hit + (1 - rate) * after_theirs) / (2 - rate)

    needs = (state.rules.target - state.score[each] for each in (side, other(side)))
    return Analysis.of(side, [Option(advice.choice, to_slide(*needs))])


def appraise(position, action, skill, seed):
    """It only gives the chances, which is all that a review needs for its graph."""
    return Appraisal.of(analyse(position, skill, seed).choices[0], None)


def explain(position, choice, skill, seed):
    return "Slide it straight."


def benchmark_slides(count, rng):
    return {"aim": 0, "speed": rng.uniform(1, 2, count)}


class Encoding:
    action_count, action_size = len(SPEEDS), 1

    def __init__(self, position):
        self.state = position.state

    def observation(self, side):
        points = [self.state.score[each] / self.state.rules.target for each in (side, other(side))]
        return np.array([*points, self.state.turn == side])

    def mask(self):
        return np.ones(self.action_count, bool)

    def numbered(self, action):
        return Choice("slide", {"speed": SPEEDS[action]})

    def described(self, action):
        return Choice("slide", {"speed": float(speed_in(*RANGES["speed"], action[0]))})

    def description(self, choice):
        return np.array([share_of(choice.values["speed"], RANGES["speed"])])


SIMULATOR = Simulator(
    perform=perform,
    reenact=reenact,
    skills={
        "beginner": Skill(shakiness=4, simulations=100, foresight=0),
        "regular": Skill(shakiness=2, simulations=400, foresight=1),
        "strong": Skill(shakiness=1.5, simulations=800, foresight=2),
        "expert": Skill(shakiness=1, simulations=1600, foresight=3),
    },
    choose=choose,
    analyse=analyse,
    advise=advise,
    explain=explain,
    appraise=appraise,
    encoding=Encoding,
    batch=SlideBatch,
    benchmark=Benchmark("slides", {}, benchmark_slides),
)
