"""Move or Shoot's house rules and board as a form, and as a poster."""

import re
from collections.abc import Mapping
from functools import partial
from importlib.resources import files
from itertools import product, starmap
from typing import Any

from rumpus.core.errors import BadInput
from rumpus.core.forms import FormField, folded, number_in
from rumpus.core.rules_form import PLAYERS, RulesForm
from rumpus.core.rulings import Ruling
from rumpus.core.sides import SIDES, Side, owner
from rumpus.core.wording import counted, excerpt, listed
from rumpus.games.move_or_shoot.rules.board import (
    MAX_COLUMNS,
    MAX_ROWS,
    STEPS,
    Board,
    Peg,
    column_of,
    row_of,
    steps_between,
)
from rumpus.games.move_or_shoot.rules.house_rules import HouseRules, rules_in_force
from rumpus.games.move_or_shoot.rules.layout import BoardPosition, Layout
from rumpus.games.move_or_shoot.rules.resizing import resized
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.games.move_or_shoot.ui.plan import plan_of

_CHOICES = {
    "steps": ("A peg's steps", {"exact": "Exactly its number", "up-to": "Up to its number"}),
    "paths": ("A peg's path", {"corners": "May turn corners", "straight": "Straight only"}),
    "recovery": (
        "A recovered peg goes in",
        {"opposing-zone": "The opposing zone", "own-zone": "Its own zone"},
    ),
}
_CODES_IN_THE_FORM = {
    "move-or-shoot.stray-hole": "move-or-shoot.form-stray-hole",
    "move-or-shoot.stray-home": "move-or-shoot.form-stray-home",
    "move-or-shoot.shared-home": "move-or-shoot.form-shared-home",
}


def _form_fields(position: BoardPosition) -> list[FormField]:
    rules, board = position.state.rules, position.state.board
    equipment, goals = position.layout.surface.equipment, str(rules.goals_to_win)
    return [
        *_on_the_size(board),
        FormField("rules.goals_to_win", "Goals to win", "number", goals, between=(1, 99)),
        *folded("Moves and goals", *_on_the_rules(rules)),
        *folded("Add or change pegs", *_on_the_pieces(board)),
        *folded(
            "Spacing and rim",
            _in_millimetres("pitch", "The gap between spaces", equipment.pitch, 1, 20_000),
            _in_millimetres("rim_height", "Rim height", equipment.rim_height, 0, 100),
        ),
    ]


def _on_the_rules(rules: HouseRules) -> list[FormField]:
    return [
        FormField(
            "rules.direct_goals",
            "A goal that touches no peg",
            "one",
            "yes" if rules.direct_goals else "no",
            {"yes": "Counts", "no": "Does not count"},
            read=lambda answer: answer != "no",
        ),
        *(
            FormField(f"rules.{name}", label, "one", getattr(rules, name), options)
            for name, (label, options) in _CHOICES.items()
        ),
        FormField(
            "rules.parking_limit",
            "Parking limit",
            "number",
            str(rules.parking_limit or ""),
            hint="Turns that the ball may lie in your zone. 0 for no limit, blank for the usual.",
            may_be_blank=True,
        ),
    ]


