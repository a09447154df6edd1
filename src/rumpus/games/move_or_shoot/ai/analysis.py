"""The computer's choice, with the chance of winning that it leaves."""

import numpy as np

from rumpus.core.simulator import Analysis, Option, Skill
from rumpus.games.move_or_shoot.ai.levels import WHOLE_GAME
from rumpus.games.move_or_shoot.ai.outlook import Outlook
from rumpus.games.move_or_shoot.ai.peg_play import PegPlay
from rumpus.games.move_or_shoot.ai.strategy import best_play
from rumpus.games.move_or_shoot.rules.layout import BoardPosition


def analyse(position: BoardPosition, skill: Skill, seed: int) -> Analysis:
    outlook = Outlook(position, skill, WHOLE_GAME)
    best = best_play(outlook, np.random.default_rng(seed))
    if isinstance(best, PegPlay):
        option = Option(best.choice, best.value)
    elif position.state.phase == "lag":
        option = Option(best, (outlook.race.we_restart + outlook.race.they_restart) / 2)
    else:
        option = Option(*outlook.best_flick(np.random.default_rng(seed)))
    return Analysis.of(outlook.side, [option])
