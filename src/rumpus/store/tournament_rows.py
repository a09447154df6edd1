"""Turns a tournament into rows and back. A change writes only the bouts that differ."""

import secrets
from dataclasses import replace
from itertools import compress, count
from operator import is_not

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection, delete, insert, select

from rumpus.store.errors import StoreError
from rumpus.store.listing import Json
from rumpus.store.schema import bouts, tournaments
from rumpus.tournaments.caching import Versions
from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.tournament import Bout, Tournament

_TOURNAMENT, _BOUT = TypeAdapter(Tournament), TypeAdapter(Bout)


class TournamentRows:
    """Keeps the tournaments that it has parsed, by their stamps."""

    def __init__(self) -> None:
        self._parsed = Versions[tuple[str, Tournament]]()

    def read(
        self, database: Connection, tournament_id: str, stamp: str, is_kept: bool = True
    ) -> Tournament:
        tournament = self._known(tournament_id, stamp)
        if tournament is None:
            rest = database.scalar(select(tournaments.c.tournament).filter_by(id=tournament_id))
            played = {bout.key: bout for bout in _stored_bouts(database, tournament_id)}
            tournament = replace(_TOURNAMENT.validate_python(rest), bouts=played)
            if is_kept:
                self._parsed.add(tournament_id, (stamp, tournament))
        return tournament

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


def write_bouts(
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
