"""Where a page that says what went wrong leads, besides home."""

import re
from dataclasses import dataclass

from rumpus.games import GAMES


@dataclass(frozen=True)
class WayOn:
    words: str
    path: str


def way_on_from(path: str) -> WayOn | None:
    """The list that the page belongs to."""
    match re.findall("[^/]+", path):
        case ["matches", *_]:
            return WayOn("History", "/matches")
        case ["events", *_] | ["games", _, "tournament"] | ["people"]:
            return WayOn("Tournaments", "/events")
        case ["people", *_]:
            return WayOn("People", "/people")
        case ["games", game, "houses", *_] if game in GAMES:
            return WayOn("The list of rules", f"/games/{game}/houses")
    return None
