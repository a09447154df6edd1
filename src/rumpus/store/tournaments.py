"""Saves and finds tournaments. A change writes only the bouts that differ."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import compress, count
from operator import is_not

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import ColumnElement, Connection, Update, delete, func, insert, select, update

from rumpus.core.errors import NotFound
from rumpus.store.database import Database
from rumpus.store.errors import StoreError
from rumpus.store.listing import Json, scorers_of
from rumpus.store.schema import bouts, campers, matches, people, requests, scorers, tournaments
from rumpus.tournaments.caching import Versions
from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.tournament import Bout, Entrant, FormatName, Tournament

_TOURNAMENT, _BOUT = TypeAdapter(Tournament), TypeAdapter(Bout)
_LISTING = select(
    *tournaments.c["id", "name", "game", "format", "is_over", "created_at"],
    people.c.name.label("champion"),
).outerjoin_from(tournaments, people, people.c.id == tournaments.c.champion_id)


@dataclass(frozen=True)
class TournamentListing:
    """What a list shows of a tournament."""

    id: str
    name: str
    game: str
    format: FormatName
    is_over: bool
    created_at: float
    champion: str | None


@dataclass(frozen=True)
class TournamentVersion:
    """Enough to tell whether a page that was drawn earlier will do, and for whom."""

    revision: int
    stamp: str
    scorers: frozenset[str]


@dataclass(frozen=True)
class StoredTournament(TournamentListing, TournamentVersion):
    """A tournament with its settings and its people's names."""

    house: Json
    scorer_token: str
    tournament: Tournament
    names: dict[Entrant, str]
    erased: frozenset[Entrant]


class TournamentStore:
    def __init__(self, database: Database) -> None:
        self._database, self._rows = database, _Rows()

    def create(
        self, tournament_id: str, name: str, game: str, house: Json, tournament: Tournament
    ) -> None:
        row = {"id": tournament_id, "name": name, "game": game, "house": house, "revision": 0}
        row |= {"scorer_token": _new_token(), "created_at": time.time()}
        with self._database.writing() as database:
            row |= self._rows.columns_for(tournament_id, tournament)
            database.execute(insert(tournaments), row)
            _write_bouts(database, tournament_id, {}, tournament.bouts)

    def revise(self, tournament_id: str, change: Callable[[StoredTournament], Tournament]) -> None:
        """Changes a tournament. No other change comes between the reading and the writing."""
        with self._database.writing() as database:
            stored = self.find(tournament_id)
            tournament = change(stored)
            if tournament is not stored.tournament and tournament != stored.tournament:
                _write_bouts(database, tournament_id, stored.tournament.bouts, tournament.bouts)
                columns = self._rows.columns_for(tournament_id, tournament)
                database.execute(_revising(tournament_id, columns))

    def has_taken(self, tournament_id: str, request_id: str) -> bool:
        wanted = select(requests).filter_by(tournament_id=tournament_id, request_id=request_id)
        return bool(self._database.read(wanted))

    def note_request(self, tournament_id: str, request_id: str) -> None:
        """Stores a request's id. A form that is sent without the page's script has none."""
        if request_id:
            row = {"tournament_id": tournament_id, "request_id": request_id}
            self._database.write(insert(requests).values(row))

    def note_change(self, tournament_id: str) -> None:
        """Raises the revision, after a change to something else on its pages, such as a name."""
        self._database.write(_revising(tournament_id, {}))

    def name_champions(self) -> None:
        """Fills in the champion of each finished tournament that a migration left without one."""
        with self._database.writing() as database:
            for each in self.listed(tournaments.c.is_over & tournaments.c.champion_id.is_(None)):
                columns = self._rows.columns_for(each.id, self.find(each.id).tournament)
                database.execute(_revising(each.id, columns))

    def add_scorer(self, tournament_id: str, holder: str) -> None:
        row = {"tournament_id": tournament_id, "holder": holder}
        self._database.write(insert(scorers).prefix_with("OR IGNORE").values(row))

    def dismiss_scorers(self, tournament_id: str) -> None:
        dismissing = delete(scorers).filter_by(tournament_id=tournament_id)
        self._database.write(dismissing, _revising(tournament_id, {"scorer_token": _new_token()}))

    def delete(self, tournament_id: str) -> None:
        """Deletes a tournament. Its matches stay, as matches of their own."""
        its_own = {"tournament_id": tournament_id}
        self._database.write(
            update(matches).filter_by(**its_own).values(tournament_id=None),
            *(delete(table).filter_by(**its_own) for table in (scorers, bouts, requests)),
            delete(tournaments).filter_by(id=tournament_id),
        )

    def find(self, tournament_id: str) -> StoredTournament:
        details = _LISTING.add_columns(*tournaments.c["revision", "stamp", "house", "scorer_token"])
        with self._database.reading() as database:
            row = database.execute(details.where(tournaments.c.id == tournament_id)).one_or_none()
            if row is None:
                raise NotFound("store.no-such-tournament")
            tournament = self._rows.read(database, tournament_id, row.stamp)
            named = select(people.c.id, people.c.name, campers.c.roster_name).outerjoin(campers)
            entrants = database.execute(named.where(people.c.id.in_(tournament.entrants))).all()
            return StoredTournament(
                **row._asdict(),
                tournament=tournament,
                names={person: name for person, name, _ in entrants},
                erased=frozenset(person for person, _, listed in entrants if listed is None),
                scorers=scorers_of(database, tournament_id),
            )

    def version_of(self, tournament_id: str) -> TournamentVersion | None:
        wanted = select(tournaments.c.revision, tournaments.c.stamp).filter_by(id=tournament_id)
        with self._database.reading() as database:
            row = database.execute(wanted).one_or_none()
            return row and TournamentVersion(*row, scorers_of(database, tournament_id))

    def listed(self, *conditions: ColumnElement[bool]) -> list[TournamentListing]:
        """The tournaments that meet all the conditions, the newest first."""
        newest_first = _LISTING.where(*conditions).order_by(tournaments.c.created_at.desc())
        return [TournamentListing(**row._asdict()) for row in self._database.read(newest_first)]

    def running(self) -> list[TournamentListing]:
        return self.listed(tournaments.c.is_over.is_(False))

    def entered_by(self, person: int) -> list[TournamentListing]:
        entrants = func.json_each(tournaments.c.tournament, "$.entrants").table_valued("value")
        return self.listed(select(entrants).where(entrants.c.value == person).exists())

    def stamps_of(self, game: str) -> list[tuple[str, str]]:
        """Each tournament's id and stamp, the oldest first."""
        wanted = select(tournaments.c.id, tournaments.c.stamp).where(tournaments.c.game == game)
        return list(map(tuple, self._database.read(wanted.order_by("created_at"))))

    def results_of(self, tournament_id: str, stamp: str) -> list[Bout]:
        with self._database.reading() as database:
            return self._rows.results(database, tournament_id, stamp)


