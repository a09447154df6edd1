"""Bullseye's lane in metres, where its puck lies, and what a player chooses."""

from dataclasses import dataclass
from typing import Literal

from rumpus.core.areas import rounded
from rumpus.core.models import Number
from rumpus.core.position import Choice, Intent
from tests.bullseye.referee import Override, Slide

WIDTH, LENGTH, RING_RADIUS, PUCK_RADIUS, START_DISTANCE = 0.4, 1.6, 0.06, 0.02, 0.6
RANGES = {"aim": (-30, 30), "speed": (0.1, 3), "loft": (0, 10)}


class SlideIntent(Intent):
    type: Literal["slide"]
    speed: Number
    aim: Number = 0.0
    loft: Number = 0.0


@dataclass(frozen=True)
class Layout:
    balls: dict


def lay_out(record):
    return Layout({"puck": (0.0, 0.0)})


def settle(before, action, verdict):
    if isinstance(action, Slide) and action.motion:
        return Layout({"puck": action.motion.rest})
    if isinstance(action, Override) and action.place:
        return Layout({"puck": action.place})
    return before.layout


def choices(position):
    return [Choice("slide", ranges=RANGES)]


def placing(position, piece, wanted):
    return Override(type="override", place=rounded(wanted))
