"""A form that a game describes, and that a page shows without knowing the game."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from rumpus.core.errors import BadInput
from rumpus.core.wording import quoted

Kind = Literal["one", "many", "number", "text"]

_NUMBER = re.compile(r"-?(\d{1,9}([.,]\d{0,9})?|[.,]\d{1,9})")


@dataclass(frozen=True)
class FormField:
    path: str
    """Where its answer goes, as in "rules.balls". After a "#", it is one of several answers
    that are merged there."""
    label: str
    kind: Kind
    answer: str
    """As things stand. Several options are joined by spaces."""
    options: Mapping[str, str] = field(default_factory=dict)
    """With their labels."""
    hint: str = ""
    may_be_blank: bool = False
    """For a number. Any other kind always may."""
    read: Callable[[str], Any] | None = None
    """In place of its kind's way of reading an answer. It may raise BadInput."""

    @property
    def steps(self) -> list[str]:
        return self.path.partition("#")[0].split(".")

    def value_of(self, answer: str) -> Any:
        readers: dict[Kind, Callable[[str], Any]] = {"many": str.split, "number": number_in}
        if self.kind == "number" and not answer and not self.may_be_blank:
            raise BadInput(f"{self.label}: needs a number.")
        try:
            return (self.read or readers.get(self.kind, str))(answer.strip()) if answer else None
        except BadInput as error:
            raise BadInput(f"{self.label}: {error}") from None


def number_in(text: str) -> int | float:
    """A phone's keypad may offer only a decimal comma."""
    if not _NUMBER.fullmatch(text):
        raise BadInput(f"should be a number, not {quoted(text)}.")
    return int(text) if text.lstrip("-").isdigit() else float(text.replace(",", "."))


def fields_from(questions: Iterable[FormField], answers: Mapping[str, str]) -> dict[str, Any]:
    """The answers as nested data. One that is left out stands as it was, and a blank is None."""
    fields: dict[str, Any] = {}
    for question in questions:
        *outer, last = question.steps
        holder = fields
        for step in outer:
            holder = holder.setdefault(step, {})
        value = question.value_of(answers.get(question.path, question.answer).strip())
        if value is None and question.kind == "many":
            value = []
        if "#" in question.path:
            value = holder.get(last, {}) | (value or {})
        holder[last] = value
    return fields


def in_their_words(message: str, questions: Sequence[FormField]) -> str:
    """An error that names a field's place, with the question's label there."""
    for question in questions:
        place = ", ".join(question.steps)
        if message.startswith(f"{place}:") and message.endswith(", not null."):
            return f"{question.label}: should not be empty."
        if message.startswith((f"{place}:", f"{place},")):
            return question.label + message.removeprefix(place)
    for question in questions:
        part, name = question.steps[0], question.steps[-1]
        if message.startswith(f"{part}: {name} "):
            return question.label + message.removeprefix(f"{part}: {name}")
    part, _, cause = message.partition(": ")
    if any(question.steps[:-1] == [part] for question in questions):  # Of several answers at once.
        return cause[:1].upper() + cause[1:]
    return message
