"""Saves and finds tournaments."""

import secrets
import time
from collections import ChainMap
from collections.abc import Callable, Collection
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, delete, func, insert, or_, select, update

from rumpus.core.errors import NotFound
from rumpus.store.campers import Named, named
from rumpus.store.database import Database
from rumpus.store.listing import Json, scorers_of
from rumpus.store.schema import bouts, matches, people, requests, scorers, tournaments, weeks
from rumpus.store.tournament_rows import TournamentRows, write_bouts
from rumpus.tournaments.scheduling import called_together
from rumpus.tournaments.tournament import FormatName, Tournament

_WITH_WEEKS = tournaments.outerjoin(weeks, weeks.c.id == tournaments.c.week_id)
_IS_CLOSED = weeks.c.is_closed.is_(True).label("is_closed")
_LISTING = select(
    *tournaments.c["id", "name", "game", "format", "is_over", "created_at", "week_id"],
    people.c.name.label("champion"),
).select_from(_WITH_WEEKS.outerjoin(people, people.c.id == tournaments.c.champion_id))
_DETAILS = _LISTING.add_columns(
    *tournaments.c["revision", "stamp", "house", "scorer_token"],
    weeks.c.name.label("week_name"),
    _IS_CLOSED,
)


@dataclass(frozen=True)
class TournamentListing:
    """What a list shows of a tournament."""

    id: str
    name: str
    game: str
    format: FormatName
    is_over: bool
    created_at: float
    week_id: str | None
    champion: str | None


@dataclass(frozen=True)
class Version:
    """Of a tournament or a week: whether a page that was drawn earlier will do, and for whom."""

    revision: int
    stamp: str
    is_closed: bool
    """Whether the week is over, so that nothing in it can be changed."""
    scorers: frozenset[str]


@dataclass(frozen=True)
class StoredTournament(TournamentListing, Version, Named):
    """A tournament with its settings, and the names of its entrants and of their members."""

    house: Json
    scorer_token: str
    week_name: str | None
    tournament: Tournament


