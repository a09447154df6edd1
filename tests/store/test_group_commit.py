import asyncio
import sqlite3
from contextlib import closing
from functools import partial

import pytest
from sqlalchemy import insert

from rumpus.store import database as module
from rumpus.store.database import FILE_NAME, Database
from rumpus.store.group_commit import GroupCommit
from rumpus.store.schema import people


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "_PATIENCE_SECONDS", 0.05)
    with closing(Database(tmp_path)) as opened:
        yield opened


def add(database, name):
    database.write(insert(people).values(name=name))
    if name == "bad":
        raise ValueError(name)
    return name


def on_the_disk(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as file:
        return [name for (name,) in file.execute("SELECT name FROM people ORDER BY id")]


def saved_at_once(database, folder, *names):
    """For each, its error, or else whether it was on the disk when its save returned."""

    async def save(saves, name):
        return await saves.run(partial(add, database, name)) in on_the_disk(folder)

    async def save_all():
        saves = GroupCommit(database)
        return await asyncio.gather(*(save(saves, x) for x in names), return_exceptions=True)

    before = database.writes
    return asyncio.run(save_all()), database.writes - before


def test_saves_that_wait_together_share_one_transaction(database, tmp_path):
    assert saved_at_once(database, tmp_path, "Al", "Bo", "Cy") == ([True] * 3, 1)
    assert on_the_disk(tmp_path) == ["Al", "Bo", "Cy"]


def test_a_save_that_fails_leaves_nothing_and_takes_no_other_with_it(database, tmp_path):
    (first, failed, last), _ = saved_at_once(database, tmp_path, "Al", "bad", "Cy")
    assert (first, type(failed), last) == (True, ValueError, True)
    assert on_the_disk(tmp_path) == ["Al", "Cy"]


def test_a_locked_database_is_waited_for_once_and_not_once_each(database, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as another:
        another.execute("BEGIN IMMEDIATE")
        errors, tries = saved_at_once(database, tmp_path, "Al", "Bo")
    assert ([each.code for each in errors], tries) == (["store.locked"] * 2, 1)
