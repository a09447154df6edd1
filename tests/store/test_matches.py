import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from rumpus.store.database import FILE_NAME, StoreError, open_database
from rumpus.store.matches import MatchStore, Seat
from rumpus.store.schema import metadata

HEADER = {"format": 1, "game": "any", "seed": 2**53 - 1}
SEATS = {"A": Seat("Zoë'); DROP TABLE people;--"), "B": Seat("Computer", "regular")}
UNDER_WAY, WON = {"winner": None}, {"winner": "A"}


@pytest.fixture
def store(tmp_path):
    with closing(MatchStore(tmp_path)) as opened:
        yield opened


def test_a_match_comes_back_whole_from_another_connection(store, tmp_path):
    match_id = store.create("local", HEADER, SEATS, UNDER_WAY)
    store.append(match_id, 1, {"type": "one"}, "request", UNDER_WAY)
    store.append(match_id, 2, {"type": "two"}, None, WON)
    with closing(MatchStore(tmp_path)) as reopened:
        stored = reopened.load(match_id)
    names = {side: seat.name for side, seat in SEATS.items()}
    assert stored.record == HEADER | {"names": names, "actions": [{"type": "one"}, {"type": "two"}]}
    assert (stored.listing.seats, stored.listing.snapshot) == (SEATS, WON)
    assert stored.request_ids == {"request"}


def test_an_action_number_is_taken_once_and_a_second_changes_nothing(store):
    match_id = store.create("local", HEADER, SEATS, UNDER_WAY)
    store.append(match_id, 1, {"type": "first"}, None, UNDER_WAY)
    with pytest.raises(StoreError):
        store.append(match_id, 1, {"type": "second"}, None, WON)
    stored = store.load(match_id)
    assert (stored.record["actions"], stored.listing.snapshot) == ([{"type": "first"}], UNDER_WAY)


def test_only_matches_under_way_are_listed_and_the_latest_comes_first(store):
    _, won, older, newer = (store.create("local", HEADER, SEATS, UNDER_WAY) for _ in range(4))
    for match_id, snapshot in ((won, WON), (older, UNDER_WAY), (newer, UNDER_WAY)):
        store.append(match_id, 1, {}, None, snapshot)
    assert [each.id for each in store.begun("local", 10, only_unfinished=True)] == [newer, older]


def test_the_migrations_make_the_declared_schema_in_wal_mode(tmp_path):
    engine = open_database(tmp_path / "100% odd? folder")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    engine.dispose()


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("a shopping list " * 100)
    with pytest.raises(StoreError, match="file is not a database"):
        MatchStore(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "a shopping list " * 100


def test_a_database_from_a_newer_rumpus_is_refused(store, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as database:
        database.execute("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(StoreError, match="newer Rumpus"):
        MatchStore(tmp_path)
