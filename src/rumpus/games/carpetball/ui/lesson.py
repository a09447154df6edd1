"""Carpetball in four throws."""

from rumpus.core.position import Choice
from rumpus.core.presentation import Exercise
from rumpus.games.carpetball.rules import rulebook
from rumpus.games.carpetball.rules.layout import Layout, TablePosition
from rumpus.games.carpetball.rules.record import AnyAction
from rumpus.games.carpetball.rules.state import State


def _throw(x: float, aim: float, speed: float) -> tuple[Choice]:
    return (Choice("throw", {"x": x, "y": -1.53, "aim": aim, "speed": speed}),)


def _why_no_tie(action: AnyAction, after: TablePosition) -> str | None:
    is_one_left = len(after.state.standing_of("B")) == 1
    return "Only one went down, and a tie takes both." if is_one_left else None


LESSON: tuple[Exercise[State, Layout, AnyAction], ...] = (
    Exercise(
        title="Throw",
        task="Press on the table, pull back, and let go. Knock a blue ball into the pocket.",
        set_up={},
        goals=(rulebook.DOWN,),
        example=_throw(0.155, -2.9, 4.5),
        tip="Pull straight back, a little over half way up the gauge.",
        moral="Knock all five down before they get yours, and you win.",
    ),
    Exercise(
        title="Aim",
        task="Slide left while you pull, and the line swings right. Knock a ball in.",
        set_up={"standing": {"B": ["B1", "B2"]}, "places": {"B1": [0.2, 1.7], "B2": [0.14, 1.72]}},
        goals=(rulebook.DOWN,),
        example=_throw(0.155, 0.8, 4.0),
        tip="Put the line right through a ball. Hold still for a moment to aim finely.",
        moral="A gentler throw flies straighter. A wild one can bring their balls back.",
    ),
    Exercise(
        title="Find a clear way",
        task="Your own balls are in the way. Tap the left of the yellow box, then throw.",
        set_up={
            "standing": {"A": ["A1", "A2"], "B": ["B1", "B2"]},
            "places": {
                "A1": [0.062, -0.1],
                "A2": [0, -0.6],
                "B1": [-0.03, 1.72],
                "B2": [0.03, 1.72],
            },
        },
        goals=(rulebook.DOWN,),
        example=_throw(-0.2, 3.8, 4.2),
        tip="Start from the left of the box, so that the line passes both red balls.",
        moral="Bump your own ball past the white line, and it is down too.",
    ),
    Exercise(
        title="The final throw",
        task="You have no balls left, but you get one last throw. Down both to tie!",
        set_up={
            "standing": {"A": [], "B": ["B1", "B2"]},
            "places": {"B1": [-0.031, 1.76], "B2": [0.031, 1.76]},
        },
        goals=(rulebook.TIE,),
        example=_throw(0, 0, 4.5),
        tip="Hit them right in the middle, so that the white gets both.",
        moral="A tie goes to overtime, with one ball each. That is the whole game!",
        diagnosis=_why_no_tie,
    ),
)
