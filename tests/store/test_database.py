import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from pydantic import TypeAdapter

from rumpus.games import GAMES, open_record
from rumpus.service.services import Services
from rumpus.service.visitor import Visitor
from rumpus.service.weeks.overview import WeekOverview
from rumpus.store import database as module
from rumpus.store.database import FILE_NAME, Database, versions
from rumpus.store.errors import StoreError
from rumpus.store.listing import Seat
from rumpus.store.matches import EVERYONE, MatchStore, NewMatch
from rumpus.store.schema import metadata
from rumpus.tournaments.tournament import Tournament
from tests.refusals import refused
from tests.stored_matches import store_in
from tests.tournaments.playing import champion, played_out

FIRST_FORMATS = "single", "double", "round-robin", "winner-stays"
SAMPLES = Path(__file__).parent / "samples"


def outside(folder):
    return closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None))


def sample_in(folder, version):
    with outside(folder) as old:
        old.executescript((SAMPLES / f"v{version}.sql").read_text("utf-8"))
    return outside(folder)


def add_match(store, size=1):
    record = {"game": "any", "actions": [{"filler": "x" * size}]}
    return store.create(NewMatch("local", record, {"A": Seat("Al", holder="a")}, {"winner": None}))


def assert_refused_and_untouched(folder, code):
    before = (folder / FILE_NAME).read_bytes()
    with refused(code, StoreError):
        Database(folder)
    assert (folder / FILE_NAME).read_bytes() == before


def test_the_migrations_make_the_declared_schema_in_wal_mode(tmp_path):
    (folder := tmp_path / "100% odd? folder").mkdir()
    Database(folder).close()
    with closing(Database(folder)) as database, database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


@pytest.mark.parametrize("version", versions())
def test_a_stored_sample_of_each_version_opens_whole(tmp_path, version):
    with sample_in(tmp_path, version) as old:
        assert old.execute("SELECT * FROM alembic_version").fetchall() == [(version,)]
        stored = old.execute("SELECT id, action_count, snapshot FROM matches").fetchall()
    assert len(stored) >= 3
    with store_in(tmp_path) as store:
        for match_id, action_count, snapshot in stored:
            match = open_record(store.load(match_id).record)
            assert len(match.steps) == action_count
            assert match.state.items() <= json.loads(snapshot).items()
        assert "Zoë" in {each.names["A"] for each in store.listed(EVERYONE, 20)}


@pytest.mark.parametrize("version", [each for each in versions() if each != "1"])
def test_the_tournaments_and_houses_of_each_version_open_and_can_be_played_out(tmp_path, version):
    with sample_in(tmp_path, version), closing(Database(tmp_path)) as database:
        services = Services(database)
        store = services.tournaments.store
        tournaments = [store.find(each.id) for each in store.of_week(None)]
        offered = services.houses.offered(GAMES["carpetball"], Visitor("anybody"))
    assert {found.tournament.format for found in tournaments} == set(FIRST_FORMATS)
    assert "Pine Lake" in {each.house.name for each in offered}
    assert sum("Zed" in found.names.values() for found in tournaments) == len(FIRST_FORMATS)
    for found in tournaments:
        assert champion(played_out(found.tournament)[0]) in found.names


def test_a_tournament_of_version_2_keeps_every_bout_and_gets_its_champion(tmp_path):
    with sample_in(tmp_path, 2) as old:
        rows = old.execute("SELECT id, tournament FROM events").fetchall()
        stored = {key: TypeAdapter(Tournament).validate_json(text) for key, text in rows}
        key = rows[0][0]
        stored[key], _ = played_out(stored[key])
        text = TypeAdapter(Tournament).dump_json(stored[key], exclude={"struck", "is_for_teams"})
        old.execute(
            "UPDATE events SET tournament = ?, is_over = 1 WHERE id = ?", [text.decode(), key]
        )
    with closing(Database(tmp_path)) as database:
        tournaments = {each: Services(database).tournaments.store.find(each) for each in stored}
    for each, found in tournaments.items():
        assert found.tournament == stored[each]
        assert [*found.tournament.bouts] == [*stored[each].bouts]
        assert found.format == stored[each].format
    assert tournaments[key].champion == tournaments[key].names[champion(stored[key])]


