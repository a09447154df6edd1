"""How the computer decides between its best flick and its best move. See docs/computer.md."""

import numpy as np

from rumpus.core.position import Choice
from rumpus.core.sides import other
from rumpus.core.simulator import Skill
from rumpus.games.move_or_shoot.ai.levels import SKILLS, WHOLE_GAME, Style
from rumpus.games.move_or_shoot.ai.outlook import Outlook
from rumpus.games.move_or_shoot.ai.peg_play import PegPlay, best_peg_play, worth_of_their_move
from rumpus.games.move_or_shoot.rules.layout import BoardPosition
from rumpus.games.move_or_shoot.sim.intents import choices

__all__ = ["SKILLS", "best_play", "choose"]

_RARE_CHANCE = 0.15
"""In goals. A flick that beats a restart by this much is taken, since a good move will keep."""


def choose(position: BoardPosition, skill: Skill, seed: int, style: Style = WHOLE_GAME) -> Choice:
    best = best_play(Outlook(position, skill, style), np.random.default_rng(seed))
    return best if isinstance(best, Choice) else best.choice


def best_play(outlook: Outlook, rng: np.random.Generator) -> Choice | PegPlay:
    legal = choices(outlook.position)
    peg_choices = [choice for choice in legal if choice.type != "flick"]
    if len(peg_choices) == len(legal):
        return best_peg_play(outlook, peg_choices, rng)
    flick, value = outlook.best_flick(rng)
    is_rare_chance = value > outlook.race.we_restart + _RARE_CHANCE * outlook.race.goal
    if is_rare_chance or not peg_choices or not outlook.style.moves_by_choice:
        return flick
    to_beat = value + outlook.planning.impatience * outlook.race.goal
    move = best_peg_play(outlook, peg_choices, rng, to_beat)
    margin = move.value - to_beat
    if margin > 0 and not move.after.may_shoot(other(outlook.side)):
        margin -= worth_of_their_move(outlook, rng)
    return move if margin > 0 else flick
