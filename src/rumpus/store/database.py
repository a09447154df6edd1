"""Opens the database file and brings its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from rumpus.core.errors import RumpusError

FILE_NAME = "rumpus.sqlite3"


class StoreError(RumpusError):
    """The database cannot be read or written. Nothing in it has changed."""


def open_database(folder: Path) -> Engine:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise StoreError(f"{folder} is a file, so it cannot be the data folder.") from None
    except OSError as error:
        raise StoreError(f"The data folder {folder} cannot be made: {error.strerror}.") from None
    engine = create_engine(URL.create("sqlite", database=str(folder / FILE_NAME)))
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    try:
        _migrate(engine)
    except StoreError:
        engine.dispose()
        raise
    return engine


@contextmanager
def transaction(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            yield connection
    except DBAPIError as error:
        raise StoreError(
            f"The database {engine.url.database} cannot be used: {error.orig}."
        ) from None


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # The driver would leave schema changes outside any transaction, so `_begin` takes over.
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def _migrate(engine: Engine) -> None:
    config = Config()
    # Alembic reads "%" in a setting as the start of a substitution.
    scripts = str(Path(__file__).parent / "migrations").replace("%", "%%")
    config.set_main_option("script_location", scripts)
    with transaction(engine) as connection:
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError:
            message = f"The database {engine.url.database} was saved by a newer Rumpus."
            raise StoreError(f"{message} Upgrade Rumpus to open it.") from None
