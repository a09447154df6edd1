"""What people read and see of Carpetball."""

from importlib.resources import files

from rumpus.core.areas import Area, Hand
from rumpus.core.common_rules import RESIGN
from rumpus.core.models import Point, View
from rumpus.core.position import side_to_act
from rumpus.core.presentation import (
    DARK,
    IVORY,
    SIDE_COLOURS,
    WOOD,
    Moment,
    Presentation,
    Shape,
    Status,
    disc,
)
from rumpus.core.record import Resign
from rumpus.core.sides import SIDES, heading, owner
from rumpus.core.wording import say
from rumpus.games.carpetball.rules import rulebook
from rumpus.games.carpetball.rules.layout import Layout, TablePosition, own_end
from rumpus.games.carpetball.rules.record import AnyAction, Override, Throw
from rumpus.games.carpetball.rules.state import State, in_order, number_of
from rumpus.games.carpetball.rules.table import Table
from rumpus.games.carpetball.sim.intents import release_area, usual_release
from rumpus.games.carpetball.ui.feats import feat_of
from rumpus.games.carpetball.ui.lesson import LESSON
from rumpus.games.carpetball.ui.rivals import TRAIL

_CENTRED = 0.01  # metres


class CarpetballScene(View):
    table: Table
    balls: dict[str, Point]
    down: list[str]
    hand: Hand | None
    setting_up: Area | None
    """Where the side to act may stand its balls, while it does so."""


def _scene(position: TablePosition) -> CarpetballScene:
    layout, turn, hand = position.layout, position.state.turn, None
    if turn is not None and position.state.phase != "place":
        hand = Hand(release_area(layout, turn), usual_release(layout, turn))
    down = in_order(position.state.racked - position.state.standing)
    end = own_end(layout.table, turn, {}) if turn and hand is None else None
    return CarpetballScene(
        table=layout.table, balls=dict(layout.balls), down=down, hand=hand, setting_up=end
    )


def _sketch(position: TablePosition) -> list[Shape]:
    table, balls = position.layout.table, position.layout.balls
    inside, wall = table.length + 2 * table.pocket_length, table.ball_diameter
    return [
        Shape((0, 0), (table.width + 2 * wall, inside + 2 * wall), WOOD),
        Shape((0, 0), (table.width, inside), DARK),
        Shape((0, 0), (table.width, table.length), "#8fc7a5", bold_colour="#1a7556"),
        Shape((0, 0), (table.width, wall / 8), IVORY),
        *(disc(at, table.ball_diameter, SIDE_COLOURS[owner(x)], x) for x, at in balls.items()),
    ]


def _narrate(position: TablePosition) -> str:
    """Where each ball stands, in words. Left and right are the thrower's."""
    state, layout = position.state, position.layout
    ahead = heading(side_to_act(state))

    def place(at: Point) -> str:
        across, to_pocket = ahead * at[0], layout.table.length / 2 - abs(at[1])
        side = f"{100 * abs(across):.0f} cm {'right' if across > 0 else 'left'}"
        return f"{'centre' if abs(across) < _CENTRED else side}, {100 * to_pocket:.0f} cm out"

    sentences = []
    for side in SIDES:
        balls = (
            f"{number_of(ball)}, {place(layout.balls[ball])}" for ball in state.standing_of(side)
        )
        sentences.append(f"{state.names[side]}'s balls: {'; '.join(balls) or 'none'}.")
    return " ".join(sentences)


def _status(state: State) -> Status:
    stages = [say("carpetball.round", overtime=state.overtime)] if state.overtime else []
    if state.phase == "final_throw":
        stages.append("Final throw")
    if state.turn is None:
        headline = f"{state.names[state.winner or 'A']} wins"
    else:
        headline = f"{state.names[state.turn]} to {'set up' if state.phase == 'place' else 'throw'}"
    score = {side: len(state.standing_of(side)) for side in SIDES}
    throws_on = state.phase == "final_throw" and state.rules.final_throw == "while-downing"
    stage = ", ".join(stages).capitalize() or None
    return Status(headline, score, "Balls standing", stage, is_mid_turn=throws_on)


def _describe(state: State, action: AnyAction) -> str:
    if isinstance(action, Override):
        return "Overruled"
    name = state.names[action.by]
    if isinstance(action, Throw):
        return f"{name}'s final throw" if state.phase == "final_throw" else f"{name} throws"
    verbs = {"foul": "fouls", "place": "sets up"}
    return f"{name} {action.verb if isinstance(action, Resign) else verbs[action.type]}"


PRESENTATION = Presentation[State, Layout, AnyAction](
    title="Carpetball",
    tagline="Roll the white down the carpet and knock all their balls into the pocket.",
    credit=(
        "Rumpus follows the Carpetball rules of Hidden Acres. It is not made, checked or "
        "endorsed by Hidden Acres."
    ),
    picture=files(__package__) / "picture.svg",
    how_to_play={
        "tiles": "Tap the yellow box at your end to choose where the white starts.",
        "swipe": "By hand, swipe from the white and let go as you move. Faster is harder.",
        "aim": "Assisted, pull back and slide sideways to aim. Pick your way at the top left.",
        "bolt": "Hard throws wobble more, and can send a ball flying off the table.",
    },
    settings=(),
    describe=_describe,
    status=_status,
    narrate=_narrate,
    moments={
        rulebook.WHITE_OFF: Moment("Off the table!", "groan"),
        rulebook.FINAL_THROW: Moment("Final throw!", "suspense"),
        rulebook.WHITE_OFF_COSTS_A_BALL: Moment("Off the table!", "groan"),
        rulebook.WHITE_OFF_LOSES: Moment("Off the table!", "groan"),
        rulebook.COMEBACK: Moment("Keep throwing!", "suspense"),
        rulebook.OVERTIME_COUNTS: Moment("Overtime!", "cheer"),
        rulebook.OVERTIME: Moment("Overtime!", "cheer"),
        rulebook.DOUBLE_OVERTIME: Moment("Double overtime!", "cheer"),
        rulebook.LATER_OVERTIME: Moment("Overtime again!", "cheer"),
        rulebook.OVERTIME_STARTER: Moment("Overtime again!", "cheer"),
    },
    lesson=LESSON,
    scene_type=CarpetballScene,
    scene=_scene,
    sketch=_sketch,
    trail=TRAIL,
    feat=feat_of,
    everyday=(
        rulebook.TURNS,
        rulebook.DOWN,
        rulebook.TIE,
        rulebook.WIN,
        rulebook.FREE_PLACEMENT,
        RESIGN,
    ),
    asides=(rulebook.MOVED, rulebook.OWN_BALL_SHORT, rulebook.STAYS_DOWN),
)
