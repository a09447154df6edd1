"""A form that a game describes, and that a page shows without knowing the game."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from rumpus.core.errors import BadInput, RumpusError
from rumpus.core.wording import excerpt

Kind = Literal["one", "many", "number", "text"]
ErrorT = TypeVar("ErrorT", bound=RumpusError)

_NUMBER = re.compile(r"-?(\d{1,9}([.,]\d{0,9})?|[.,]\d{1,9})")


@dataclass(frozen=True)
class FormField:
    """One field of a form: its label, its present answer, and how an answer is read."""

    path: str
    """Where its answer goes, as in "rules.balls". After a "#", it is one of several answers
    that are merged there."""
    label: str
    kind: Kind
    answer: str
    """The answer as things stand. Several options are joined by spaces."""
    options: Mapping[str, str] = field(default_factory=dict)
    """The answers on offer, with their labels."""
    hint: str = ""
    may_be_blank: bool = False
    """Whether a number may be left out. Any other kind always may."""
    read: Callable[[str], Any] | None = None
    """A reader in place of its kind's own. It may raise BadInput."""
    fold: str = ""
    """The heading that it is folded away under, unless it is among the first things to change."""
    between: tuple[int, int] | None = None
    """The ends of a count, which buttons step through."""
    is_carried: bool = False
    """Whether it places pieces, which are carried along when the size changes."""

    @property
    def steps(self) -> list[str]:
        return self.path.partition("#")[0].split(".")

    def value_of(self, answer: str) -> Any:
        readers: dict[Kind, Callable[[str], Any]] = {"many": str.split, "number": number_in}
        try:
            if self.kind == "number" and not answer and not self.may_be_blank:
                raise BadInput("invalid.needs-a-number")
            return (self.read or readers.get(self.kind, str))(answer.strip()) if answer else None
        except BadInput as error:
            raise error.within("invalid.at", place=[self.label]) from None


def folded(heading: str, *form: FormField) -> list[FormField]:
    return [replace(each, fold=heading) for each in form]


def number_in(text: str) -> int | float:
    """The number that was typed. A phone's keypad may offer only a decimal comma."""
    if not _NUMBER.fullmatch(text):
        raise BadInput("invalid.not-a-number", found=excerpt(text))
    return int(text) if text.lstrip("-").isdigit() else float(text.replace(",", "."))


def fields_from(form: Iterable[FormField], answers: Mapping[str, str]) -> dict[str, Any]:
    """The answers as nested data. One that is left out stands as it was, and a blank is None."""
    fields: dict[str, Any] = {}
    for each in form:
        *outer, last = each.steps
        holder = fields
        for step in outer:
            holder = holder.setdefault(step, {})
        value = each.value_of(answers.get(each.path, each.answer).strip())
        if value is None and each.kind == "many":
            value = []
        if "#" in each.path:
            value = holder.get(last, {}) | (value or {})
        holder[last] = value
    return fields


def in_their_words(error: ErrorT, form: Sequence[FormField]) -> ErrorT:
    """An error from `validated`, with the form's label in place of a field's name."""
    code, details, place = error.code, error.details, error.details.get("place", [])
    for each in form:
        if place == each.steps and details.get("found", "") is None:
            return error.restated("invalid.empty", place=[each.label])
        if place[: len(each.steps)] == each.steps:
            return error.restated(code, place=[each.label, *place[len(each.steps) :]])
    # What is left may be a fault of several answers at once, such as those on the equipment.
    labels = {each.steps[-1]: each.label for each in form if each.steps[:-1] == place}
    if len(place) != 1 or not labels:
        return error
    named = {"field": labels[details["field"]]} if details.get("field") in labels else {}
    return error.restated(code, place=[], **named).within("invalid.as-a-sentence")
