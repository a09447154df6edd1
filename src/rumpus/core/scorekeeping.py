"""The face of a game that a scorer at a real table taps on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from rumpus.core.forms import FormField
from rumpus.core.position import StateT
from rumpus.core.rulings import Rule
from rumpus.core.sides import Side

Facts = dict[str, Any]
"""An action, as the record has it."""


@dataclass(frozen=True)
class Key:
    """One button of a pad."""

    id: str
    face: str
    """What is written on it."""
    words: str
    """What it means, for a screen reader and for the list of taps that are waiting."""
    side: Side | None = None
    is_spent: bool = False
    """It cannot apply now. It may after a tap that has had no ruling yet."""
    zone: Side | None = None
    """For a space of a board, whose ground it is on."""
    spare_until: int | None = None
    """For a piece that is not in play, but that taps with no ruling yet may bring in: how many
    things they must have picked before it is offered."""


@dataclass(frozen=True)
class Pieces:
    """A titled grid of keys that stand for balls, pegs or spaces."""

    title: str
    columns: int
    keys: tuple[Key, ...]


@dataclass(frozen=True)
class Pad:
    """A scorer's keypad for one state. A tap is some pieces and flags, and then one call."""

    title: str
    headline: str
    side: Side
    """Whom the headline is about."""
    prompt: str
    calls: tuple[Key, ...]
    """The main keys that end a tap."""
    rare_calls: tuple[Key, ...] = ()
    pieces: tuple[Pieces, ...] = ()
    tags: tuple[Key, ...] = ()
    """Each says something about the next piece, and the two are sent as "tag:piece"."""
    flags: tuple[Key, ...] = ()
    done: str | None = None
    """The first call's face, once something is picked."""
    fold: str | None = None
    """Where the pieces fill a screen: the face of a button that swaps them for the rare calls,
    tags and flags."""


@dataclass(frozen=True)
class Dispute:
    """Something that may happen at the table. A puts it to the referee, against B."""

    words: str
    action: Facts
    set_up: Facts = field(default_factory=dict)
    """An override that comes first."""
    lead_up: tuple[Facts, ...] = ()
    see_also: Rule | None = None
    """On a point that the facts of a record cannot show, such as a ball rolling back."""
    aside: Rule | None = None
    """For something that has no bearing on who goes next: the one rule whose ruling answers it."""


@dataclass(frozen=True)
class Scorekeeping(Generic[StateT]):
    """A game's pads, what their taps mean, and the disputes that it can settle."""

    pads: Callable[[StateT], list[Pad]]
    """The pads that a scorer can choose from, the usual one first."""
    facts: Callable[[StateT, str, Sequence[str]], Facts]
    """The action for a call and what was picked before it. Raises BadInput."""
    override: Callable[[StateT], list[FormField]]
    """The game's own fields of an override."""
    usual_minutes: float
    """How long a game at a real table is assumed to take, with the change of players."""

    roles: Mapping[Side, str]
    """What a dispute calls the two sides."""
    disputes: Mapping[str, tuple[Dispute, ...]]
    """The disputes, by what they are about."""
    plays: tuple[str, ...] = ()
    """The types of action that a team's members take in turn."""
    undisputed_rules: tuple[str, ...] = ()
    """House rules that only count pieces or goals. A dispute is set up with the sheet's."""
