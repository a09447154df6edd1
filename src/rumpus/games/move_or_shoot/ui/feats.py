"""Which flicks are great ones."""

from collections.abc import Sequence

from rumpus.core.presentation import Feat
from rumpus.core.rulings import Ruling
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.games.move_or_shoot.rules.layout import BALL, BoardPosition
from rumpus.games.move_or_shoot.rules.record import AnyAction

_BALL = (BALL,)


def feat_of(before: BoardPosition, _: AnyAction, rulings: Sequence[Ruling]) -> Feat | None:
    """A goal, or a pass. Either is greater for coming after a pass."""
    rules, is_after_pass = {each.rule for each in rulings}, before.state.phase == "shoot"
    if rulebook.PASS in rules:
        return Feat("Pass chain!", 1, _BALL) if is_after_pass else Feat("", 0, _BALL)
    if rules.isdisjoint((rulebook.GOAL, rulebook.RICOCHET_GOAL)):
        return None
    if rulebook.WIN in rules:
        return Feat("Winning goal!", 3, _BALL)
    if rulebook.RICOCHET_GOAL in rules:
        return Feat("Ricochet goal!", 3, _BALL)
    return Feat("Pass and goal!", 3, _BALL) if is_after_pass else Feat("Goal!", 2, _BALL)
