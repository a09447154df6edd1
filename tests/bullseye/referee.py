"""Bullseye's record and rules."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from rumpus.core import common_rules, position, record
from rumpus.core.models import Flag, Model, Point, Whole
from rumpus.core.rulings import Rule, Section, Verdict
from rumpus.core.sides import Side, other

_rule = partial(Rule, "bullseye")
TURNS = _rule("turns", "1", "sheet")
HIT = _rule("hit", "2", "sheet")
WIN = _rule("win", "3", "sheet")
RULEBOOK = Section("bullseye.on-playing", (TURNS, HIT, WIN)), common_rules.ANY_GAME


class Motion(Model):
    input: record.Release
    release: record.Release
    rest: Point


class Slide(record.Action):
    type: Literal["slide"]
    by: Side
    hit: Flag
    motion: Motion | None = None


class Override(record.Override):
    place: Point | None = None


AnyAction = Annotated[Slide | record.Resign | Override, Field(discriminator="type")]


class HouseRules(Model):
    target: Annotated[Whole, Field(ge=1, le=9)] = 3


class BullseyeRecord(record.Record):
    game: Literal["bullseye"]
    first: Side
    rules: HouseRules = HouseRules()
    actions: Annotated[tuple[AnyAction, ...], record.ACTION_LIST]


@dataclass(frozen=True, kw_only=True)
class State(position.State):
    rules: HouseRules
    score: dict[Side, int]

    def won_by(self, winner):
        return replace(self, turn=None, winner=winner)

    def summary(self):
        return super().summary() | {"score": self.score}


def start(record):
    names = record.side_names()
    state = State(names=names, turn=record.first, rules=record.rules, score={"A": 0, "B": 0})
    return Verdict(state, (state.ruling("bullseye.starter", TURNS, side=record.first),))


def judge(state, action):
    if isinstance(action, Override):
        return _overruled(state, action)
    common_rules.require_unfinished(state, WIN)
    if isinstance(action, record.Resign):
        return Verdict(state.won_by(other(action.by)), (common_rules.resignation(state, action),))
    common_rules.require_turn(state, action.by, TURNS)
    points = state.score[action.by] + action.hit
    after = replace(state, score=state.score | {action.by: points}, turn=other(action.by))
    if points == state.rules.target:
        return Verdict(
            after.won_by(action.by), (state.ruling("bullseye.win", WIN, side=action.by),)
        )
    code, rule = ("bullseye.hit", HIT) if action.hit else ("bullseye.miss", TURNS)
    return Verdict(after, (state.ruling(code, rule, side=action.by),))


def _overruled(state, override):
    if override.winner:
        after = state.won_by(override.winner)
    else:
        after = replace(state, winner=None, turn=common_rules.turn_after(state, override.turn))
    return Verdict(after, (common_rules.overruling(after, override, ()),))
