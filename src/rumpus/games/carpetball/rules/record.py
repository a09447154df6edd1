"""Carpetball's part of the match record. See docs/record.md."""

from typing import Annotated, Literal

from pydantic import Field

from rumpus.core import record
from rumpus.core.models import Flag, Model, Number, Point, Whole
from rumpus.core.record import ACTION_LIST, MAX_ACTIONS, Action, Record, Resign
from rumpus.core.sides import Side
from rumpus.games.carpetball.rules.house_rules import MAX_BALLS, HouseRules
from rumpus.games.carpetball.rules.table import Table

WHITE = "white"
MAX_EVENTS = 50_000


class Hit(Model):
    event: Literal["hit"]
    balls: tuple[str, str]
    at: tuple[Point, Point] | None = None
    """Where the two were, so that they can be put back."""


class Landmark(Model):
    """A ball enters a pocket, strikes its back, leaves the table or crosses halfway."""

    event: Literal["pocket", "back", "off", "halfway"]
    ball: str


class Stopped(Model):
    event: Literal["stopped"]
    by: Side
    toward_ball: Flag


Event = Annotated[Hit | Landmark | Stopped, Field(discriminator="event")]


class Release(record.Release):
    """How the white leaves the hand. `ThrowIntent` explains the fields."""

    roll: Number
    spin: Number


class Motion(Model):
    """What the simulator adds to the facts of a throw."""

    physics: Whole
    input: Release
    release: Release
    """The input after wobble."""
    rest: dict[str, Point]
    """Where the balls left on the bed stopped, before any was put back."""


class Throw(Action):
    type: Literal["throw"]
    by: Side
    events: Annotated[tuple[Event, ...], Field(max_length=MAX_EVENTS, fail_fast=True)]
    motion: Motion | None = None


class Place(Action):
    """A side sets its balls up, where the house lets it."""

    type: Literal["place"]
    by: Side
    places: Annotated[dict[str, Point], Field(max_length=MAX_BALLS)] = Field(default_factory=dict)


class Foul(Action):
    type: Literal["foul"]
    by: Side


class Override(record.Override):
    overtime: Annotated[Whole, Field(ge=0, le=MAX_ACTIONS)] | None = None
    """The round that begins afresh, before `standing` is applied. The first round is 0."""
    standing: dict[Side, Annotated[tuple[str, ...], Field(max_length=MAX_BALLS)]] | None = None
    places: Annotated[dict[str, Point], Field(max_length=2 * MAX_BALLS)] | None = None
    """Where standing balls are put."""


AnyAction = Annotated[Throw | Place | Foul | Resign | Override, Field(discriminator="type")]


class CarpetballRecord(Record):
    game: Literal["carpetball"]
    first: Side
    rules: HouseRules = HouseRules()
    equipment: Table = Table()
    actions: Annotated[tuple[AnyAction, ...], ACTION_LIST]
