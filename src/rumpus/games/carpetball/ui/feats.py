"""Which throws are great ones."""

import math
from collections.abc import Sequence

from rumpus.core.presentation import Feat
from rumpus.core.rulings import Ruling
from rumpus.core.sides import other, owner
from rumpus.games.carpetball.rules import rulebook
from rumpus.games.carpetball.rules.layout import TablePosition
from rumpus.games.carpetball.rules.record import WHITE, AnyAction, Hit, Landmark, Throw
from rumpus.games.carpetball.rules.table import Table


def feat_of(before: TablePosition, action: AnyAction, rulings: Sequence[Ruling]) -> Feat | None:
    """A throw that downs some of the other side's balls, and keeps the white on the table."""
    if not isinstance(action, Throw) or Landmark(event="off", ball=WHITE) in action.events:
        return None
    defender = other(action.by)
    pocketed = (each.details["balls"] for each in rulings if each.rule == rulebook.DOWN)
    downed = tuple(ball for balls in pocketed for ball in balls if owner(ball) == defender)
    if not downed:
        return None
    if len(downed) == len(before.state.standing_of(defender)):
        return Feat("Cleared!", 3, downed)
    if len(downed) > 3:
        return Feat(f"{len(downed)} at once!", 3, downed)
    if _is_banked(action, before.layout.table):
        return Feat("Bank shot!", 2, downed)
    return Feat(("", "Double!", "Triple!")[len(downed) - 1], len(downed) - 1, downed)


def _is_banked(throw: Throw, table: Table) -> bool:
    """Whether the white's first line runs into a wall well before the first ball that it hit."""
    hit = next((event for event in throw.events if isinstance(event, Hit)), None)
    if throw.motion is None or hit is None or hit.at is None:
        return False
    release = throw.motion.release
    unturned_x = release.x + (hit.at[0][1] - release.y) * math.tan(math.radians(release.aim))
    return abs(unturned_x) > table.width / 2 + table.ball_diameter