def _on_the_size(board: Board) -> list[FormField]:
    counts = {
        "rows": ("Rows", (2, MAX_ROWS)),
        "columns": ("Columns", (1, MAX_COLUMNS)),
        "zone_rows": ("Rows in a zone", (1, MAX_ROWS // 2)),
    }
    return [
        FormField(f"board.{name}", label, "number", str(getattr(board, name)), between=ends)
        for name, (label, ends) in counts.items()
    ]


def _on_the_pieces(board: Board) -> list[FormField]:
    placing, form_fields = partial(FormField, kind="text", is_carried=True), []
    hint = "Each size, and then its spaces: small a3 g3, medium b3, large d3"
    for side in SIDES:
        whose, read = f"{PLAYERS[side]}'s", partial(_pegs_in, side)
        hole, pegs = board.hole_of(side), _pegs_as_text(board, side)
        form_fields += [
            placing(f"board.pegs#{side}", f"{whose} pegs", answer=pegs, read=read, hint=hint),
            placing(f"board.holes.{side}", f"{whose} hole", answer=hole, read=str.lower),
        ]
    return form_fields


def _carried(before: BoardPosition, answers: Mapping[str, str]) -> dict[str, str]:
    board, size = before.state.board, {}
    for each in _on_the_size(board):
        count = each.value_of(answers.get(each.path, each.answer).strip())
        if not (each.between and each.between[0] <= count <= each.between[1]) or count % 1:
            return {}
        size[each.steps[-1]] = int(count)
    if 2 * size["zone_rows"] > size["rows"]:
        return {}
    if (fitted := resized(board, **size)) is None:
        raise BadInput("move-or-shoot.form-no-room", pegs=len(board.pegs), **size)
    return {each.path: each.answer for each in _on_the_pieces(fitted)}


def _in_millimetres(name: str, label: str, metres: float, least: int, most: int) -> FormField:
    def read(answer: str) -> float:
        millimetres = number_in(answer)
        if not least <= millimetres <= most:  # The model would answer in metres.
            raise BadInput("move-or-shoot.form-millimetres", least=least, most=most, answer=answer)
        return millimetres / 1000

    hint = "In millimetres" if least else "In millimetres, or 0"
    return FormField(
        f"equipment.{name}", label, "number", f"{metres * 1000:g}", hint=hint, read=read
    )


def _pegs_of(board: Board, side: Side) -> list[Peg]:
    return [peg for name, peg in board.pegs.items() if owner(name) == side]


def _pegs_as_text(board: Board, side: Side) -> str:
    """A side's pegs, as in "small a6 g6, medium b6 f6"."""
    own = _pegs_of(board, side)
    homes = {size: [peg.home for peg in own if peg.size == size] for size in STEPS}
    return ", ".join(" ".join([size, *spaces]) for size, spaces in homes.items() if spaces)


def _pegs_in(side: Side, text: str) -> dict[str, Any]:
    size, pegs = None, []
    for word in re.findall(r"[^\s,;:]+", text.lower()):
        if word in STEPS:
            size = word
        elif size and re.fullmatch(r"[a-z](0|[1-9][0-9]?)", word):
            pegs.append({"size": size, "home": word})
        else:
            raise BadInput("move-or-shoot.form-bad-pegs", found=excerpt(word))
    pegs.sort(key=lambda peg: (row_of(peg["home"]), column_of(peg["home"])))
    return {f"{side}{number}": peg for number, peg in enumerate(pegs, start=1)}


def _poster(position: BoardPosition) -> list[Ruling]:
    return rules_in_force(position.state.rules)


def _size(position: BoardPosition) -> str:
    board, has_rim = position.state.board, position.layout.surface.equipment.rim_height > 0
    grid, pegs = f"{board.columns} by {board.rows}", counted(len(board.pegs), "peg")
    size = f"The board is {grid}, with {pegs} and {'a' if has_rim else 'no'} rim."
    if _is_level(position):
        near, far = ([peg.home for peg in _pegs_of(board, side)] for side in SIDES)
        gap = min(starmap(steps_between, product(near, far)), default=0)
        return f"{size} The two sides start {counted(gap, 'step')} apart." if gap else size
    names = position.state.names
    first, second = (_pegs_by_size(board, side) for side in SIDES)
    if first == second:
        return f"{size} The two sides' pegs start in different places."
    return f"{size} {names['A']} starts with {first}, and {names['B']} with {second}."


def _pegs_by_size(board: Board, side: Side) -> str:
    """A side's pegs, as in "2 small pegs and 1 large peg"."""
    sizes = [peg.size for peg in _pegs_of(board, side)]
    counts = [counted(sizes.count(size), f"{size} peg") for size in STEPS if size in sizes]
    return listed(counts or ["no pegs"])


def _is_level(position: BoardPosition) -> bool:
    """Whether one side's pegs are the other's, mirrored or turned around."""
    board = position.state.board
    near, far = (
        {(peg.size, column_of(peg.home), row_of(peg.home)) for peg in _pegs_of(board, side)}
        for side in SIDES
    )
    mirrored = {(size, column, board.rows + 1 - row) for size, column, row in far}
    turned = {(size, board.columns + 1 - column, row) for size, column, row in mirrored}
    return near in (mirrored, turned)


def _warnings(position: BoardPosition) -> list[str]:
    return [
        f"The {PLAYERS[side].lower()} has no pegs, and so none to move or to bounce the ball off."
        for side in SIDES
        if not _pegs_of(position.state.board, side)
    ]


def _reworded(error: BadInput) -> BadInput:
    if error.code == "invalid.too-many":
        return error.restated("move-or-shoot.form-too-many-pegs", place=[])
    return error.restated(_CODES_IN_THE_FORM.get(error.code, error.code))


RULES_FORM = RulesForm[State, Layout](
    files("rumpus.games.move_or_shoot") / "presets",
    _form_fields,
    _poster,
    _size,
    _is_level,
    _warnings,
    _reworded,
    usual_preset="open-field",
    plan=plan_of,
    carried=_carried,
)
