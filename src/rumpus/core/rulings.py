"""Rules, and what a referee says when one applies."""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

Source = Literal["sheet", "later edition", "ours", "house"]
StateT = TypeVar("StateT")


@dataclass(frozen=True)
class Rule:
    """One point of the rules. `number` is the sheet's rule that it states or fills in."""

    name: str
    number: str
    source: Source
    meaning: str

    @property
    def label(self) -> str:
        numbered = f"rule {self.number}" if self.number[0].isdigit() else f"{self.number} rule"
        return numbered if self.source == "sheet" else f"{numbered}, {self.source}"

    def __repr__(self) -> str:
        return f"<Rule {self.name}: {self.label}>"


@dataclass(frozen=True)
class Section:
    """Rules that belong under one heading."""

    title: str
    rules: tuple[Rule, ...]


@dataclass(frozen=True)
class PutBack:
    """Return a piece to where the action's event of this index found it, or else to its start."""

    piece: str
    event: int | None = None


@dataclass(frozen=True)
class Ruling:
    """What happened, in a child's words, and the rule that says so."""

    rule: Rule
    text: str
    put_back: tuple[PutBack, ...] = ()

    def __str__(self) -> str:
        return f"{self.text} ({self.rule.label})"

    def __repr__(self) -> str:
        return f"<Ruling: {self}>"


@dataclass(frozen=True)
class Verdict(Generic[StateT]):
    """The state after an action, and the rulings that led to it."""

    state: StateT
    rulings: tuple[Ruling, ...]
