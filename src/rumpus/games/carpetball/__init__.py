"""Carpetball, by the Hidden Acres rules."""

from pydantic import TypeAdapter

from rumpus.core.game import Game
from rumpus.core.simulator import Simulator
from rumpus.games.carpetball import (
    customs,
    intents,
    layout,
    practice,
    presentation,
    referee,
    rulebook,
    scoring,
)
from rumpus.games.carpetball.layout import Layout
from rumpus.games.carpetball.record import AnyAction, CarpetballRecord
from rumpus.games.carpetball.state import State


def _simulator() -> Simulator[State, Layout]:
    from rumpus.games.carpetball import batch, benchmark, coaching, encoding, simulation, strategy

    return Simulator(
        perform=simulation.perform,
        reenact=simulation.reenact,
        skills=strategy.SKILLS,
        choose=strategy.choose,
        advise=coaching.advise,
        encoding=encoding.TableEncoding,
        batch=batch.ThrowBatch,
        benchmark=benchmark.BENCHMARK,
    )


CARPETBALL = Game[CarpetballRecord, State, Layout](
    name="carpetball",
    rulebook=rulebook.SECTIONS,
    winning_rule=rulebook.WIN,
    record_model=CarpetballRecord,
    action_type=TypeAdapter(AnyAction),
    intent_type=TypeAdapter(intents.AnyIntent),
    standard_fields={"first": "A"},
    stalling_rules={},
    needs_toss=True,
    start=referee.start,
    judge=referee.judge,
    lay_out=layout.lay_out,
    settle=layout.settle,
    choices=intents.choices,
    placing=practice.placing,
    simulator=_simulator,
    presentation=presentation.PRESENTATION,
    customs=customs.CUSTOMS,
    scoring=scoring.SCORING,
)
