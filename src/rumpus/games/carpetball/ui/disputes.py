"""What people argue about at a Carpetball table. The referee has the answers."""

from rumpus.core.scorekeeping import Dispute, Facts
from rumpus.games.carpetball.rules.rulebook import OWN_BALL_DETAILS, STAYS_DOWN, WHITE_OFF_DETAILS


def _throw(*events: str | Facts) -> Facts:
    """A throw by A, with each event written as in "hit white B1" or "pocket B1"."""

    def in_full(words: str) -> Facts:
        kind, *balls = words.split()
        return {"event": kind} | ({"balls": balls} if kind == "hit" else {"ball": balls[0]})

    facts = [in_full(event) if isinstance(event, str) else event for event in events]
    return {"type": "throw", "by": "A", "events": facts}


def _stop(by: str, toward_ball: bool = True) -> Facts:
    return {"event": "stopped", "by": by, "toward_ball": toward_ball}


def _standing(own: str, theirs: str) -> Facts:
    return {"standing": {"A": own.split(), "B": theirs.split()}}


_TWO_DOWN = _standing("A1 A2 A3 A4 A5", "B1 B2 B3")
_LAST_BALLS = _standing("A1", "B1")
_FINAL_THROW = _standing("", "B1 B2")
_REBOUND = "back white", "hit white B1"

DISPUTES = {
    "Something flew off the table": (
        Dispute("The white", _throw("off white"), _TWO_DOWN),
        Dispute(
            "The white, after downing a ball",
            _throw("pocket B1", "off white"),
            _TWO_DOWN,
            see_also=WHITE_OFF_DETAILS,
        ),
        Dispute(
            "The white, out of the pocket",
            _throw("back white", "off white"),
            _TWO_DOWN,
            see_also=WHITE_OFF_DETAILS,
        ),
        Dispute("A defender's ball", _throw("off B1")),
        Dispute("A defender's ball, out of the pocket", _throw("pocket B1", "off B1")),
        Dispute("The thrower's own ball", _throw("off A1")),
    ),
    "Something bounced out of the pocket": (
        Dispute(
            "A coloured ball, back onto the table",
            _throw("pocket B1", "back B1"),
            see_also=STAYS_DOWN,
        ),
        Dispute("The white, and it knocked a ball in", _throw(*_REBOUND, "pocket B1")),
        Dispute("The white, and it only moved a ball", _throw(*_REBOUND)),
        Dispute(
            "The white, and the ball that it hit knocked another in",
            _throw(*_REBOUND, "hit B1 B2", "pocket B2"),
        ),
        Dispute(
            "A coloured ball, and it knocked another in",
            _throw("back B1", "hit B1 B2", "pocket B2"),
        ),
    ),
    "The thrower hit their own ball": (
        Dispute("It stayed on their half", _throw("hit white A1")),
        Dispute(
            "It crossed halfway, even for a moment", _throw("halfway A1"), see_also=OWN_BALL_DETAILS
        ),
        Dispute(
            "It crossed, and knocked a ball in",
            _throw("halfway A1", "pocket B1"),
            see_also=OWN_BALL_DETAILS,
        ),
        Dispute("It fell into their own pocket", _throw("pocket A1")),
    ),
    "Somebody got in the way": (
        Dispute("The defender stopped the white on its way to a ball", _throw(_stop("B"))),
        Dispute("The defender stopped it, but it was going wide", _throw(_stop("B", False))),
        Dispute(
            "The defender stopped a rebound on its way to a ball", _throw("back white", _stop("B"))
        ),
        Dispute("The thrower stopped it", _throw(_stop("A"))),
        Dispute("The defender jogged the table", {"type": "foul", "by": "B"}),
        Dispute("The thrower jogged the table", {"type": "foul", "by": "A"}),
    ),
    "It was nearly the end": (
        Dispute("The defender's last ball fell", _throw("pocket B1"), _LAST_BALLS),
        Dispute("The thrower lost their own last ball", _throw("halfway A1"), _LAST_BALLS),
        Dispute("Both last balls went at once", _throw("halfway A1", "pocket B1"), _LAST_BALLS),
        Dispute("A final throw downed them all", _throw("pocket B1", "pocket B2"), _FINAL_THROW),
        Dispute("A final throw downed only some", _throw("pocket B1"), _FINAL_THROW),
        Dispute(
            "A final throw downed them all, but the white flew off",
            _throw("pocket B1", "pocket B2", "off white"),
            _FINAL_THROW,
        ),
    ),
    "A ball only moved": (
        Dispute("It hangs on the edge of the pocket", _throw("hit white B1")),
        Dispute("A defender's ball rolled past halfway", _throw("hit white B1", "halfway B1")),
        Dispute("Only the white went into the pocket", _throw("pocket white"), see_also=STAYS_DOWN),
    ),
}
