"""The stored matches: starting them, finding them and listing them. An act is one transaction."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from rumpus.core.errors import BadInput, NotAllowed, NotFound
from rumpus.core.game import Game
from rumpus.core.house import house_of
from rumpus.core.match import Match
from rumpus.core.record import Resign, checked_name
from rumpus.core.sides import SIDES, Side, other
from rumpus.files.rules import usual_house
from rumpus.games import game_named
from rumpus.service.matches.history import Replay, exported, imported, replay_of
from rumpus.service.matches.kinds import GAME_KINDS, LOCAL, ONLINE, PRACTICE, SCORED, TRAIL
from rumpus.service.sessions.no_hurry import Standing
from rumpus.service.sessions.trail import stars_in
from rumpus.service.sessions.views import summary_of
from rumpus.service.tournaments.matches import TournamentMatches
from rumpus.service.visitor import Visitor, free_side
from rumpus.store.codes import CodeStore
from rumpus.store.database import Database
from rumpus.store.group_commit import GroupCommit
from rumpus.store.listing import Json, Listing, Seat
from rumpus.store.matches import MatchStore, NewMatch, StoredMatch
from rumpus.store.players import PlayerStore

_OF_THE_OCCASION = {"names", "seed", "toss", "computer", "played_at"}
"""Fields of a record that say who played and when, and not what."""


class MatchService:
    """Starts, changes and finds stored matches. Asking twice for one `match_id` makes one."""

    def __init__(self, database: Database, tournament_matches: TournamentMatches) -> None:
        self._database, self._tournament_matches = database, tournament_matches
        self.store, self.codes = MatchStore(database), CodeStore(database)
        self._players = PlayerStore(database)
        self.saves = GroupCommit(database)

    def start(
        self,
        game: Game,
        seats: Mapping[Side, Seat],
        fields: Json,
        kind: str = LOCAL,
        match_id: str | None = None,
        has_no_hurry: bool = False,
    ) -> str:
        """Starts a match with these fields in its record, and returns its id."""
        _require_unlike(seats["A"].name, seats["B"].name)
        if kind == ONLINE or any(seat.level for seat in seats.values()):
            fields = {**fields, "rules": {**game.stalling_rules, **fields.get("rules", {})}}
        new = _begun(kind, game, seats, fields)
        return self._keep(replace(new, has_no_hurry=has_no_hurry and kind == ONLINE), match_id)

    def start_practice(self, game: Game, visitor: Visitor, match_id: str | None = None) -> str:
        return self._practice(game, {**usual_house(game).fields, "first": "A"}, visitor, match_id)

    def practise_from(
        self, match: Match, played: int, visitor: Visitor, match_id: str | None = None
    ) -> str:
        """Starts a practice with a match's first so many actions, and none of its names."""
        header = {name: match.header[name] for name in match.header.keys() - _OF_THE_OCCASION}
        actions = [step.action.as_json() for step in match.steps[:played]]
        return self._practice(match.game, {**header, "actions": actions}, visitor, match_id)

    def accept(self, match_id: str, visitor: Visitor, name: str) -> None:
        """Gives the visitor the free seat, unless they have the other or it has been taken."""
        with self._database.writing():
            match = self.find(match_id)
            side = free_side(match)
            if side is not None and not visitor.sides_in(match):
                name = checked_name(name.strip() or match.names[side], "Your name")
                _require_unlike(match.names[other(side)], name)
                self.store.take_seat(match.id, side, name, visitor.device)

    def cancel(self, match_id: str, visitor: Visitor) -> Listing | None:
        """Deletes an invitation. If it has been accepted, it returns the match, which stays."""
        with self._database.writing():
            match = self.find(match_id)
            if not free_side(match):
                return match
            self.delete(match_id, visitor)
            return None

    def delete(self, match_id: str, visitor: Visitor) -> None:
        with self._database.writing():
            if not visitor.may_delete(match := self.find(match_id)):
                raise NotAllowed("service.match-not-yours")
            self._tournament_matches.unlink(match)
            self.store.delete(match_id)

    def append(self, listing: Listing, match: Match, request_id: str | None) -> None:
        """Stores the match's last action, with what that means for its tournament or its trail."""
        action, summary = match.steps[-1].action.as_json(), summary_of(match)
        with self._tournament_matches.saving(listing):
            self.store.append(listing.id, len(match.steps), action, request_id, summary)
            for side in SIDES if listing.kind == ONLINE and match.winner else ():
                self.store.mark_news(listing.id, side, True)
            stars = stars_in(match) if listing.kind == TRAIL else 0
            if stars and (player := self._players.seated_in(listing.id)):
                self._players.note_best(player, listing.game, "rival", listing.levels["B"], stars)

    def rewind(self, listing: Listing, match: Match, request_id: str) -> None:
        """Cuts the stored match down to this one, with what that means for its tournament."""
        summary = summary_of(match)
        with self._tournament_matches.saving(listing):
            self.store.rewind(listing.id, len(match.steps), match.header, summary, request_id)

    @contextmanager
    def keeping(self, listing: Listing, standing: Standing) -> Iterator[None]:
        """Stores how a game with no hurry stands, as one with what the block stores."""
        with self._database.writing():
            self.store.keep_no_hurry(listing.id, standing.model_dump(mode="json"))
            yield

    def is_stray(self, listing: Listing) -> bool:
        return self._tournament_matches.is_stray(listing)

    def members_in(self, listing: Listing) -> dict[Side, list[str]]:
        return self._tournament_matches.members_in(listing)

    def rematch(self, last: Listing, visitor: Visitor) -> str:
        """A rematch at one screen or table. It is the same one until somebody has played in it."""
        if last.kind not in (LOCAL, SCORED) or last.tournament_id or not visitor.sides_in(last):
            raise NotAllowed("service.rematch-not-yours")
        seats = {
            side: seat if seat.level else replace(seat, holder=visitor.device)
            for side, seat in last.seats.items()
        }
        with self._database.writing():
            earlier = self.store.rematch_of(last.id)
            if earlier and earlier.listing.seats == seats and not _has_been_played_in(earlier):
                return earlier.listing.id
            return self._follow(last, seats, _other_starter(last))

    def swapped_rematch(self, last: Listing) -> str:
        """A rematch between two devices. They swap sides, unless that would pass a handicap on."""
        seats, first = last.seats, _other_starter(last)
        if house_of(game_named(last.game), last.header).is_level():
            seats, first = {side: seats[other(side)] for side in SIDES}, last.header.get("first")
        with self._database.writing():
            earlier = self.store.rematch_of(last.id)
            return earlier.listing.id if earlier else self._follow(last, seats, first)

    def take_in(self, document: object, visitor: Visitor, match_id: str | None = None) -> str:
        """Stores a record from a file, as a match at this screen."""
        return self._keep(imported(document, visitor), match_id)

    def export(self, listing: Listing) -> Json:
        return exported(self.replay(listing).record(), listing)

    def find(self, match_id: str) -> Listing:
        listing = self.store.find(match_id)
        if listing is None:
            raise NotFound("service.no-such-match")
        return listing

    def replay(self, listing: Listing) -> Replay:
        return replay_of(self.store, listing.id, listing.revision, *listing.names.values())

    def history(self, visitor: Visitor, limit: int, skip: int) -> list[Listing]:
        return self.store.listed(visitor.keeper, limit, skip)

    def has_played(self, visitor: Visitor) -> bool:
        return bool(self.store.listed(visitor.keeper, 1, kinds=GAME_KINDS))

    def resignation_in(self, match: Listing) -> Resign | None:
        """The resignation that ended a match, if one did."""
        last = self.store.last_action(match) if match.snapshot["winner"] else None
        return Resign(**last) if last and last["type"] == "resign" else None

    def _practice(self, game: Game, fields: Json, visitor: Visitor, match_id: str | None) -> str:
        red, blue = (Seat(name, holder=visitor.device) for name in ("Red", "Blue"))
        new = _begun(PRACTICE, game, {"A": red, "B": blue}, fields)
        return self._keep(replace(new, is_shown_to_host=visitor.is_host), match_id)

    def _follow(self, last: Listing, seats: Mapping[Side, Seat], first: Side | None) -> str:
        fields = {**last.header, "first": first, "toss": None, "seed": None}
        new = _begun(last.kind, game_named(last.game), seats, fields)
        return self._keep(
            replace(new, follows=last.id, has_no_hurry=last.no_hurry is not None), None
        )

    def _keep(self, new: NewMatch, match_id: str | None) -> str:
        with self._database.writing():
            if match_id is None or self.store.find(match_id) is None:
                match_id = self.store.create(new, match_id)
                if new.kind == ONLINE:
                    self.codes.code_for(match_id)
        return match_id


def _begun(kind: str, game: Game, seats: Mapping[Side, Seat], fields: Json) -> NewMatch:
    names = {side: seat.name for side, seat in seats.items()}
    match = Match.begin(game, {**fields, "names": names})
    return NewMatch(kind, match.record, seats, summary_of(match))


def _require_unlike(one: str, another: str) -> None:
    if one.casefold() == another.casefold():
        raise BadInput("service.same-names", name=one)


def _other_starter(last: Listing) -> Side | None:
    """The side that did not start, or None where the game's own opening picks one."""
    return other(last.header["first"]) if "first" in last.header else None


def _has_been_played_in(match: StoredMatch) -> bool:
    """Whether a person has played. The computer starts as soon as a screen looks."""
    computer = match.listing.levels
    is_over = match.listing.snapshot["winner"] is not None
    return is_over or any(each.get("by") not in computer for each in match.record["actions"])
