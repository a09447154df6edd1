"""The games, by name. A new game is a folder here, an entry in GAMES and a view in web/."""

from typing import cast

from rumpus.core.errors import BadInput
from rumpus.core.game import Game
from rumpus.core.match import Match
from rumpus.core.record import FORMAT
from rumpus.core.wording import excerpt
from rumpus.games.carpetball import CARPETBALL
from rumpus.games.move_or_shoot import MOVE_OR_SHOOT

# The one cast between a game's own types and their bases. It is safe because a game is only ever
# handed back the states, actions and intents that it made or checked itself.
GAMES = {game.name: game for game in cast(list[Game], [CARPETBALL, MOVE_OR_SHOOT])}


def game_named(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise _not_an_option("game", [*GAMES], name)
    return GAMES[name]


def open_record(document: object) -> Match:
    """Check a record's JSON data and judge every action in it."""
    if not isinstance(document, dict):
        raise BadInput("file.not-an-object", found=excerpt(document))
    for field in ("format", "game"):
        if field not in document:
            raise BadInput("file.not-a-record", missing=field)
    version = document["format"]
    if type(version) is int and version > FORMAT:
        raise BadInput("file.newer-format", found=excerpt(version), format=FORMAT)
    if type(version) is not int:
        raise _not_an_option("format", [FORMAT], version)
    game = game_named(document["game"])
    return Match(game, game.read_record(document))


def _not_an_option(field: str, options: list[object], found: object) -> BadInput:
    fault = BadInput("invalid.not-an-option", options=options, found=excerpt(found))
    return fault.within("invalid.at", place=[field])
