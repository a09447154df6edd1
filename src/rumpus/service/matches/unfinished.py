"""The games that Home offers to carry on with, and whose turn it is in each."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from rumpus.core.sides import other
from rumpus.service.matches.kinds import GAME_KINDS, ONLINE, PRACTICE, SCORED
from rumpus.service.sessions.no_hurry import Standing
from rumpus.service.visitor import Visitor, free_side
from rumpus.store.listing import Listing
from rumpus.store.matches import MatchStore

LATEST_GAMES = 4
MOST_THAT_WAIT = 100
"""Of games with no hurry, and again of those that have ended unseen."""

Stage = Literal["invited", "yours", "undo", "theirs", "turn", "won", "lost", "rematch"]
_RANKS: dict[Stage | None, int] = {"yours": 0, "undo": 0, "rematch": 1, "won": 1, "lost": 1}


@dataclass(frozen=True)
class Unfinished:
    """A game on Home. One that is over stays there until its end has been seen."""

    match: Listing
    stage: Stage | None = None
    """"theirs" waits for another device, and "turn" is somebody's at this screen."""
    name: str = ""
    """Of the player that the stage is about."""


def unfinished_of(store: MatchStore, visitor: Visitor) -> list[Unfinished]:
    """The visitor's turns first, and of those the ones that a person is waiting for."""
    listed = partial(store.listed, visitor.device, only_unfinished=True)
    matches = [
        *listed(MOST_THAT_WAIT, has_no_hurry=True),
        *listed(LATEST_GAMES, kinds=GAME_KINDS, has_no_hurry=False),
        *listed(1, kinds=[PRACTICE]),
        *store.with_news(visitor.device, MOST_THAT_WAIT),
    ]
    # One that ends between two of those readings is in both.
    games = {match.id: _as_it_stands(match, visitor) for match in matches}
    return sorted(
        games.values(), key=lambda each: (_RANKS.get(each.stage, 2), each.match.kind != ONLINE)
    )


def _as_it_stands(match: Listing, visitor: Visitor) -> Unfinished:
    sides, turn, winner = visitor.sides_in(match), match.snapshot["turn"], match.snapshot["winner"]
    if free_side(match):
        return Unfinished(match, "invited")
    if match.kind in (PRACTICE, SCORED):
        return Unfinished(match)
    if match.kind != ONLINE:
        return Unfinished(match, "yours" if sides == {turn} else "turn", match.names[turn])
    them, standing = other(min(sides)), Standing(**match.no_hurry or {})
    stage: Stage = "theirs" if turn == them else "yours"
    if winner:
        stage = "lost" if winner == them else "won"
    if standing.asks_take_back == them:
        stage = "undo"
    if standing.offers_rematch == them:
        stage = "rematch"
    return Unfinished(match, stage, match.names[them])
