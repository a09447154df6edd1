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
from rumpus.core.wording import excerpt

OWN_LEVEL = "own bot"
"""What a seat has in place of a level."""
_MAX_SHAKINESS = 10


class OwnBot:
    """One instance of the class, for one game."""

    def __init__(self, name: str) -> None:
        self._name, kind = name, bot_class(name)
        with _blaming("lab.bot-not-made", name):
            self._bot = kind()
        self.shakiness = plain(getattr(self._bot, "shakiness", 1.0))
        is_number = isinstance(self.shakiness, int | float) and math.isfinite(self.shakiness)
        if not is_number or not 1 <= self.shakiness <= _MAX_SHAKINESS:
            raise BadInput(
                "lab.bad-shakiness", bot=name, most=_MAX_SHAKINESS, found=excerpt(self.shakiness)
            )

    def choose(self, match: Match) -> Choice:
        with _blaming("lab.bot-failed", self._name, len(match.steps) + 1):
            choice = self._bot.choose(match.fork(thinking_seed(match)))
        if not isinstance(choice, Choice):
            raise BadInput("lab.not-a-choice", bot=self._name, kind=type(choice).__name__)
        return choice

    def attempt_turn(self, match: Match) -> Step:
        choice = self.choose(match)
        try:
            return match.attempt(choice, self.shakiness)[0]
        except RumpusError as refusal:
            chosen = {"bot": self._name, "choice": repr(choice), "action": len(match.steps) + 1}
            raise BadInput("lab.bot-refused", **chosen, refusal=str(refusal)) from None


def bot_class(name: str) -> Any:
    module_name, _, class_name = name.partition(":")
    if module_name.endswith(".py") or not all(
        part.isidentifier() for part in (*module_name.split("."), class_name)
    ):
        raise BadInput("lab.bad-bot-name", bot=name)
    with _blaming("lab.bot-not-imported", name):
        kind = getattr(importlib.import_module(module_name), class_name)
    if not isinstance(kind, type) or not callable(getattr(kind, "choose", None)):
        raise BadInput("lab.not-a-bot", bot=name)
    return kind


@contextmanager
def _blaming(code: str, name: str, action: int | None = None) -> Iterator[None]:
    """Turns whatever the bot raises into one line that points at its own code."""
    try:
        yield
    except (Exception, SystemExit) as error:
        module_file = f"{name.partition(':')[0].rpartition('.')[2]}.py"
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame.lineno for frame in frames if Path(frame.filename).name == module_file]
        place = {"module": module_file, "line": own[-1] if own else None}
        raised = f"{type(error).__name__}: {error}"
        raise BadInput(code, bot=name, action=action, raised=raised, **place) from None
