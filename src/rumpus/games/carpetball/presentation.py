"""What people read and see of Carpetball."""

from importlib.resources import files

from rumpus.core.areas import Hand
from rumpus.core.game import Presentation, Status
from rumpus.core.models import Model, Point
from rumpus.core.sides import SIDES
from rumpus.games.carpetball.layout import Layout, TablePosition
from rumpus.games.carpetball.record import AnyAction, Foul, Override, Throw
from rumpus.games.carpetball.referee import overtime_title
from rumpus.games.carpetball.state import State
from rumpus.games.carpetball.table import Table
from rumpus.games.carpetball.throw import release_area, usual_release


class CarpetballScene(Model):
    table: Table
    balls: dict[str, Point]
    hand: Hand | None


def _scene(position: TablePosition) -> CarpetballScene:
    layout, turn, hand = position.layout, position.state.turn, None
    if turn is not None:
        hand = Hand(release_area(layout, turn), usual_release(layout, turn))
    return CarpetballScene(table=layout.table, balls=dict(layout.balls), hand=hand)


def _status(state: State) -> Status:
    stages = [overtime_title(state.overtime)] if state.overtime else []
    if state.phase == "final_throw":
        stages.append("Final throw")
    if state.turn is None:
        headline = f"{state.names[state.winner or 'A']} wins"
    else:
        headline = f"{state.names[state.turn]} to throw"
    score = {side: len(state.standing_of(side)) for side in SIDES}
    return Status(headline, score, "Balls standing", ", ".join(stages).capitalize() or None)


def _describe(state: State, action: AnyAction) -> str:
    if isinstance(action, Override):
        return "Override"
    name = state.names[action.by]
    if isinstance(action, Throw):
        return f"{name}'s final throw" if state.phase == "final_throw" else f"{name} throws"
    return f"{name} fouls" if isinstance(action, Foul) else f"{name} resigns"


PRESENTATION = Presentation[State, Layout](
    title="Carpetball",
    tagline="Roll the white down the carpet and knock their five balls into the pocket.",
    credit=(
        "Rumpus follows the Carpetball rules of Hidden Acres. It is not made, checked or "
        "endorsed by Hidden Acres."
    ),
    picture=files(__package__) / "picture.svg",
    how_to_play=(
        "Tap the yellow box at your end to choose where the white starts.",
        "Press anywhere on the table and pull back toward you. A longer pull is a harder throw.",
        "Slide left or right while you pull to aim, then let go. Slide back up to cancel.",
        "Hard throws wobble more, and can send a ball flying off the table.",
    ),
    settings=(),
    describe=_describe,
    status=_status,
    scene_type=CarpetballScene,
    scene=_scene,
)
