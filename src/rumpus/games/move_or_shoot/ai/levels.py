"""The levels, and what each degree of foresight takes into account."""

from dataclasses import dataclass

from rumpus.core.simulator import Skill

SKILLS = {
    "beginner": Skill(shakiness=2.1, simulations=200, foresight=0),
    "regular": Skill(shakiness=1.15, simulations=1200, foresight=1),
    "strong": Skill(shakiness=1.12, simulations=5000, foresight=2),
    "expert": Skill(shakiness=1.0, simulations=16_000, foresight=3),
}


@dataclass(frozen=True)
class Planning:
    moves_tested: int
    """Against both attacks as they are."""
    impatience: float
    """In goals, what a move has to gain over the best flick."""
    goals: int = 1
    """How many goals ahead it counts on the pegs staying where they are."""
    faith_in_passes: float = 1.0
    """The share of a pass's worth that it sees. With less, it goes for the hole too soon."""
    passes_chained: int = 0
    """How many more passes it sees after the one that it is aiming."""
    moves_studied: int = 0
    """Of those tested, the best few, for which both attacks are planned afresh."""
    sees_replies: bool = False
    """Whether it minds where it leaves the ball, and what they could capture."""
    least_turn: float = 1.0
    """The least that any turn is taken to be worth, as a share of a restart. At a half, a ball that
    is no use to either side is an even game. Anything more makes it attack sooner than hide."""


PLANNING = (
    Planning(moves_tested=2, impatience=0.17, faith_in_passes=0.5),
    Planning(moves_tested=4, impatience=0.17, faith_in_passes=0.65),
    Planning(8, 0.1, goals=3, passes_chained=1, sees_replies=True, least_turn=0.75),
    Planning(
        12, 0.08, goals=8, passes_chained=2, moves_studied=2, sees_replies=True, least_turn=0.65
    ),
)
"""By foresight."""


@dataclass(frozen=True)
class Style:
    """The parts of the game that the computer uses. The studies switch one off to see its worth."""

    passes: bool = True
    moves_by_choice: bool = True


WHOLE_GAME = Style()
