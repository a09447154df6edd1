"""A tournament's rows. It is parsed once, and a change writes only the bouts that differ."""

import secrets
from dataclasses import replace
from itertools import compress, count
from operator import is_not
from typing import Any

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection, delete, insert, select

from rumpus.store import errors
from rumpus.store.errors import StoreError
from rumpus.store.schema import bouts, events
from rumpus.tournaments.caching import Versions
from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.tournament import Bout, Tournament

_TOURNAMENT, _BOUT = TypeAdapter(Tournament), TypeAdapter(Bout)


class TournamentRows:
    def __init__(self) -> None:
        self._parsed = Versions[tuple[str, Tournament]]()

    def read(self, database: Connection, event_id: str, stamp: str) -> Tournament:
        tournament = self._known(event_id, stamp)
        if tournament is None:
            rest = database.scalar(select(events.c.tournament).where(events.c.id == event_id))
            played = {bout.key: bout for bout in _stored_bouts(database, event_id)}
            tournament = replace(_TOURNAMENT.validate_python(rest), bouts=played)
            self._parsed.add(event_id, (stamp, tournament))
        return tournament

    def results(self, database: Connection, event_id: str, stamp: str) -> list[Bout]:
        """They are not kept, or a walk through past tournaments would crowd out those on now."""
        if tournament := self._known(event_id, stamp):
            return tournament.results()
        return [bout for bout in _stored_bouts(database, event_id) if bout.winner is not None]

    def columns_for(self, event_id: str, tournament: Tournament) -> dict[str, Any]:
        """Of its row in `events`."""
        stamp, champion = secrets.token_hex(8), FORMATS[tournament.format].champion(tournament)
        self._parsed.add(event_id, (stamp, tournament))
        return {
            "tournament": _TOURNAMENT.dump_python(tournament, mode="json", exclude={"bouts"}),
            "stamp": stamp,
            "format": tournament.format,
            "is_over": champion is not None,
            "champion_id": champion,
        }

    def _known(self, event_id: str, stamp: str) -> Tournament | None:
        return dict(self._parsed.of(event_id)).get(stamp)


def write_bouts(
    database: Connection, event_id: str, before: dict[str, Bout], after: dict[str, Bout]
) -> None:
    old, new = list(before.values()), list(after.values())
    changed = [*compress(count(), map(is_not, old, new)), *range(len(old), len(new))]
    if len(new) < len(old):
        spare = (bouts.c.event_id == event_id) & (bouts.c.position >= len(new))
        database.execute(delete(bouts).where(spare))
    if changed:
        rows = [
            {"event_id": event_id, "position": n, "bout": _BOUT.dump_json(new[n]).decode()}
            for n in changed
        ]
        database.execute(insert(bouts).prefix_with("OR REPLACE"), rows)


def _stored_bouts(database: Connection, event_id: str) -> list[Bout]:
    in_order = select(bouts.c.bout).where(bouts.c.event_id == event_id).order_by(bouts.c.position)
    try:
        return [_BOUT.validate_json(each) for each in database.scalars(in_order)]
    except ValidationError:
        raise StoreError(errors.DAMAGED) from None
