"""The players on a device: who is playing, what each has won, and erasing them."""

from collections.abc import Callable

from rumpus.core.errors import BadInput, NotFound
from rumpus.core.record import checked_name
from rumpus.service.visitor import Visitor
from rumpus.store.database import Database
from rumpus.store.matches import MatchStore
from rumpus.store.players import Feat, Player, PlayerStore
from rumpus.store.scrubber import Scrubber

MAX_PLAYERS = 20
"""On one device."""
FIRST_NAME = "Red"
"""Of whoever starts to play without giving one."""


class PlayerService:
    """Nobody signs up. A device's first player is made when there is something to keep."""

    def __init__(self, database: Database, scrubber: Scrubber) -> None:
        self._database, self._scrubber = database, scrubber
        self.store, self._matches = PlayerStore(database), MatchStore(database)

    def current(self, visitor: Visitor) -> Player | None:
        return max(self.store.held_by(visitor.device), key=lambda each: each.picked, default=None)

    def playing(self, visitor: Visitor) -> Player:
        """The current player, who is made if there is none."""
        with self._database.writing():
            if player := self.current(visitor):
                return player
            self.store.add(FIRST_NAME, visitor.device)
            return self.playing(visitor)

    def bests(self, visitor: Visitor, game: str, kind: Feat) -> dict[str, int]:
        player = self.current(visitor)
        return self.store.bests(player, game, kind) if player else {}

    def keeper_of_stars(self, visitor: Visitor, game: str) -> Callable[[str, int], None]:
        """Stores puzzles' stars for whoever is playing now, even once another tab has moved on."""
        opener = self.current(visitor)

        def keep(key: str, stars: int) -> None:
            with self._database.writing():
                if player := self.store.find(opener.id) if opener else self.playing(visitor):
                    self.store.note_best(player, game, "puzzle", key, stars)

        return keep

    def add(self, visitor: Visitor, name: str) -> None:
        """Makes a player the current one. If the device has one of that name, that is who it is."""
        name = checked_name(name)
        with self._database.writing():
            if namesake := self._called(name, visitor.device):
                self.store.pick(namesake)
            elif len(self.store.held_by(visitor.device)) >= MAX_PLAYERS:
                raise BadInput("service.too-many-players", limit=MAX_PLAYERS)
            else:
                self.store.add(name, visitor.device)

    def pick(self, visitor: Visitor, player_id: str) -> None:
        with self._database.writing():
            self.store.pick(self._find(player_id, visitor.device))

    def rename(self, visitor: Visitor, player_id: str, name: str) -> list[str]:
        """Returns the games that have the new name too."""
        name = checked_name(name)
        with self._database.writing():
            player = self._find(player_id, visitor.device)
            if self._called(name, player.holder) not in (None, player):
                raise BadInput("service.player-name-taken", name=name)
            self.store.rename(player, name)
            return self._matches.played_by(player.person)

    def erase(self, visitor: Visitor, player_id: str) -> list[str]:
        """Erases a player, their stars and their games on the trails. Returns those games."""
        with self._database.writing():
            player = self._find(player_id, None if visitor.is_host else visitor.device)
            played = self._matches.played_by(player.person)
            for match_id in played:
                self._matches.delete(match_id)
            self.store.erase(player)
        self._scrubber.scrub()
        return played

    def _find(self, player_id: str, holder: str | None) -> Player:
        player = self.store.find(player_id)
        if player is None or holder not in (None, player.holder):
            raise NotFound("service.no-such-player")
        return player

    def _called(self, name: str, holder: str) -> Player | None:
        held = self.store.held_by(holder)
        return next((each for each in held if each.name.casefold() == name.casefold()), None)
