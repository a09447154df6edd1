"""With each write failing in turn, an act on the stored matches happens wholly or not at all."""

import sqlite3
from contextlib import closing
from itertools import count

import pytest
from sqlalchemy import Engine, event

import rumpus
from rumpus.core.house import house_of
from rumpus.games import GAMES
from rumpus.service.services import Services
from rumpus.service.visitor import Visitor
from rumpus.store.database import FILE_NAME
from rumpus.store.errors import StoreError
from rumpus.store.listing import Seat

GAME, AL, BO = GAMES["carpetball"], Visitor("al"), Visitor("bo")
INVITING = {"A": Seat("Al", holder="al"), "B": Seat("Blue")}


class Stored:
    def __init__(self, services):
        self.invitation, online = (
            services.matches.start(GAME, INVITING, {}, "online") for _ in range(2)
        )
        services.matches.accept(online, BO, "Bo")
        self.online = services.matches.find(online)
        self.local = services.matches.find(services.matches.take_in(played(), AL))
        services.matches.rematch(self.local, Visitor("host", is_host=True))
        self.house = services.houses.save("sheet", house_of(GAME, {"house": "Ours"}), AL)


def played():
    match = rumpus.new("carpetball")
    match.declare("resign")
    return match.record


ACTS = {
    "invite": lambda services, _: services.matches.start(GAME, INVITING, {}, "online"),
    "practise": lambda services, _: services.matches.start_practice(GAME, AL),
    "open a file": lambda services, _: services.matches.take_in(played(), AL),
    "accept": lambda services, stored: services.matches.accept(stored.invitation, BO, "Bo"),
    "cancel": lambda services, stored: services.matches.cancel(stored.invitation, AL),
    "delete": lambda services, stored: services.matches.delete(stored.local.id, AL),
    "rematch": lambda services, stored: services.matches.rematch(stored.local, AL),
    "rematch between devices": lambda services, stored: services.matches.swapped_rematch(
        stored.online
    ),
    "save rules": lambda services, stored: services.houses.take_in(
        stored.house, house_of(GAME, {"house": "Theirs"}), AL
    ),
}


@pytest.fixture
def writes_left():
    """A list whose one number counts writes down, to one that fails."""
    left = [-1]

    def write(_cursor, statement, *_):
        if statement.startswith(("INSERT", "UPDATE", "DELETE")):
            left[0] -= 1
            if left[0] == 0:
                with closing(sqlite3.connect(":memory:")) as full:
                    full.executescript("PRAGMA max_page_count = 1; CREATE TABLE t (x)")

    for name in ("do_execute", "do_executemany"):
        event.listen(Engine, name, write)
    yield left
    for name in ("do_execute", "do_executemany"):
        event.remove(Engine, name, write)


@pytest.mark.parametrize("act", ACTS)
def test_an_act_happens_wholly_or_not_at_all(writes_left, database, tmp_path, act):
    def contents():
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as file:
            return list(file.iterdump())

    services = Services(database)
    stored = Stored(services)
    before = contents()
    for failing in count(1):
        writes_left[0] = failing
        try:
            ACTS[act](services, stored)
            break
        except StoreError:
            assert contents() == before
    assert (failing > 1, writes_left[0] > 0, contents() != before) == (True, True, True)
