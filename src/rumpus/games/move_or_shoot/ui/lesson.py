"""Move or Shoot in five turns."""

from functools import partial

from rumpus.core.position import Choice
from rumpus.core.presentation import Exercise
from rumpus.core.sides import owner
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.games.move_or_shoot.rules.layout import BoardPosition, Layout
from rumpus.games.move_or_shoot.rules.record import HOLE, AnyAction, Shot
from rumpus.games.move_or_shoot.rules.state import State

_MOVED = "You moved a peg, and this step wants a flick."


def _flick(aim: float, speed: float) -> tuple[Choice]:
    return (Choice("flick", {"aim": aim, "speed": speed}),)


def _why_no_pass(action: AnyAction, after: BoardPosition) -> str | None:
    if not isinstance(action, Shot):
        return _MOVED
    if action.knocked_out:
        return "That was so hard that it knocked a peg out."
    if any(owner(peg) == "B" for peg in action.touched):
        return "The ball touched a blue peg."
    return None if action.touched else "The ball touched no peg."


def _why_no_goal(action: AnyAction, after: BoardPosition) -> str | None:
    if not isinstance(action, Shot):
        return _MOVED
    if after.layout.ball is None:
        return None
    (x, y), surface = after.layout.ball, after.layout.surface
    (hole_x, hole_y), radius = surface.hole_of("B"), surface.equipment.hole_diameter / 2
    if y > hole_y - radius and abs(x - hole_x) > radius:
        return f"The ball went {'left' if x < hole_x else 'right'} of the hole."
    return f"The ball {'stopped short of' if y < hole_y else 'ran past'} the hole."


def _why_no_ricochet(action: AnyAction, after: BoardPosition) -> str | None:
    if isinstance(action, Shot) and not action.touched:
        went_in = action.end == HOLE["B"]
        return "It went in, but not off your peg." if went_in else "The ball missed your peg."
    return _why_no_goal(action, after)


def _why_no_move(fault: str, action: AnyAction, after: BoardPosition) -> str:
    return "You flicked, and this step wants a move." if isinstance(action, Shot) else fault


LESSON: tuple[Exercise[State, Layout, AnyAction], ...] = (
    Exercise(
        title="Score",
        task="Press on the board and pull back until the ring is on the blue hole. Let go.",
        set_up={"ball": "field", "place": [0, 0.17]},
        goals=(rulebook.GOAL, rulebook.RICOCHET_GOAL),
        example=_flick(0, 1.0),
        tip="The ring shows where the ball will stop. Too fast, and it skips over the hole.",
        moral="That is a goal. From further back it is far harder, so you need passes.",
        diagnosis=_why_no_goal,
    ),
    Exercise(
        title="Pass",
        task="Flick the ball gently against one of your red pegs, and touch no blue one.",
        set_up={"ball": "field", "place": [0.008, -0.12]},
        goals=(rulebook.PASS,),
        example=_flick(0, 0.7),
        tip="Aim at a red peg, with the ring just past it.",
        moral="After a pass you flick again. The next pass needs a different peg.",
        diagnosis=_why_no_pass,
    ),
    Exercise(
        title="Ricochet",
        task="Bounce the ball off your peg and into the hole. For the way, press “Show me”.",
        set_up={"pegs": {"A3": "c10"}, "ball": "field", "place": [-0.0333, 0.1612]},
        goals=(rulebook.RICOCHET_GOAL,),
        example=_flick(-22, 1.08),
        tip="Aim a little to the left, into the peg, and pull to the mark on the gauge.",
        moral="Off your own peg it counts. Off one of theirs first, it is no goal.",
        diagnosis=_why_no_ricochet,
    ),
    Exercise(
        title="Capture",
        task="You may move in place of a flick. Tap a red 2 or 3, then a blue peg in a green ring.",
        set_up={},
        goals=(rulebook.CAPTURE,),
        example=(Choice("move", {"peg": "A2", "to": "b8"}),),
        tip="A peg takes exactly as many steps as its number. Try a 2 or a 3.",
        moral="Each peg that they lose is a pass that they cannot make.",
        diagnosis=partial(_why_no_move, "Your peg did not land on a blue one."),
    ),
    Exercise(
        title="Recover",
        task="Win a peg back. Move your front peg into the blue zone, then tap a green space.",
        set_up={"pegs": {"A1": None, "A2": "b9"}},
        goals=(rulebook.RECOVERY,),
        example=(
            Choice("move", {"peg": "A2", "to": "b11"}),
            Choice("recover", {"peg": "A1", "at": "f12"}),
        ),
        tip="The peg on b9 can reach the blue zone. Then tap a green space.",
        moral="Move or shoot, each turn, until somebody has 11 goals. That is the whole game!",
        diagnosis=partial(_why_no_move, "Your peg did not reach the blue zone."),
    ),
)