def test_a_tournament_of_version_2_gets_its_peoples_cabins(tmp_path):
    with sample_in(tmp_path, 2) as old:
        old.execute("UPDATE campers SET cabin = 'Pine' WHERE roster_name = 'Zed'")
    with closing(Database(tmp_path)) as database:
        store = Services(database).tournaments.store
        for found in (store.find(each.id) for each in store.listed()):
            assert {found.names[x]: its for x, its in found.tournament.cabins.items()} == {
                "Zed": "Pine"
            }


@pytest.mark.parametrize("version", [each for each in versions() if int(each) >= 5])
def test_the_week_of_each_version_opens(tmp_path, version):
    with sample_in(tmp_path, version), closing(Database(tmp_path)) as database:
        store = Services(database).weeks.store
        (week,) = (store.find(each.id) for each in store.listed())
    assert {each.format for each in week.tournaments} == {"ladder", "groups", "single"}
    assert (len(week.names), len(week.scorers), WeekOverview(week).games_played) == (12, 1, 2)


def test_a_practice_table_of_version_2_is_listed(tmp_path):
    with sample_in(tmp_path, 2) as old:
        match_id, holder = old.execute(
            "SELECT id, holder FROM matches JOIN seats ON id = match_id WHERE kind = 'local'"
        ).fetchone()
        old.execute("UPDATE matches SET kind = 'practice' WHERE id = ?", [match_id])
        old.execute("DELETE FROM lists WHERE match_id = ?", [match_id])
    with store_in(tmp_path) as store:
        assert match_id in [each.id for each in store.listed(holder, 20)]


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("a shopping list " * 100)
    assert_refused_and_untouched(tmp_path, "store.damaged")


def test_a_log_without_its_database_is_left_alone_and_the_advice_names_the_folder(tmp_path):
    (log := tmp_path / f"{FILE_NAME}-wal").write_bytes(b"the latest throws")
    for _ in ("missing", "empty"):
        with refused("store.orphaned-log", StoreError) as refusal:
            Database(tmp_path)
        assert f'restore FILE --data-dir "{tmp_path}"\n' in str(refusal.value)
        assert log.read_bytes() == b"the latest throws"
        (tmp_path / FILE_NAME).touch()


def test_another_programs_database_is_left_alone(tmp_path):
    with outside(tmp_path) as other:
        other.execute("CREATE TABLE recipes (name)")
    assert_refused_and_untouched(tmp_path, "store.foreign")


@pytest.mark.parametrize(
    "harm", [lambda data: data[:-20_000], lambda data: data[:-9000] + bytes(9000)]
)
def test_a_damaged_database_is_left_alone(tmp_path, harm):
    with store_in(tmp_path) as store:
        add_match(store, 100_000)
    (tmp_path / FILE_NAME).write_bytes(harm((tmp_path / FILE_NAME).read_bytes()))
    assert_refused_and_untouched(tmp_path, "store.damaged")


def test_a_garbled_row_is_called_damage(database, tmp_path):
    match_id = add_match(store := MatchStore(database))
    with outside(tmp_path) as other:
        other.execute("UPDATE actions SET action = '{oops'")
    with refused("store.damaged", StoreError):
        store.load(match_id)


def test_a_database_from_a_newer_rumpus_is_left_alone(tmp_path):
    Database(tmp_path).close()
    with outside(tmp_path) as newer:
        newer.execute("UPDATE alembic_version SET version_num = '999'")
        newer.execute("PRAGMA journal_mode = DELETE")
    assert_refused_and_untouched(tmp_path, "store.newer")


def test_a_locked_database_says_so_and_works_again_afterwards(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "_PATIENCE_SECONDS", 0.01)
    with store_in(tmp_path) as store, outside(tmp_path) as other:
        other.execute("BEGIN IMMEDIATE")
        for attempt in (lambda: add_match(store), lambda: Database(tmp_path)):
            with refused("store.locked", StoreError):
                attempt()
        other.execute("ROLLBACK")
        assert store.find(add_match(store))


def test_a_full_disk_says_so_and_keeps_what_was_saved(database):
    kept = add_match(store := MatchStore(database))
    with database.reading() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
    with refused("store.disk-full", StoreError):
        add_match(store, 100_000)
    assert [each.id for each in store.listed(EVERYONE, 10)] == [kept]