class _Rows:
    """Turns rows into tournaments and back, and keeps those that it has parsed by their stamps."""

    def __init__(self) -> None:
        self._parsed = Versions[tuple[str, Tournament]]()

    def read(self, database: Connection, tournament_id: str, stamp: str) -> Tournament:
        tournament = self._known(tournament_id, stamp)
        if tournament is None:
            rest = database.scalar(select(tournaments.c.tournament).filter_by(id=tournament_id))
            played = {bout.key: bout for bout in _stored_bouts(database, tournament_id)}
            tournament = replace(_TOURNAMENT.validate_python(rest), bouts=played)
            self._parsed.add(tournament_id, (stamp, tournament))
        return tournament

    def results(self, database: Connection, tournament_id: str, stamp: str) -> list[Bout]:
        """Its results. They are not kept, or past tournaments would crowd out those on now."""
        if tournament := self._known(tournament_id, stamp):
            return tournament.results()
        return [bout for bout in _stored_bouts(database, tournament_id) if bout.winner is not None]

    def columns_for(self, tournament_id: str, tournament: Tournament) -> Json:
        """The values for its row in `tournaments`, with a new stamp."""
        stamp, champion = secrets.token_hex(8), FORMATS[tournament.format].champion(tournament)
        self._parsed.add(tournament_id, (stamp, tournament))
        return {
            "tournament": _TOURNAMENT.dump_python(tournament, mode="json", exclude={"bouts"}),
            "stamp": stamp,
            "format": tournament.format,
            "is_over": champion is not None,
            "champion_id": champion,
        }

    def _known(self, tournament_id: str, stamp: str) -> Tournament | None:
        return dict(self._parsed.of(tournament_id)).get(stamp)


def _write_bouts(
    database: Connection, tournament_id: str, before: dict[str, Bout], after: dict[str, Bout]
) -> None:
    old, new = list(before.values()), list(after.values())
    changed = [*compress(count(), map(is_not, old, new)), *range(len(old), len(new))]
    if len(new) < len(old):
        spare = (bouts.c.tournament_id == tournament_id) & (bouts.c.position >= len(new))
        database.execute(delete(bouts).where(spare))
    if changed:
        rows = [{"position": n, "bout": _BOUT.dump_json(new[n]).decode()} for n in changed]
        replacing = insert(bouts).prefix_with("OR REPLACE").values(tournament_id=tournament_id)
        database.execute(replacing, rows)


def _stored_bouts(database: Connection, tournament_id: str) -> list[Bout]:
    in_order = select(bouts.c.bout).filter_by(tournament_id=tournament_id).order_by("position")
    try:
        return [_BOUT.validate_json(each) for each in database.scalars(in_order)]
    except ValidationError:
        raise StoreError("store.damaged") from None


def _revising(tournament_id: str, changes: Json) -> Update:
    revised = update(tournaments).filter_by(id=tournament_id)
    return revised.values(revision=tournaments.c.revision + 1, **changes)


def _new_token() -> str:
    return secrets.token_hex(12)
