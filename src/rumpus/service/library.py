"""The stored matches: starting them, finding them and listing them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rumpus.core.errors import BadInput, NotAllowed, NotFound
from rumpus.core.game import AnyGame
from rumpus.core.match import Match
from rumpus.core.sides import SIDES, Side, other
from rumpus.games import game_named, open_record
from rumpus.service.events.desk import Desk
from rumpus.service.houses import Houses
from rumpus.service.kinds import LOCAL, ONLINE, PRACTICE, SCORED
from rumpus.service.replays import Replay, replay_of
from rumpus.service.views import snapshot_of
from rumpus.service.visitor import Visitor, free_side
from rumpus.store.codes import CodeStore
from rumpus.store.database import Database
from rumpus.store.houses import HouseStore
from rumpus.store.listing import Listing, Seat
from rumpus.store.matches import EVERYONE, MatchStore

NO_SUCH_MATCH = "There is no such game on this computer. It may have been cancelled or deleted."


def usual_name(unlike: str) -> str:
    """For a second player who gives none."""
    return "Red" if unlike.casefold() == "blue" else "Blue"


class Library:
    def __init__(self, database: Database) -> None:
        self.store, self.codes = MatchStore(database), CodeStore(database)
        self.houses = Houses(HouseStore(database))
        self.desk = Desk(database)
        self.event_matches = self.desk.matches

    def start(
        self,
        game: AnyGame,
        seats: Mapping[Side, Seat],
        fields: Mapping[str, Any],
        kind: str = LOCAL,
        follows: str | None = None,
    ) -> str:
        """Returns the new match's id. `fields` are those of its record."""
        rules = dict(fields.get("rules", {}))
        if kind == ONLINE or any(seat.level for seat in seats.values()):
            rules = {**game.stalling_rules, **rules}
        names = {side: seat.name for side, seat in seats.items()}
        match = _begun(game, {**fields, "rules": rules}, names)
        state = match.position.state
        seats = {side: replace(seat, name=state.names[side]) for side, seat in seats.items()}
        snapshot = snapshot_of(game, state)
        return self.store.create(kind, match.record, seats, snapshot, kind != PRACTICE, follows)

    def start_practice(self, game: AnyGame, visitor: Visitor) -> str:
        seats = _at_one_screen({"A": "Red", "B": "Blue"}, visitor)
        return self.start(game, seats, {"first": "A"}, PRACTICE)

    def accept(self, match: Listing, visitor: Visitor, name: str) -> None:
        """Gives the visitor the free seat, unless they have the other or it has been taken."""
        side = free_side(match)
        if side is not None and not visitor.sides_in(match):
            names = {**match.names, side: name.strip() or match.names[side]}
            checked = _begun(game_named(match.game), match.header, names).position.state.names
            self.store.take_seat(match.id, side, checked[side], visitor.device)

    def rematch(self, last: Listing, visitor: Visitor) -> str:
        """The same players and rules. Where a toss picked the starter, the other side starts."""
        if last.kind not in (LOCAL, SCORED) or last.event_id or not visitor.sides_in(last):
            raise NotAllowed("That rematch is not yours to start.")
        first = other(last.header["first"]) if "first" in last.header else None
        seats = {
            side: seat if seat.level else replace(seat, holder=visitor.device)
            for side, seat in last.seats.items()
        }
        return self.start(game_named(last.game), seats, _afresh(last) | {"first": first}, last.kind)

    def swapped_rematch(self, last: Listing) -> str:
        """The same side starts, which is now the other player's."""
        seats = {side: last.seats[other(side)] for side in SIDES}
        return self.start(game_named(last.game), seats, _afresh(last), last.kind, last.id)

    def take_in(self, document: Any, visitor: Visitor) -> str:
        """Stores a record from a file, as a match between two people at this screen."""
        match = open_record(document)
        state = match.position.state
        seats = _at_one_screen(state.names, visitor)
        return self.store.create(LOCAL, match.record, seats, snapshot_of(match.game, state))

    def find(self, match_id: str) -> Listing:
        listing = self.store.find(match_id)
        if listing is None:
            raise NotFound(NO_SUCH_MATCH)
        return listing

    def replay(self, listing: Listing) -> Replay:
        return replay_of(self.store, listing)

    def history(self, visitor: Visitor, limit: int, skip: int) -> list[Listing]:
        return self.store.listed(EVERYONE if visitor.is_host else visitor.device, limit, skip)

    def unfinished(self, visitor: Visitor, limit: int) -> list[Listing]:
        return self.store.listed(visitor.device, limit, only_unfinished=True)


def _begun(game: AnyGame, fields: Mapping[str, Any], names: Mapping[Side, str]) -> Match:
    match = Match.begin(game, {**fields, "names": dict(names)})
    names = match.position.state.names  # Without the marks that came along with pasted text.
    if names["A"].casefold() == names["B"].casefold():
        raise BadInput(f"Both sides are called {names['A']}. Add an initial to tell them apart.")
    return match


def _afresh(last: Listing) -> dict[str, Any]:
    return {**last.header, "toss": None, "seed": None}


def _at_one_screen(names: Mapping[Side, str], visitor: Visitor) -> dict[Side, Seat]:
    return {side: Seat(name, holder=visitor.device) for side, name in names.items()}
