"""Carpetball's house rules as a form and as a poster."""

import re
from importlib.resources import files

from rumpus.core.errors import BadInput
from rumpus.core.forms import FormField, folded, number_in
from rumpus.core.rules_form import PLAYERS, RulesForm
from rumpus.core.rulings import Ruling
from rumpus.games.carpetball.rules.house_rules import rules_in_force
from rumpus.games.carpetball.rules.layout import Layout, TablePosition
from rumpus.games.carpetball.rules.state import State
from rumpus.games.carpetball.ui.plan import FOOT, plan_of

_SURELY_FEET = {"length": 8, "width": 1.6}
"""No real table is this many metres. A file may still ask for one."""

_CHOICES = {
    "placement": ("Setting up", {"x": "In an X", "free": "Anywhere at your end"}),
    "final_throw": (
        "After losing your last ball",
        {
            "one": "One final throw",
            "none": "No final throw",
            "while-downing": "Throw for as long as each throw downs a ball",
        },
    ),
    "white_off": (
        "The white off the table",
        {
            "replace-all": "Their fallen balls come back",
            "lose-ball": "The thrower loses a ball",
            "lose-game": "The thrower loses the game",
        },
    ),
    "rebounds": ("Rebounds from the pocket", {"dead": "Dead", "live": "Live"}),
}


def _form_fields(position: TablePosition) -> list[FormField]:
    rules, table = position.state.rules, position.layout.table
    placement, *choices = (
        FormField(f"rules.{name}", label, "one", getattr(rules, name), options)
        for name, (label, options) in _CHOICES.items()
    )
    overtime = FormField(
        "rules.overtime",
        "Balls in overtime",
        "text",
        rules.overtime if isinstance(rules.overtime, str) else ", ".join(map(str, rules.overtime)),
        hint="growing, one, or a list such as 1, 3, 5",
        read=_overtime_in,
    )
    handicaps = (
        FormField(
            f"rules.handicap.{side}",
            f"{PLAYERS[side]}'s handicap",
            "number",
            str(fewer),
            hint="Balls fewer to start with",
            between=(0, 6),
        )
        for side, fewer in rules.handicap
    )
    return [
        _in_metres("length", table.length, "In metres, between the pockets. 12 feet is 3.66."),
        _in_metres("width", table.width, "In metres. 2 feet is 0.61."),
        FormField("rules.balls", "Balls at each end", "number", str(rules.balls), between=(1, 7)),
        placement,
        *folded("Give a head start", *handicaps),
        *folded("Throws and overtime", *choices, overtime),
    ]


def _in_metres(name: str, present: float, hint: str) -> FormField:
    def read(answer: str) -> float:
        metres = number_in(answer)
        if metres != present and metres >= _SURELY_FEET[name]:
            raise BadInput("carpetball.surely-feet", feet=metres, metres=metres * FOOT)
        return metres

    return FormField(
        f"equipment.{name}", f"Table {name}", "number", str(present), hint=hint, read=read
    )


def _overtime_in(text: str) -> str | list[float]:
    return text.lower() if text.isalpha() else [*map(number_in, re.findall(r"[^\s,;\[\]]+", text))]


def _poster(position: TablePosition) -> list[Ruling]:
    return rules_in_force(position.state.rules, position.state.names)


def _size(position: TablePosition) -> str:
    table = position.layout.table
    return f"The table is {table.length:g} m by {table.width:g} m between its pockets."


def _is_level(position: TablePosition) -> bool:
    return position.state.rack_size("A") == position.state.rack_size("B")


RULES_FORM = RulesForm[State, Layout](
    files("rumpus.games.carpetball") / "presets",
    _form_fields,
    _poster,
    _size,
    _is_level,
    plan=plan_of,
)
