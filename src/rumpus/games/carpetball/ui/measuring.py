"""How to measure a real table."""

from collections.abc import Mapping

from rumpus.core.measuring import SECONDS, Estimate, Experiment, Measuring, Trial
from rumpus.games.carpetball.rules.layout import Layout, TablePosition
from rumpus.games.carpetball.rules.state import State

_EXPERIMENTS = {
    "rolls": Experiment(
        "roll",
        "How the carpet slows a ball",
        "Put a strip of tape a forearm's length from one end. Roll a ball over it gently, so "
        "that it stops well down the table. Time it from the tape until it is quite still, and "
        "measure how far that is.",
        {"distance": "From the tape", SECONDS: "Seconds"},
    ),
    "bounces": Experiment(
        "bounce",
        "How the end bounces",
        "Cover the far pocket with a book or a board, level with the carpet. Roll a ball over the "
        "tape so that it hits the end wall and comes back at least a hand's length. Time it from "
        "the tape to the knock, and measure the gap between the wall and where it stops.",
        {"distance": "Tape to wall", SECONDS: "Seconds", "back": "Came back"},
    ),
}


def _fit(position: TablePosition, trials: Mapping[str, Mapping[int, Trial]]) -> list[Estimate]:
    from rumpus.games.carpetball.sim.fitting import fit

    return fit(position.layout.table, trials["rolls"], trials["bounces"])


MEASURING = Measuring[State, Layout](_EXPERIMENTS, _fit)
