"""Carpetball's house rules as a form and as a poster."""

import re
from importlib.resources import files

from rumpus.core.errors import BadInput
from rumpus.core.forms import FormField, number_in
from rumpus.core.presentation import RulesForm
from rumpus.core.rulings import Ruling
from rumpus.games.carpetball.rules.house_rules import rules_in_force
from rumpus.games.carpetball.rules.layout import Layout, TablePosition
from rumpus.games.carpetball.rules.state import State

_FOOT = 0.3048  # metres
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
    counts = rules.overtime
    fewer = "How many balls fewer they start with"
    return [
        FormField("rules.balls", "Balls at each end", "number", str(rules.balls), hint="1 to 7"),
        *(
            FormField(f"rules.{name}", label, "one", getattr(rules, name), options)
            for name, (label, options) in _CHOICES.items()
        ),
        FormField(
            "rules.overtime",
            "Balls in overtime",
            "text",
            counts if isinstance(counts, str) else ", ".join(map(str, counts)),
            hint="growing, one, or a list such as 1, 3, 5",
            read=_overtime_in,
        ),
        FormField(
            "rules.handicap.A",
            "First player's handicap",
            "number",
            str(rules.handicap.A),
            hint=fewer,
        ),
        FormField("rules.handicap.B", "Second player's handicap", "number", str(rules.handicap.B)),
        _in_metres("length", table.length, "In metres, between the pockets. 12 feet is 3.66."),
        _in_metres("width", table.width, "In metres. 2 feet is 0.61."),
    ]


def _in_metres(name: str, present: float, hint: str) -> FormField:
    def read(answer: str) -> float:
        metres = number_in(answer)
        if metres != present and metres >= _SURELY_FEET[name]:
            raise BadInput("carpetball.surely-feet", feet=metres, metres=metres * _FOOT)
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
    files("rumpus.games.carpetball") / "presets", _form_fields, _poster, _size, _is_level
)
