"""How the computer throws: it tries many throws, and keeps the best. See docs/computer.md."""

import numpy as np

from rumpus.bots.search import Rows, best_shot
from rumpus.core.choices import Choice
from rumpus.core.simulator import Skill
from rumpus.games.carpetball.ai import proposals
from rumpus.games.carpetball.ai.evaluation import ThrowWorth
from rumpus.games.carpetball.ai.leaves import ease
from rumpus.games.carpetball.rules.layout import TablePosition
from rumpus.games.carpetball.sim.batch import ThrowBatch
from rumpus.games.carpetball.sim.formations import formations

SKILLS = {
    "beginner": Skill(shakiness=5.0, simulations=60, foresight=0),
    "regular": Skill(shakiness=3.2, simulations=400, foresight=1),
    "strong": Skill(shakiness=1.8, simulations=1500, foresight=2),
    "expert": Skill(shakiness=1.0, simulations=4000, foresight=3),
}


def choose(
    position: TablePosition, skill: Skill, seed: int, speeds: proposals.Speeds | None = None
) -> Choice:
    """The studies hold it to some `speeds`, to see what the choice of power is worth."""
    rng = np.random.default_rng(seed)
    if position.state.phase == "place":
        return _formation(position, skill, rng)
    batch = ThrowBatch(position)
    speeds, worth = speeds or batch.ranges["speed"], ThrowWorth(position.state, batch, skill)
    # Like any beginner, one with no foresight counts on throwing just as it means to.
    imagined_shakiness = skill.shakiness if skill.foresight else 0.0

    def try_out(throws: Rows) -> Rows:
        return worth.of(batch.shaken(throws, imagined_shakiness, rng))

    best, _ = best_shot(
        lambda count: proposals.any_throws(position.layout, batch, speeds, count, rng),
        lambda throws: proposals.neighbours(throws, speeds, rng),
        try_out,
        skill.simulations,
    )
    return Choice("throw", batch.values_of(best))


def _formation(position: TablePosition, skill: Skill, rng: np.random.Generator) -> Choice:
    """The hardest to knock down, or with no foresight, any."""
    offered = formations(position)
    places = np.array([list(choice.values["places"].values()) for choice in offered])
    eases = ease(position.layout.table, places, np.ones(places.shape[:2], bool))
    return offered[int(eases.argmin() if skill.foresight else rng.integers(len(offered)))]
