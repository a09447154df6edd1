"""Rules, and what a referee says when one applies."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from rumpus.core.wording import as_json, say

Source = Literal["sheet", "later edition", "ours", "house"]
StateT = TypeVar("StateT")


@dataclass(frozen=True)
class Rule:
    """One point of the rules. `number` is the sheet's rule that it states or fills in."""

    area: str
    """Of the catalogue that has its words."""
    name: str
    number: str
    source: Source

    @property
    def meaning(self) -> str:
        return say(f"{self.area}.rule-{self.name}")

    @cached_property
    def label(self) -> str:
        return say("core.label", number=self.number, source=self.source)

    def __repr__(self) -> str:
        return f"<Rule {self.name}: {self.label}>"


@dataclass(frozen=True)
class Section:
    """Rules that belong under one heading."""

    code: str
    rules: tuple[Rule, ...]

    @property
    def title(self) -> str:
        return say(self.code)


@dataclass(frozen=True)
class PutBack:
    """A piece that goes back to where the event of this index found it, or else to its start."""

    piece: str
    event: int | None = None


@dataclass(frozen=True, init=False)
class Ruling:
    """What a referee decided, as a code with details, and the rule that says so."""

    code: str
    rule: Rule
    put_back: tuple[PutBack, ...]
    _details: dict[str, object] = field(hash=False)

    def __init__(
        self, code: str, rule: Rule, /, put_back: Iterable[PutBack] = (), **details: object
    ) -> None:
        vars(self).update(code=code, rule=rule, put_back=tuple(put_back), _details=details)

    @property
    def details(self) -> dict[str, Any]:
        """The sides, names, pieces and counts, as JSON data that is the caller's to change."""
        return as_json(self._details)

    @cached_property
    def text(self) -> str:
        """What happened, in a child's words, from the catalogue."""
        return say(self.code, rule=self.rule, **self._details)

    def __str__(self) -> str:
        return f"{self.text} ({self.rule.label})"

    def __repr__(self) -> str:
        return f"<Ruling: {self}>"


@dataclass(frozen=True)
class Verdict(Generic[StateT]):
    """The state after an action, and the rulings that led to it."""

    state: StateT
    rulings: tuple[Ruling, ...]
