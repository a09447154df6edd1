"""A programmer's own bot, named as `module:Class`."""

import importlib
import math
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rumpus.bots.player import thinking_seed
from rumpus.core.errors import BadInput, RumpusError
from rumpus.core.match import Match, Step
from rumpus.core.models import plain
from rumpus.core.position import Choice
from rumpus.core.wording import printable, quoted

_MAX_SHAKINESS = 10


class OwnBot:
    """One instance of the class, for one game."""

    def __init__(self, name: str) -> None:
        self._name, kind = name, bot_class(name)
        with _blaming(name, "could not be made"):
            self._bot = kind()
        self._shakiness = plain(getattr(self._bot, "shakiness", 1.0))
        is_number = isinstance(self._shakiness, int | float) and math.isfinite(self._shakiness)
        if not is_number or not 1 <= self._shakiness <= _MAX_SHAKINESS:
            raise BadInput(
                f"{name}: shakiness should be from 1, a person's, to {_MAX_SHAKINESS}, "
                f"not {quoted(self._shakiness)}."
            )

    def attempt_turn(self, match: Match) -> Step:
        action = f"action {len(match.steps) + 1}"
        with _blaming(self._name, f"failed at {action}"):
            choice = self._bot.choose(match.fork(thinking_seed(match)))
        if not isinstance(choice, Choice):
            kind = "None" if choice is None else f"a {type(choice).__name__}"
            raise BadInput(f"{self._name} should return a rumpus.Choice, not {kind}.")
        try:
            return match.attempt(choice, self._shakiness)[0]
        except RumpusError as refusal:
            message = f"{self._name} chose {printable(repr(choice))} at {action}. {refusal}"
            raise BadInput(message) from None


def bot_class(name: str) -> Any:
    module_name, _, class_name = name.partition(":")
    if module_name.endswith(".py") or not all(
        part.isidentifier() for part in (*module_name.split("."), class_name)
    ):
        raise BadInput(
            f"{quoted(name)} should be module:Class, as in bots.mine:Bot for the class Bot in "
            "bots/mine.py."
        )
    with _blaming(name, "cannot be imported"):
        kind = getattr(importlib.import_module(module_name), class_name)
    if not isinstance(kind, type) or not callable(getattr(kind, "choose", None)):
        raise BadInput(f"{name} should be a class with a method choose(self, match).")
    return kind


@contextmanager
def _blaming(name: str, what_happened: str) -> Iterator[None]:
    """Turns whatever the bot raises into one line that points at its own code."""
    try:
        yield
    except (Exception, SystemExit) as error:
        module_file = f"{name.partition(':')[0].rpartition('.')[2]}.py"
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if Path(frame.filename).name == module_file]
        place = f" ({module_file}, line {own[-1].lineno})" if own else ""
        cause = printable(f"{type(error).__name__}: {error}")
        raise BadInput(f"{name} {what_happened}. {cause}{place}") from None
