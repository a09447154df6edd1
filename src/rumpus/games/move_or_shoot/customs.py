"""Move or Shoot's house rules and board as a form, and as a poster."""

import re
from functools import partial
from importlib.resources import files
from typing import Any

from rumpus.core.errors import BadInput
from rumpus.core.presentation import Customs
from rumpus.core.questions import Question, number_in
from rumpus.core.rulings import Ruling
from rumpus.core.sides import SIDES, Side, owner
from rumpus.core.wording import counted, quoted
from rumpus.games.move_or_shoot.board import STEPS, Board, column_of, row_of
from rumpus.games.move_or_shoot.house_rules import HouseRules
from rumpus.games.move_or_shoot.layout import BoardPosition, Layout
from rumpus.games.move_or_shoot.poster import rules_in_force
from rumpus.games.move_or_shoot.state import State

_CHOICES = {
    "steps": ("A peg's steps", {"exact": "Exactly its number", "up-to": "Up to its number"}),
    "paths": ("A peg's path", {"corners": "May turn corners", "straight": "Straight only"}),
    "recovery": (
        "A recovered peg goes in",
        {"opposing-zone": "The opposing zone", "own-zone": "Its own zone"},
    ),
}
_PLAYERS = {"A": "First player", "B": "Second player"}


def _questions(position: BoardPosition) -> list[Question]:
    equipment = position.layout.surface.equipment
    return [
        *_on_the_rules(position.state.rules),
        *_on_the_board(position.state.board),
        _in_millimetres("pitch", "The gap between spaces", equipment.pitch, "In millimetres"),
        _in_millimetres("rim_height", "Rim height", equipment.rim_height, "In millimetres, or 0"),
    ]


def _on_the_rules(rules: HouseRules) -> list[Question]:
    return [
        Question("rules.goals_to_win", "Goals to win", "number", str(rules.goals_to_win)),
        Question(
            "rules.direct_goals",
            "A goal that touches no peg",
            "one",
            "yes" if rules.direct_goals else "no",
            {"yes": "Counts", "no": "Does not count"},
            read=lambda answer: answer != "no",
        ),
        *(
            Question(f"rules.{name}", label, "one", getattr(rules, name), options)
            for name, (label, options) in _CHOICES.items()
        ),
        Question(
            "rules.parking_limit",
            "Parking limit",
            "number",
            str(rules.parking_limit or ""),
            hint="Turns that the ball may lie in your own zone. Blank for the usual.",
            may_be_blank=True,
        ),
    ]


def _on_the_board(board: Board) -> list[Question]:
    naming = "Spaces are named as in chess. Row 1 is at the first player's end."
    questions = [
        Question("board.columns", "Columns", "number", str(board.columns), hint=naming),
        Question(
            "board.rows",
            "Rows",
            "number",
            str(board.rows),
            hint="Move the holes and pegs to match.",
        ),
        Question("board.zone_rows", "Rows in each zone", "number", str(board.zone_rows)),
    ]
    for side in SIDES:
        whose, read_pegs = f"{_PLAYERS[side]}'s", partial(_pegs_in, side)
        hole, pegs = board.hole_of(side), _pegs_as_text(board, side)
        questions += [
            Question(f"board.holes.{side}", f"{whose} hole", "text", hole, read=str.lower),
            Question(f"board.pegs#{side}", f"{whose} pegs", "text", pegs, read=read_pegs),
        ]
    return questions


def _in_millimetres(name: str, label: str, metres: float, hint: str) -> Question:
    def read(answer: str) -> float:
        return number_in(answer) / 1000

    return Question(
        f"equipment.{name}", label, "number", f"{metres * 1000:g}", hint=hint, read=read
    )


def _pegs_as_text(board: Board, side: Side) -> str:
    """As in "small a6 g6, medium b6 f6"."""
    own = [peg for name, peg in board.pegs.items() if owner(name) == side]
    homes = {size: [peg.home for peg in own if peg.size == size] for size in STEPS}
    return ", ".join(" ".join([size, *spaces]) for size, spaces in homes.items() if spaces)


def _pegs_in(side: Side, text: str) -> dict[str, Any]:
    size, pegs = None, []
    for word in re.findall(r"[^\s,;:]+", text.lower()):
        if word in STEPS:
            size = word
        elif size and re.fullmatch(r"[a-z][0-9]{1,2}", word):
            pegs.append({"size": size, "home": word})
        else:
            raise BadInput(f'should be as in "small a6 g6, large d6", but has {quoted(word)}.')
    pegs.sort(key=lambda peg: (row_of(peg["home"]), column_of(peg["home"])))
    return {f"{side}{number}": peg for number, peg in enumerate(pegs, start=1)}


def _poster(position: BoardPosition) -> list[Ruling]:
    return rules_in_force(position.state.rules)


def _size(position: BoardPosition) -> str:
    board, has_rim = position.state.board, position.layout.surface.equipment.rim_height > 0
    grid, pegs = f"{board.columns} by {board.rows}", counted(len(board.pegs), "peg")
    return f"The board is {grid}, with {pegs} and {'a' if has_rim else 'no'} rim."


CUSTOMS = Customs[State, Layout](files(__package__) / "presets", _questions, _poster, _size)
