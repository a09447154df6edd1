from datetime import datetime
from types import SimpleNamespace

import pytest

from rumpus.store import automatic_backups
from rumpus.store.automatic_backups import KEPT, AutomaticBackups
from rumpus.store.database import FILE_NAME, Database, require_sound
from rumpus.store.errors import StoreError
from tests.refusals import refused
from tests.store.test_database import sample_in


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(day=20, now=lambda: datetime(2030, 7, clock.day, 9))
    monkeypatch.setattr(automatic_backups, "datetime", clock)
    return clock


def test_one_is_made_a_day_and_the_last_few_are_kept_whatever_the_date(tmp_path, database, clock):
    backups, days = AutomaticBackups(tmp_path), [20, 20, 21, 22, 23, 24, 24, 25, 26, 27, 1]
    for clock.day in days:
        backups.make_todays()
    assert [int(each.day[-2:]) for each in backups.listed()] == [1, 27, 26, 25, 24, 23, 22]
    backups.make("before-restore")
    assert len(backups.listed()) == KEPT + 1


def test_an_old_database_is_copied_as_it_is_before_it_is_upgraded(tmp_path, clock):
    with sample_in(tmp_path, 2):
        backups = AutomaticBackups(tmp_path)
    for _ in range(2):
        backups.make_before_opening()
        Database(tmp_path).close()
    assert [(x.occasion, require_sound(x.path)) for x in backups.listed()] == [
        ("before-upgrade", "2")
    ]


def test_a_backup_that_fails_stops_an_upgrade_but_not_a_days_play(tmp_path):
    with sample_in(tmp_path, 2):
        (backups := AutomaticBackups(tmp_path)).folder.touch()
    with refused("store.cannot-write", StoreError):
        backups.make_before_opening()
    Database(tmp_path).close()
    backups.make_before_opening()
    assert backups.obstacle.code == "store.cannot-write"


def test_a_damaged_database_pushes_out_no_good_backup(tmp_path, clock):
    Database(tmp_path).close()
    (backups := AutomaticBackups(tmp_path)).make_todays()
    good = backups.listed()
    (tmp_path / FILE_NAME).write_bytes(b"damaged" * 1000)
    for clock.day in range(1, 10):
        backups.make_before_opening()
        backups.make_todays()
    assert backups.listed() == good
