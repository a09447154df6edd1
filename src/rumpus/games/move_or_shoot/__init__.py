"""Move or Shoot."""

from importlib.resources import files

from pydantic import TypeAdapter

from rumpus.core.game import Game
from rumpus.core.simulator import Simulator
from rumpus.games.move_or_shoot.rules import layout, referee, rulebook
from rumpus.games.move_or_shoot.rules.board import STANDARD_BOARD
from rumpus.games.move_or_shoot.rules.layout import Layout
from rumpus.games.move_or_shoot.rules.record import AnyAction, MoveOrShootRecord
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.games.move_or_shoot.sim import intents
from rumpus.games.move_or_shoot.ui import presentation, puzzles, rules_form, scorekeeping


def _simulator() -> Simulator[State, Layout, AnyAction, intents.AnyIntent]:
    from rumpus.bots.encoding import ArrayEncoding
    from rumpus.games.move_or_shoot.ai import appraisal, coach, encoding, levels, strategy
    from rumpus.games.move_or_shoot.sim import batch, simulation

    return Simulator(
        perform=simulation.perform,
        reenact=simulation.reenact,
        skills=levels.SKILLS,
        choose=strategy.choose,
        analyse=strategy.analyse,
        advise=coach.advise,
        explain=coach.explain,
        appraise=appraisal.appraise,
        encoding=lambda position: ArrayEncoding(encoding.arrays_for(position), position),
        batch=batch.FlickBatch,
        benchmark=simulation.BENCHMARK,
        arrays=encoding.arrays_for,
    )


MOVE_OR_SHOOT = Game[State, Layout, AnyAction, intents.AnyIntent, MoveOrShootRecord](
    name="move-or-shoot",
    catalogue=files(__name__) / "ui",
    rulebook=rulebook.SECTIONS,
    winning_rule=rulebook.WIN,
    record_model=MoveOrShootRecord,
    action_type=TypeAdapter(AnyAction),
    intent_type=TypeAdapter(intents.AnyIntent),
    standard_fields={"board": STANDARD_BOARD},
    stalling_rules={"parking_limit": 3},
    needs_toss=False,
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
)
