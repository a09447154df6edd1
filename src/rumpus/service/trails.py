"""A player's way along a game's trail of rivals."""

from dataclasses import dataclass

from rumpus.core.errors import NotAllowed, NotFound
from rumpus.core.game import Game
from rumpus.core.rivals import Rival, Trail
from rumpus.files.rules import usual_house
from rumpus.games import game_named
from rumpus.service.matches.kinds import TRAIL
from rumpus.service.matches.service import MatchService
from rumpus.service.players import PlayerService
from rumpus.service.visitor import Visitor
from rumpus.store.database import Database
from rumpus.store.listing import Listing, Seat
from rumpus.store.players import Player


@dataclass(frozen=True)
class Stop:
    """A rival, as one player finds it."""

    rival: Rival
    stars: int
    is_open: bool
    is_under_way: bool


class TrailService:
    def __init__(self, database: Database, players: PlayerService, matches: MatchService) -> None:
        self._database, self._players, self._matches = database, players, matches

    def stops(self, game: Game, player: Player | None) -> list[Stop]:
        if (trail := game.presentation.trail) is None:
            return []
        bests = self._players.store.bests(player, game.name, "rival") if player else {}
        games = self._matches.store.unfinished_against(player.person, game.name) if player else {}
        begun = {key for key, match in games.items() if match.action_count}
        return [
            Stop(each, bests.get(each.key, 0), each in trail.open_to(bests), each.key in begun)
            for each in trail.rivals
        ]

    def challenge(self, game: Game, key: str, visitor: Visitor) -> str:
        """The current player's game against a rival: the unfinished one, or else a new one."""
        with self._database.writing():
            return self._match_of(self._players.playing(visitor), game, key)

    def follow(self, last: Listing, key: str, visitor: Visitor) -> str:
        """The same, for whoever played an earlier game. Somebody else may be current by now."""
        with self._database.writing():
            player = self._players.store.seated_in(last.id)
            if player is None or not visitor.sides_in(last):
                raise NotAllowed("service.rematch-not-yours")
            return self._match_of(player, game_named(last.game), key)

    def _match_of(self, player: Player, game: Game, key: str) -> str:
        trail, rival = game.presentation.trail, game.presentation.rival(key)
        if trail is None or rival is None:
            raise NotFound("service.no-such-rival")
        self._require_open(trail, rival, player, game)
        if match := self._matches.store.unfinished_against(player.person, game.name).get(key):
            return match.id
        name = rival.title if player.name.casefold() == rival.name.casefold() else rival.name
        seats = Seat(player.name, None, player.holder, player.person), Seat(name, key)
        fields = usual_house(game).beneath({"first": "A", "rules": rival.rules})
        return self._matches.start(game, {"A": seats[0], "B": seats[1]}, fields, TRAIL)

    def _require_open(self, trail: Trail, rival: Rival, player: Player, game: Game) -> None:
        opened = trail.open_to(self._players.store.bests(player, game.name, "rival"))
        if rival not in opened:
            raise NotAllowed("service.rival-not-open", rival=rival.name, first=opened[-1].name)
