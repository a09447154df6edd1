"""Carpetball in five throws."""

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
        title="Throw by hand",
        task="Swipe from the white toward the blue balls, and let go as you move. Knock one in.",
        set_up={"standing": {"A": ["A1"]}, "places": {"A1": [-0.2, -1.7]}},
        goals=(rulebook.DOWN,),
        example=_throw(0, 0, 4.5),
        tip="Swipe along the green line, fast. A long, straight swipe is the truest.",
        moral="Knock all five down before they get yours, and you win.",
        way="hand",
    ),
    Exercise(
        title="Aim by hand",
        task="The ball goes just where you swipe. Swipe at the blue balls on the left.",
        set_up={
            "standing": {"A": ["A1"], "B": ["B1", "B2", "B3"]},
            "places": {
                "A1": [0.2, -1.7],
                "B1": [-0.22, 1.72],
                "B2": [-0.15, 1.72],
                "B3": [-0.08, 1.72],
            },
        },
        goals=(rulebook.DOWN,),
        example=_throw(0, -2.6, 4.0),
        tip="Start on the white, and swipe along the green line.",
        moral="The dots show where your swipe pointed. Use them to put the next one right.",
        way="hand",
    ),
    Exercise(
        title="The assisted way",
        task="Press and pull back for an aim line. Slide left to swing it onto a ball. Let go.",
        set_up={"standing": {"B": ["B1", "B2"]}, "places": {"B1": [0.2, 1.7], "B2": [0.14, 1.72]}},
        goals=(rulebook.DOWN,),
        example=_throw(0.155, 0.8, 4.0),
        tip="Put the line right through a ball. Hold still for a moment to aim finely.",
        moral="Each player picks their own way, with the button at the top left.",
        way="assisted",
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
        tip="Start from the left of the box, so that the white passes both red balls.",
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