class TournamentStore:
    def __init__(self, database: Database) -> None:
        self._database, self._rows = database, TournamentRows()

    def create(
        self,
        tournament_id: str,
        name: str,
        game: str,
        house: Json,
        tournament: Tournament,
        week_id: str | None = None,
    ) -> None:
        """One in a week has no table until `fill_tables`, so that divisions can start together."""
        row = {"id": tournament_id, "name": name, "game": game, "house": house, "revision": 0}
        row |= {"scorer_token": new_token(), "created_at": time.time(), "week_id": week_id}
        with self._database.writing() as database:
            row |= self._rows.columns_for(tournament_id, tournament)
            database.execute(insert(tournaments), row)
            write_bouts(database, tournament_id, {}, tournament.bouts)

    def revise(
        self,
        tournament_id: str,
        change: Callable[[StoredTournament], Tournament],
        fills_tables: bool = True,
    ) -> None:
        """Changes a tournament. No other change comes between the reading and the writing."""
        with self._database.writing() as database:
            stored = self.find(tournament_id)
            after = change(stored).stamped(stored.tournament, time.time())
            if after is not stored.tournament and after != stored.tournament:
                self._write(database, tournament_id, stored.tournament, after)
                if stored.week_id and fills_tables and stored.format != "ladder":
                    self.fill_tables(stored.week_id)

    def fill_tables(self, week_id: str) -> None:
        """Calls games from all a week's tournaments to its free tables."""
        is_on = ~tournaments.c.is_over & (tournaments.c.format != "ladder")
        wanted = select(*tournaments.c["id", "stamp"]).filter_by(week_id=week_id).where(is_on)
        with self._database.writing() as database:
            rows = database.execute(wanted.order_by("created_at")).all()
            before = [self._rows.read(database, *row) for row in rows]
            for row, old, new in zip(rows, before, called_together(before), strict=True):
                if new is not old:
                    self._write(database, row.id, old, new)

    def has_taken(self, tournament_id: str, request_id: str) -> bool:
        wanted = select(requests).filter_by(tournament_id=tournament_id, request_id=request_id)
        return bool(self._database.read(wanted))

    def note_request(self, tournament_id: str, request_id: str) -> None:
        """Stores a request's id. A form that is sent without the page's script has none."""
        if request_id:
            row = {"tournament_id": tournament_id, "request_id": request_id}
            self._database.write(insert(requests).values(row))

    def note_change(self, tournament_id: str, /, **columns: object) -> None:
        """Raises its revision and its week's, after a change to anything on its pages."""
        its_week = select(tournaments.c.week_id).filter_by(id=tournament_id).scalar_subquery()
        revised = update(tournaments).filter_by(id=tournament_id)
        self._database.write(
            revised.values(revision=tournaments.c.revision + 1, **columns),
            update(weeks).filter_by(id=its_week).values(revision=weeks.c.revision + 1),
        )

    def name_champions(self) -> None:
        """Fills in the champion of each finished tournament that a migration left without one."""
        with self._database.writing():
            for each in self.listed(tournaments.c.is_over & tournaments.c.champion_id.is_(None)):
                columns = self._rows.columns_for(each.id, self.find(each.id).tournament)
                self.note_change(each.id, **columns)

    def add_scorer(self, tournament_id: str, holder: str) -> None:
        row = {"tournament_id": tournament_id, "holder": holder}
        self._database.write(insert(scorers).prefix_with("OR IGNORE").values(row))

    def dismiss_scorers(self, tournament_id: str) -> None:
        with self._database.writing() as database:
            database.execute(delete(scorers).filter_by(tournament_id=tournament_id))
            self.note_change(tournament_id, scorer_token=new_token())

    def delete(self, tournament_id: str) -> None:
        """Deletes a tournament. Its matches stay, as matches of their own."""
        its_own = {"tournament_id": tournament_id}
        with self._database.writing() as database:
            week_id = database.scalar(select(tournaments.c.week_id).filter_by(id=tournament_id))
            self.note_change(tournament_id)
            self._database.write(
                update(matches).filter_by(**its_own).values(tournament_id=None),
                *(delete(table).filter_by(**its_own) for table in (scorers, bouts, requests)),
                delete(tournaments).filter_by(id=tournament_id),
            )
            if week_id:
                self.fill_tables(week_id)

    def find(self, tournament_id: str) -> StoredTournament:
        with self._database.reading() as database:
            row = database.execute(_DETAILS.where(tournaments.c.id == tournament_id)).one_or_none()
            if row is None:
                raise NotFound("store.no-such-tournament")
            tournament = self._rows.read(database, tournament_id, row.stamp)
            return StoredTournament(
                **row._asdict(),
                **vars(
                    named(database, {*tournament.entrants, *tournament.people}, tournament.cabins)
                ),
                tournament=tournament,
                scorers=scorers_of(database, tournament_id),
            )

    def all_in(
        self, database: Connection, week_id: str, its_scorers: frozenset[str]
    ) -> list[StoredTournament]:
        """A week's tournaments, the oldest first. They share one reading of everybody's names."""
        wanted = _DETAILS.where(tournaments.c.week_id == week_id)
        rows = database.execute(wanted.order_by(tournaments.c.created_at)).all()
        played = [self._rows.read(database, row.id, row.stamp) for row in rows]
        ids = {x for each in played for x in (*each.entrants, *each.people)}
        everybody = named(database, ids, ChainMap(*(each.cabins for each in played)))
        return [
            StoredTournament(
                **row._asdict(), **vars(everybody), tournament=each, scorers=its_scorers
            )
            for row, each in zip(rows, played, strict=True)
        ]

    def version_of(self, tournament_id: str) -> Version | None:
        wanted = select(*tournaments.c["revision", "stamp"], _IS_CLOSED).select_from(_WITH_WEEKS)
        with self._database.reading() as database:
            row = database.execute(wanted.where(tournaments.c.id == tournament_id)).one_or_none()
            return row and Version(**row._asdict(), scorers=scorers_of(database, tournament_id))

    def listed(self, *conditions: ColumnElement[bool]) -> list[TournamentListing]:
        """The tournaments that meet all the conditions, the newest first."""
        newest_first = _LISTING.where(*conditions).order_by(tournaments.c.created_at.desc())
        return [TournamentListing(**row._asdict()) for row in self._database.read(newest_first)]

    def of_week(self, week_id: str | None) -> list[TournamentListing]:
        """A week's, or with None those that are in no week."""
        return self.listed(tournaments.c.week_id == week_id)

    def running(self) -> list[TournamentListing]:
        """Of those that are in no week."""
        return self.listed(tournaments.c.is_over.is_(False), tournaments.c.week_id.is_(None))

    def entered_by(self, anybody: Collection[int]) -> list[TournamentListing]:
        """By themselves, or in a team."""
        ids = (
            func.json_tree(tournaments.c.tournament, path).table_valued("atom")
            for path in ("$.entrants", "$.teams")
        )
        return self.listed(or_(*(select(x).where(x.c.atom.in_(anybody)).exists() for x in ids)))

    def stamps_of(self, game: str) -> list[tuple[str, str]]:
        """Each tournament's id and stamp, the oldest first."""
        wanted = select(tournaments.c.id, tournaments.c.stamp).where(tournaments.c.game == game)
        return list(map(tuple, self._database.read(wanted.order_by("created_at"))))

    def glance_at(self, tournament_id: str, stamp: str) -> Tournament | None:
        """A tournament that is not kept, or past ones would crowd out those on now."""
        with self._database.reading() as database:
            is_there = database.scalar(select(tournaments.c.id).filter_by(id=tournament_id))
            return self._rows.read(database, tournament_id, stamp, False) if is_there else None

    def _write(self, database: Connection, key: str, before: Tournament, after: Tournament) -> None:
        write_bouts(database, key, before.bouts, after.bouts)
        self.note_change(key, **self._rows.columns_for(key, after))


def new_token() -> str:
    return secrets.token_hex(12)
