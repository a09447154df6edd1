"""Carpetball, by the Hidden Acres rules."""

from importlib.resources import files

from pydantic import TypeAdapter

from rumpus.core.game import Game
from rumpus.core.simulator import Simulator
from rumpus.games.carpetball.rules import layout, referee, rulebook
from rumpus.games.carpetball.rules.layout import Layout
from rumpus.games.carpetball.rules.record import AnyAction, CarpetballRecord
from rumpus.games.carpetball.rules.state import State
from rumpus.games.carpetball.sim import intents
from rumpus.games.carpetball.ui import measuring, presentation, puzzles, rules_form, scorekeeping


def _simulator() -> Simulator[State, Layout, AnyAction, intents.AnyIntent]:
    from rumpus.bots.encoding import ArrayEncoding
    from rumpus.games.carpetball.ai import appraisal, coach, encoding, strategy
    from rumpus.games.carpetball.sim import batch, simulation

    return Simulator(
        perform=simulation.perform,
        reenact=simulation.reenact,
        skills=strategy.SKILLS,
        choose=strategy.choose,
        analyse=strategy.analyse,
        advise=coach.advise,
        explain=coach.explain,
        appraise=appraisal.appraise,
        encoding=lambda position: ArrayEncoding(encoding.arrays_for(position), position),
        batch=batch.ThrowBatch,
        benchmark=simulation.BENCHMARK,
        arrays=encoding.arrays_for,
    )


CARPETBALL = Game[State, Layout, AnyAction, intents.AnyIntent, CarpetballRecord](
    name="carpetball",
    catalogue=files(__name__) / "ui",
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
    placing=layout.placing,
    simulator=_simulator,
    presentation=presentation.PRESENTATION,
    rules_form=rules_form.RULES_FORM,
    scorekeeping=scorekeeping.SCOREKEEPING,
    puzzles=puzzles.BOOK,
    measuring=measuring.MEASURING,
)
