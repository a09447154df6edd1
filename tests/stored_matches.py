"""Reaches into a server's database, to set a position up or read what was played."""

from contextlib import closing, contextmanager

import rumpus
from rumpus.server.middleware.identity import fingerprint
from rumpus.service.matches.kinds import LOCAL
from rumpus.service.sessions.views import summary_of
from rumpus.store.database import Database
from rumpus.store.listing import Seat
from rumpus.store.matches import MatchStore, NewMatch


@contextmanager
def store_in(folder):
    with closing(Database(folder)) as database:
        yield MatchStore(database)


def planted(server, game, *overrides, kind=LOCAL, devices=None, **fields):
    """The address of a match in which Red starts. Unless told, the server's device has both."""
    match = rumpus.new(game, first="A", seed=1, **fields)
    for override in overrides:
        match.declare("override", **override)
    red, blue = (fingerprint(device.token) for device in devices or (server, server))
    names = fields.get("names", {"A": "Red", "B": "Blue"})
    seats = {"A": Seat(names["A"], holder=red), "B": Seat(names["B"], holder=blue)}
    with store_in(server.data_dir) as store:
        match_id = store.create(NewMatch(kind, match.record, seats, summary_of(match)))
    return f"{server.url}/matches/{match_id}"


def record_at(server, url):
    with store_in(server.data_dir) as store:
        return store.load(url.partition("#")[0].rsplit("/")[-1]).record
