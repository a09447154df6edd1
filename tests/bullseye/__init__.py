"""Bullseye, a third game that exists to show that nothing above `rumpus.games` knows the other two.

The sides take turns to slide a puck at a ring in the middle of a lane. The first to stop in it
three times wins. It has no view in the browser.
"""

from importlib.resources import files

from pydantic import TypeAdapter

from rumpus.core.game import Game
from tests.bullseye import lane, presentation, referee


def simulator():
    from tests.bullseye.simulation import SIMULATOR

    return SIMULATOR


BULLSEYE = Game(
    name="bullseye",
    catalogue=files(__name__),
    rulebook=referee.RULEBOOK,
    winning_rule=referee.WIN,
    record_model=referee.BullseyeRecord,
    action_type=TypeAdapter(referee.AnyAction),
    intent_type=TypeAdapter(lane.SlideIntent),
    standard_fields={"first": "A"},
    stalling_rules={},
    needs_toss=True,
    start=referee.start,
    judge=referee.judge,
    lay_out=lane.lay_out,
    settle=lane.settle,
    choices=lane.choices,
    placing=lane.placing,
    simulator=simulator,
    presentation=presentation.PRESENTATION,
    rules_form=presentation.RULES_FORM,
    scorekeeping=presentation.SCOREKEEPING,
)
