"""What people read and see of Move or Shoot."""

import math
from collections.abc import Iterable
from importlib.resources import files

from rumpus.core.areas import Hand
from rumpus.core.common_rules import RESIGN
from rumpus.core.models import Point, View
from rumpus.core.presentation import (
    DARK,
    IVORY,
    SIDE_COLOURS,
    WOOD,
    Moment,
    Presentation,
    Setting,
    Shape,
    Status,
    disc,
)
from rumpus.core.record import Resign
from rumpus.core.sides import SIDES, Side, owner
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.games.move_or_shoot.rules.board import STEPS, Size
from rumpus.games.move_or_shoot.rules.equipment import Equipment
from rumpus.games.move_or_shoot.rules.layout import BoardPosition, Layout
from rumpus.games.move_or_shoot.rules.paths import paths_of
from rumpus.games.move_or_shoot.rules.record import ZONE, AnyAction, Face, Override
from rumpus.games.move_or_shoot.rules.state import Phase, State
from rumpus.games.move_or_shoot.rules.surface import Surface
from rumpus.games.move_or_shoot.ui.feats import feat_of
from rumpus.games.move_or_shoot.ui.lesson import LESSON
from rumpus.games.move_or_shoot.ui.rivals import TRAIL


class PegView(View):
    side: Side
    size: Size
    steps: int
    home: str
    space: str | None
    paths: dict[str, tuple[str, ...]]
    """The spaces that it would step on, by destination."""


class MoveOrShootScene(View):
    equipment: Equipment
    half_width: float
    half_length: float
    line: float
    spaces: dict[str, Point]
    holes: dict[Side, Point]
    phase: Phase
    pegs: dict[str, PegView]
    last_peg: str | None
    ball: Point | None
    side_down: Face
    reach: dict[Face, float]
    """How far a flick at full power slides on an open board, by the side that is down."""
    hand: Hand | None


def _scene(position: BoardPosition) -> MoveOrShootScene:
    state, surface, hand = position.state, position.layout.surface, None
    if state.ball == "hand" and state.turn is not None:
        area, start = surface.area(ZONE[state.turn], state), surface.usual_place(state.turn, state)
        hand = Hand(area, start)
    return MoveOrShootScene(
        equipment=surface.equipment,
        half_width=surface.half_width,
        half_length=surface.half_length,
        line=surface.line,
        spaces=surface.centres,
        holes={side: surface.hole_of(side) for side in SIDES},
        phase=state.phase,
        pegs={name: _peg_view(state, name) for name in state.pegs},
        last_peg=state.last_peg,
        ball=position.layout.ball,
        side_down=state.side_down,
        reach={"flat": surface.reach("flat"), "round": surface.reach("round")},
        hand=hand,
    )


def _peg_view(state: State, name: str) -> PegView:
    peg, may_move = state.board.pegs[name], state.phase == "choose" and owner(name) == state.turn
    return PegView(
        side=owner(name),
        size=peg.size,
        steps=STEPS[peg.size],
        home=peg.home,
        space=state.pegs[name],
        paths=paths_of(state, name) if may_move else {},
    )


def bare_board(surface: Surface, paint: Iterable[Shape] = ()) -> list[Shape]:
    """With its lines and spaces over any paint, but no hole or peg."""
    equipment, width, mark = surface.equipment, 2 * surface.half_width, "#9c7443"
    length, rim, spaces = 2 * surface.half_length, equipment.pitch / 3, surface.board.neighbours
    return [
        *([Shape((0, 0), (width + rim, length + rim), mark)] if equipment.rim_height > 0 else []),
        Shape((0, 0), (width, length), WOOD),
        *paint,
        *(
            Shape((0, y), (width, equipment.pitch / 30), mark)
            for y in (-surface.line, surface.line)
        ),
        *(disc(surface.centre_of(at), equipment.pitch / 10, mark) for at in spaces),
    ]


def _sketch(position: BoardPosition) -> list[Shape]:
    state, surface, ball = position.state, position.layout.surface, position.layout.ball
    equipment, shapes = surface.equipment, bare_board(surface)
    shapes += (disc(surface.hole_of(side), equipment.hole_diameter, DARK) for side in SIDES)
    for space, peg in state.peg_on.items():
        diameter = equipment.shape(state.board.pegs[peg].size).diameter
        shapes.append(disc(surface.centre_of(space), diameter, SIDE_COLOURS[owner(peg)], peg))
    return shapes if ball is None else [*shapes, disc(ball, equipment.ball_diameter, IVORY)]


