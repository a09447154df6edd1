"""Reaches into a running server's database, to set a position up or read what was played."""

from contextlib import closing

import rumpus
from rumpus.service.kinds import LOCAL
from rumpus.service.live_match import snapshot_of
from rumpus.store.matches import MatchStore, Seat


def planted(server, game, *overrides, **fields):
    """The address of a match between two friends, in which Red starts."""
    match = rumpus.new(game, first="A", seed=1, **fields)
    snapshot = snapshot_of(match.game, match.position.state)
    with closing(MatchStore(server.data_dir)) as store:
        match_id = store.create(
            LOCAL, match.header, {"A": Seat("Red"), "B": Seat("Blue")}, snapshot
        )
        for number, override in enumerate(overrides, start=1):
            store.append(match_id, number, {"type": "override", **override}, None, snapshot)
    return f"{server.url}/matches/{match_id}"


def record_at(server, url):
    with closing(MatchStore(server.data_dir)) as store:
        return store.load(url.rsplit("/")[-1]).record
