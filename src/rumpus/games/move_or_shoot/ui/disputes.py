"""What people argue about, set up on the standard board. The referee has the answers."""

from typing import Any

from rumpus.core.scorekeeping import Dispute, Facts
from rumpus.games.move_or_shoot.rules.rulebook import FLIP, PATH


def _shot(end: str, touching: str = "", **facts: Any) -> Facts:
    return {"type": "shot", "by": "A", "end": end, "touched": touching.split(), **facts}


def _move(peg: str, to: str) -> Facts:
    return {"type": "move", "by": "A", "peg": peg, "to": to}


_PASS = (_shot("field", "A3"),)
_LYING = {"ball": "field"}
_RAIDING = {**_LYING, "pegs": {"A3": "c10", "A1": None}}

DISPUTES = {
    "The ball went into a hole": (
        Dispute("Straight in, touching no peg", _shot("hole_B")),
        Dispute("Off the player's own peg", _shot("hole_B", "A3")),
        Dispute("Off an own peg, and then one of theirs", _shot("hole_B", "A3 B3")),
        Dispute("Off one of their pegs first", _shot("hole_B", "B3")),
        Dispute("After knocking an own peg out", _shot("hole_B", "A3", knocked_out=["A3"])),
        Dispute("The player's own hole", _shot("hole_A")),
    ),
    "Was that a pass?": (
        Dispute("It went forward, and touched only own pegs", _shot("field", "A3")),
        Dispute("It touched no peg", _shot("field")),
        Dispute("It touched one of theirs as well", _shot("field", "A3 B3")),
        Dispute("It went backward or sideways", _shot("field", "A3", forward=False)),
        Dispute("It hit the same peg as the flick before", _shot("field", "A3"), lead_up=_PASS),
        Dispute("It went into their zone", _shot("field", "A3", entered_zone=True)),
    ),
    "The ball did something odd": (
        Dispute("It left the board", _shot("out")),
        Dispute("It turned over", _shot("field", side_down="round"), aside=FLIP),
        Dispute("It knocked a peg out", _shot("field", "A3", knocked_out=["A3"])),
        Dispute(
            "It knocked out a peg whose home is taken",
            _shot("field", "A3", knocked_out=["A3"]),
            {"pegs": {"A3": "c5", "A4": "c6"}},
        ),
        Dispute("It was flicked from inside their zone", _shot("field"), {"ball": "zone_B"}),
    ),
    "May a peg go there?": (
        Dispute("It turned a corner", _move("A2", "a5"), _LYING, see_also=PATH),
        Dispute("It stopped short of its steps", _move("A2", "b5"), _LYING, see_also=PATH),
        Dispute("It went diagonally", _move("A3", "d7"), _LYING),
        Dispute("It jumped a peg", _move("A2", "b4"), {**_LYING, "pegs": {"A3": "b5"}}),
        Dispute("It landed on the ball", _move("A3", "c7"), {**_LYING, "covers": "c7"}),
        Dispute("It moved after a pass", _move("A3", "c7"), lead_up=_PASS),
        Dispute("It moved while the ball was in hand", _move("A3", "c7")),
    ),
    "Capturing and winning back": (
        Dispute("A peg ended its move on one of theirs", _move("A2", "b8"), _LYING),
        Dispute("The ball lay against that peg", _move("A2", "b8"), {**_LYING, "covers": "b8"}),
        Dispute(
            "A peg crossed into their zone, with another captured", _move("A3", "c11"), _RAIDING
        ),
        *(
            Dispute(
                f"The peg that was won back went in {zone}",
                {"type": "recover", "by": "A", "peg": "A1", "at": space},
                _RAIDING,
                (_move("A3", "c11"),),
            )
            for zone, space in (("their zone", "e12"), ("its own zone", "e2"))
        ),
    ),
}
