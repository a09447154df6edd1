"""Carpetball's puzzles: their chapters, and what a throw can be asked to do."""

from importlib.resources import files

from rumpus.core.puzzles import Chapter, Demand, Fields, Goal, PuzzleBook, Turn
from rumpus.core.sides import SIDES, other, owner
from rumpus.games.carpetball.rules import rulebook
from rumpus.games.carpetball.rules.layout import Layout, TablePosition
from rumpus.games.carpetball.rules.record import AnyAction
from rumpus.games.carpetball.rules.state import State

_Turn = Turn[State, Layout, AnyAction]

CHAPTERS = {
    "clear": Chapter(
        "A clear way",
        "The white can start anywhere in the yellow box.",
        "Tap the {} of the yellow box first, and throw from there.",
    ),
    "gate": Chapter(
        "Through the gate",
        "Line the white up with the gap and the ball.",
        "Start at the {} of the box, and aim through the gap between the red balls.",
    ),
    "jump": Chapter(
        "Over the top",
        "The white can jump. Look under Tricks.",
        "Start in the {}. Open Tricks, set Jump to {}°, and throw firmly.",
    ),
    "bank": Chapter(
        "Off the wall",
        "No straight way? A wall gives you another.",
        "Start at the {} of the box, and bounce off the {} wall.",
    ),
    "split": Chapter(
        "Two at once",
        "Hit a pair in the middle, and both go down.",
        "Start at the {} of the box, and aim between the two balls that are together.",
    ),
    "glance": Chapter(
        "The glance",
        "Clip a ball on its edge, and one throw can get two.",
        "Start at the {} of the box, and clip the {} edge of the nearer ball.",
    ),
    "three": Chapter(
        "Three at once",
        "A ball that you hit can knock down another.",
        "Start at the {} of the box, and aim {} of the group.",
    ),
    "final": Chapter(
        "The final throw",
        "With no balls left, one great throw still ties the game.",
        "Start at the {} of the box, and aim {} of the group.",
    ),
}


def _is_tie(turn: _Turn) -> bool:
    """Then the balls have been racked again."""
    return turn.end.state.overtime > turn.start.state.overtime


def _downed(turn: _Turn) -> int:
    before, after = (each.state.standing_of(other(turn.side)) for each in (turn.start, turn.end))
    return len(before) if _is_tie(turn) else len(before) - len(after)


def _why_too_few(turn: _Turn) -> str:
    if turn.citing(rulebook.WHITE_OFF):
        return "The white flew off the table. Throw more softly."
    if downed := _downed(turn):
        return f"Only {downed} went down."
    if turn.citing(rulebook.OWN_BALL_SHORT):
        return "The white hit one of your own balls."
    return turn.rulings[0].text


def _has_kept_all(turn: _Turn) -> int:
    before, after = (each.state.standing_of(turn.side) for each in (turn.start, turn.end))
    return bool(before) and not _is_tie(turn) and len(after) == len(before)


def _why_not_kept(turn: _Turn) -> str:
    falls = turn.citing(rulebook.OWN_BALL_OVER, rulebook.DOWN)
    own = (each for each in falls if owner(each.details["balls"][0]) == turn.side)
    return next((each.text for each in own), "You lost one of your own balls.")


def _task(goal: Goal) -> str:
    count = goal.get("down", 1)
    balls = "a ball" if count == 1 else f"{count} balls"
    return f"Knock {balls} down with one throw{', and lose none of yours' * ('kept' in goal)}."


def _set_up(position: TablePosition) -> tuple[Fields, ...]:
    state = position.state
    override = {
        "type": "override",
        "turn": state.turn,
        "standing": {side: state.standing_of(side) for side in SIDES},
        "places": dict(position.layout.balls),
    }
    return (override | {"overtime": state.overtime} if state.overtime else override,)


BOOK = PuzzleBook[State, Layout, AnyAction](
    file=files(__package__) / "puzzles.json",
    chapters=CHAPTERS,
    demands={
        "kept": Demand(_has_kept_all, _why_not_kept, is_enough=False),
        "down": Demand(_downed, _why_too_few),
    },
    task=_task,
    dare="knock at least one of their balls down",
    set_up=_set_up,
)