def _narrate(position: BoardPosition) -> str:
    state, surface, ball = position.state, position.layout.surface, position.layout.ball
    if state.phase == "lag":
        return "The ball is in hand. The pegs are off the board for the opening flicks."
    if ball is None:
        sentences = ["The ball is in hand."]
    else:
        near = min(state.board.neighbours, key=lambda at: math.dist(surface.centre_of(at), ball))
        sentences = [f"The ball is near {near}, {state.side_down} side down."]
    for side in SIDES:
        pegs = (
            f"{state.board.pegs[peg].size} {space or 'captured'}"
            for peg, space in state.pegs.items()
            if owner(peg) == side
        )
        hole = state.board.hole_of(side)
        sentences.append(f"{state.names[side]}: hole {hole}; pegs {', '.join(pegs) or 'none'}.")
    return " ".join(sentences)


def status(state: State) -> Status:
    score_label = f"Goals, first to {state.rules.goals_to_win}"
    if state.turn is None:
        return Status(f"{state.names[state.winner or 'A']} wins", dict(state.score), score_label)
    tasks = {
        "lag": "flick for the line",
        "choose": "move or shoot" if state.may_shoot(state.turn) else "move a peg",
        "shoot": "flick again",
        "recover": "bring a peg back",
    }
    stage = "Opening flicks" if state.phase == "lag" else None
    if state.parked:
        parker = state.names["A" if state.ball == ZONE["A"] else "B"]
        stage = f"Turn {state.parked} of {state.rules.parking_limit} in {parker}'s zone"
    headline = f"{state.names[state.turn]} to {tasks[state.phase]}"
    is_mid_turn = state.phase in ("shoot", "recover")
    return Status(headline, dict(state.score), score_label, stage, is_mid_turn)


def _describe(state: State, action: AnyAction) -> str:
    if isinstance(action, Override):
        return "Overruled"
    verbs = {
        "lag": "flicks for the line",
        "shot": "flicks",
        "move": "moves",
        "recover": "brings a peg back",
        "goal": "scores",
    }
    verb = action.verb if isinstance(action, Resign) else verbs[action.type]
    return f"{state.names[action.by]} {verb}"


PRESENTATION = Presentation[State, Layout, AnyAction](
    title="Move or Shoot",
    tagline="Flick the ball off your pegs into their hole, or move a peg and capture.",
    credit=(
        "Move or Shoot is the game of its makers, at moveorshoot.ca. Rumpus is not made, checked "
        "or endorsed by them. The size of this board and its number of pegs are our own guesses."
    ),
    picture=files(__package__) / "picture.svg",
    how_to_play={
        "swipe": "By hand, swipe from the ball and let go as you move. Faster is harder.",
        "aim": "Assisted, pull back like a catapult and let go. Pick your way at the top left.",
        "tiles": "With the ball in hand, you choose where it starts: tap inside the yellow box.",
        "later": "To move, tap one of your pegs and then a green space. Its number is its steps.",
        "bulb": "The ball only drops if it reaches the hole slowly. Tricks jump it, or flip it.",
    },
    settings=(Setting("goals_to_win", "Goals to win", (3, 11, 5, 1), "(full game: 11)"),),
    describe=_describe,
    status=status,
    narrate=_narrate,
    moments={
        rulebook.OWN_GOAL: Moment("Own goal!", "groan"),
        rulebook.NO_GOAL: Moment("No goal!", "groan"),
        rulebook.NO_DIRECT_GOALS: Moment("No goal!", "groan"),
        rulebook.HOME_RECOVERY: Moment("Back in play!", "strike"),
        rulebook.CAPTURE: Moment("Captured!", "strike"),
        rulebook.RECOVERY: Moment("Back in play!", "strike"),
    },
    lesson=LESSON,
    scene_type=MoveOrShootScene,
    scene=_scene,
    sketch=_sketch,
    trail=TRAIL,
    feat=feat_of,
    everyday=(
        rulebook.OPENING,
        rulebook.GOAL,
        rulebook.RICOCHET_GOAL,
        rulebook.WIN,
        rulebook.PASS,
        rulebook.NO_PASS,
        rulebook.OPPOSING_PEG,
        rulebook.ENTERED_ZONE,
        rulebook.OUT,
        rulebook.SPEED,
        rulebook.FEWER_STEPS,
        rulebook.CAPTURE,
        rulebook.RECOVERY,
        rulebook.HOME_RECOVERY,
        RESIGN,
    ),
    asides=(rulebook.RESTART, rulebook.AFTER_NO_GOAL),
)
