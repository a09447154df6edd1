"""Move or Shoot in six turns, on the open field. Each is set up by that board's own sizes."""

import math
import tomllib
from functools import partial
from importlib.resources import files

from rumpus.core.position import Choice
from rumpus.core.presentation import Exercise
from rumpus.core.sides import owner
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.games.move_or_shoot.rules.board import STEPS, Board, row_of
from rumpus.games.move_or_shoot.rules.equipment import Equipment
from rumpus.games.move_or_shoot.rules.layout import BoardPosition, Layout
from rumpus.games.move_or_shoot.rules.record import HOLE, AnyAction, Face, Shot
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.games.move_or_shoot.rules.surface import Surface

_PRESET = tomllib.loads(
    (files("rumpus.games.move_or_shoot") / "presets/open-field.toml").read_text("utf-8")
)
_BOARD = Board.model_validate(_PRESET["board"])
_SURFACE = Surface(_BOARD, Equipment.model_validate(_PRESET.get("equipment", {})))
_MIDDLE_ROW, _ZONE_ROW = _BOARD.rows // 2, _BOARD.rows - _BOARD.zone_rows + 1
_STRIDE = STEPS[_BOARD.pegs["A2"].size]
_CUSHION = f"c{row_of(_BOARD.holes.B) - 3}"
_HOLE_Y = _SURFACE.hole_of("B")[1]
_SHOOTING_Y = min(_HOLE_Y - 0.16, _SURFACE.line - 0.02)
_OPEN_GOAL = {"pegs": {"B4": None}, "ball": "field", "place": [0, _SHOOTING_Y]}
_OVERRUN = 0.6 * _SURFACE.equipment.hole_diameter
"""How far past the hole's centre a good shot would have stopped, in metres."""
_HOP = 0.018
"""What a flip gains while it is in the air."""

_MOVED = "You moved a peg, and this one wants a flick."


def _flick(aim: float, speed: float) -> tuple[Choice]:
    return (Choice("flick", {"aim": aim, "speed": speed}),)


def _shot_at_goal(side_down: Face) -> tuple[Choice]:
    run = _HOLE_Y - _SHOOTING_Y + _OVERRUN - (_HOP if side_down == "round" else 0)
    speed = _SURFACE.equipment.max_speed * math.sqrt(run / _SURFACE.reach(side_down))
    return (Choice("flick", {"aim": 0, "speed": round(speed, 2), "flip": side_down == "round"}),)


def _ball_by(space: str, right: float, ahead: float) -> dict[str, object]:
    x, y = _SURFACE.centre_of(space)
    return {"ball": "field", "place": [x + right, y + ahead]}


def _why_no_pass(action: AnyAction, after: BoardPosition) -> str | None:
    if not isinstance(action, Shot):
        return _MOVED
    if action.knocked_out:
        return "That was so hard that it knocked a peg out."
    if any(owner(peg) == "B" for peg in action.touched):
        return "The ball touched a blue peg."
    return None if action.touched else "The ball touched no peg."


def why_no_goal(action: AnyAction, after: BoardPosition) -> str | None:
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
    return why_no_goal(action, after)


def _why_no_flip(action: AnyAction, after: BoardPosition) -> str | None:
    if isinstance(action, Shot) and action.motion and not action.motion.input.flip:
        return "That was no flip. Open Tricks, and tick Flip first."
    return why_no_goal(action, after)


def _why_no_move(fault: str, action: AnyAction, after: BoardPosition) -> str:
    return "You flicked, and this step wants a move." if isinstance(action, Shot) else fault


LESSON: tuple[Exercise[State, Layout, AnyAction], ...] = (
    Exercise(
        title="Score by hand",
        task="Swipe gently from the ball toward the blue hole, and let go as you move.",
        set_up=_OPEN_GOAL,
        goals=(rulebook.GOAL, rulebook.RICOCHET_GOAL),
        example=_shot_at_goal("flat"),
        tip="Swipe along the green line. Too fast, and the ball skips over the hole.",
        moral="That is a goal. From further back it is far harder, so you need passes.",
        diagnosis=why_no_goal,
        way="hand",
    ),
    Exercise(
        title="Pass, assisted",
        task="This time press and pull back, until the aim line meets your red peg. Let go.",
        set_up={"pegs": {"A4": f"d{_MIDDLE_ROW}"}, **_ball_by(f"d{_MIDDLE_ROW}", 0.008, -0.065)},
        goals=(rulebook.PASS,),
        example=_flick(0, 0.7),
        tip="As you pull, the line stops at the peg. Small dots show the way off it.",
        moral="After a pass you flick again. From now on, pick your way at the top left.",
        diagnosis=_why_no_pass,
        way="assisted",
    ),
    Exercise(
        title="Ricochet",
        task="Bounce the ball off your peg and into the hole. For the way, press “Show me”.",
        set_up={
            "pegs": {"A3": _CUSHION, "B3": None, "B4": None},
            **_ball_by(_CUSHION, 0.0217, -0.0038),
        },
        goals=(rulebook.RICOCHET_GOAL,),
        example=_flick(-22, 1.08),
        tip="Aim a little to the left, into the peg, as hard as the mark on the gauge.",
        moral="Off your own peg it counts. Off one of theirs first, it is no goal.",
        diagnosis=_why_no_ricochet,
    ),
    Exercise(
        title="Flip",
        task="On its round side the ball slides further. Tick Flip in Tricks, and score softly.",
        set_up=_OPEN_GOAL,
        goals=(rulebook.GOAL, rulebook.RICOCHET_GOAL),
        example=_shot_at_goal("round"),
        tip="Flip is ticked for you. It needs less power than your first goal did.",
        moral="A flip goes far on a soft flick, and drops in more easily. The ball stays flipped.",
        diagnosis=_why_no_flip,
        trick="flip",
    ),
    Exercise(
        title="Capture",
        task="You may move in place of a flick. Tap your front peg, then the blue one ahead of it.",
        set_up={"pegs": {"A2": f"b{_MIDDLE_ROW}", "B2": f"b{_MIDDLE_ROW + _STRIDE}"}},
        goals=(rulebook.CAPTURE,),
        example=(Choice("move", {"peg": "A2", "to": f"b{_MIDDLE_ROW + _STRIDE}"}),),
        tip="A peg takes exactly as many steps as its number.",
        moral="Each peg that they lose is a pass that they cannot make.",
        diagnosis=partial(_why_no_move, "Your peg did not land on a blue one."),
    ),
    Exercise(
        title="Recover",
        task="Win a peg back. Move your front peg into the blue zone, then tap a green space.",
        set_up={"pegs": {"A1": None, "A2": f"b{_ZONE_ROW - _STRIDE}", "B2": None}},
        goals=(rulebook.RECOVERY,),
        example=(
            Choice("move", {"peg": "A2", "to": f"b{_ZONE_ROW}"}),
            Choice("recover", {"peg": "A1", "at": f"f{_BOARD.rows}"}),
        ),
        tip="Your front peg can just reach the blue zone. Then tap a green space.",
        moral="Move or shoot, each turn, until somebody has enough goals. That is the whole game!",
        diagnosis=partial(_why_no_move, "Your peg did not reach the blue zone."),
    ),
)
