"""The table in words, for a player who cannot see it."""

from rumpus.core.models import Point
from rumpus.core.position import side_to_act
from rumpus.core.sides import SIDES, heading
from rumpus.games.carpetball.rules.layout import TablePosition
from rumpus.games.carpetball.rules.state import number_of

_CENTRED = 0.01  # metres


def narrate(position: TablePosition) -> str:
    """Left and right are the thrower's."""
    state, layout = position.state, position.layout
    ahead = heading(side_to_act(state))

    def place(at: Point) -> str:
        across, to_pocket = ahead * at[0], layout.table.length / 2 - abs(at[1])
        side = f"{100 * abs(across):.0f} cm {'right' if across > 0 else 'left'}"
        return f"{'centre' if abs(across) < _CENTRED else side}, {100 * to_pocket:.0f} cm out"

    sentences = []
    for side in SIDES:
        balls = (
            f"{number_of(ball)}, {place(layout.balls[ball])}" for ball in state.standing_of(side)
        )
        sentences.append(f"{state.names[side]}'s balls: {'; '.join(balls) or 'none'}.")
    return " ".join(sentences)
