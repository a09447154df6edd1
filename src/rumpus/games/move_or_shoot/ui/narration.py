"""The board in words, for a player who cannot see it."""

import math

from rumpus.core.sides import SIDES, owner
from rumpus.games.move_or_shoot.rules.layout import BoardPosition


def narrate(position: BoardPosition) -> str:
    state, surface, ball = position.state, position.layout.surface, position.layout.ball
    if state.phase == "lag":
        return "The ball is in hand. The pegs are off the board for the opening flicks."
    if ball is None:
        sentences = ["The ball is in hand."]
    else:
        near = min(state.board.neighbours, key=lambda at: math.dist(surface.centre_of(at), ball))
        sentences = [f"The ball is near {near}, {state.side_down} side down."]
    for side in SIDES:
        pegs = (
            f"{state.board.pegs[peg].size} {space or 'captured'}"
            for peg, space in state.pegs.items()
            if owner(peg) == side
        )
        hole = state.board.hole_of(side)
        sentences.append(f"{state.names[side]}: hole {hole}; pegs {', '.join(pegs) or 'none'}.")
    return " ".join(sentences)
