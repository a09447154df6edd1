"""Opens the database file, checks it, and brings its schema up to date."""

import json
import os
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Executable, Row, create_engine, event
from sqlalchemy.exc import DBAPIError

from rumpus.store.errors import StoreError, explained

FILE_NAME = "rumpus.sqlite3"
_PATIENCE_SECONDS = 3
_CHECKPOINT_SECONDS = 0.2


class _OpenTransaction(threading.local):
    """What the present thread is writing in, if anything."""

    connection: Connection | None = None


class Database:
    """The SQLite file in a data folder, with any number of readers and one writer at a time."""

    def __init__(self, folder: Path) -> None:
        self._path = path = folder / FILE_NAME
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)),
            connect_args={"timeout": _PATIENCE_SECONDS},
            json_deserializer=_decoded,
            max_overflow=-1,
        )
        event.listen(self._engine, "connect", _configure)
        # Writers wait here, since SQLite would have them sleep and try again.
        self._one_writer = threading.Lock()
        self._open, self._is_closed = _OpenTransaction(), False
        self.writes = 0
        """Goes up once each write has ended. While it stands, so does all that has been read."""
        try:
            _require_no_orphaned_log(path)
            if path.exists():
                require_sound(path)
            self._migrate()
        except StoreError as error:
            self.close()
            advises_restoring = error.code in ("store.damaged", "store.orphaned-log")
            restore_to = str(folder) if advises_restoring else None
            raise error.within("store.in-database", path=path, restore_to=restore_to) from None

    def close(self) -> None:
        """Whatever comes later is refused, since it might write into a restored backup."""
        self._is_closed = True
        self._engine.dispose()

    @contextmanager
    def held_shut(self) -> Iterator[None]:
        """Closes it, unless the block fails, after which it can be used again."""
        self.close()
        try:
            yield
        except StoreError:
            self._is_closed = False
            raise

    def reading(self) -> AbstractContextManager[Connection]:
        """The database at one moment. Inside `writing`, that includes the changes so far."""
        return self._transaction(is_writing=False)

    def writing(self) -> AbstractContextManager[Connection]:
        """One transaction: all of the block's changes are on the disk when it ends, or none.

        A block inside another joins it, which is how one act changes several stores.
        """
        return self._transaction(is_writing=True)

    def read(self, query: Executable) -> "Sequence[Row[*tuple[Any, ...]]]":
        """Runs one query."""
        with self.reading() as connection:
            return connection.execute(query).all()

    def write(self, *statements: Executable) -> None:
        """Runs statements as one transaction, or as part of the one that is open."""
        with self.writing() as connection:
            for statement in statements:
                connection.execute(statement)

    @contextmanager
    def _transaction(self, is_writing: bool) -> Iterator[Connection]:
        if self._open.connection is not None:
            yield self._open.connection
            return
        if self._is_closed:
            raise StoreError("store.closed")
        try:
            waiting = self._as_the_one_writer() if is_writing else nullcontext()
            with waiting, self._engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if is_writing else "BEGIN")
                self._open.connection = connection if is_writing else None
                yield connection
        except DBAPIError as error:
            raise explained(error.orig) from None
        finally:
            self._open.connection = None

    @contextmanager
    def _as_the_one_writer(self) -> Iterator[None]:
        if not self._one_writer.acquire(timeout=3 * _PATIENCE_SECONDS):
            raise StoreError("store.locked")
        try:
            yield
        finally:
            self.writes += 1
            self._one_writer.release()

    def empty_log(self) -> None:
        """Empties the log beside the database, whose old copies of rows an erasure has to reach."""
        try:
            # A connection of its own, with little patience, since every writer waits meanwhile.
            with (
                self._as_the_one_writer(),
                closing(sqlite3.connect(self._path, _CHECKPOINT_SECONDS)) as database,
            ):
                is_busy, _, _ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        except sqlite3.Error as error:
            raise explained(error) from None
        if is_busy:
            raise StoreError("store.being-read")

    def _migrate(self) -> None:
        config = _alembic_config()
        with self.writing() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


class Store:
    """The base of the classes that each save and find one kind of thing."""

    def __init__(self, database: Database) -> None:
        self._database = database


def versions() -> list[str]:
    """The schema's versions, the newest first."""
    scripts = ScriptDirectory.from_config(_alembic_config())
    return [script.revision for script in scripts.walk_revisions()]


def require_sound(path: Path) -> str | None:
    """The version of a whole database that this Rumpus can open, or None if it is empty."""
    try:
        with closing(opened_to_read(path)) as database:
            if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise StoreError("store.damaged")
            tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
            if not tables:
                return None
            if "alembic_version" not in tables:
                raise StoreError("store.foreign")
            (version,) = database.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    except sqlite3.Error as error:
        raise explained(error) from None
    if version not in versions():
        raise StoreError("store.newer" if str(version).isdigit() else "store.foreign")
    return str(version)


def _require_no_orphaned_log(path: Path) -> None:
    """Refuses a log with no database, since SQLite would throw away the actions in it."""
    log = path.with_name(f"{path.name}-wal")
    database_size, log_size = (each.stat().st_size if each.exists() else 0 for each in (path, log))
    if log_size and not database_size:
        raise StoreError("store.orphaned-log")


def opened_to_read(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{uri_of(path.resolve())}?mode=ro", _PATIENCE_SECONDS, uri=True)


def uri_of(path: PurePath) -> str:
    """A file's URI for SQLite, which wants a Windows share's server as part of the path."""
    place = path.as_posix()
    return f"file://{'' if place.startswith('/') else '/'}{quote(os.fsencode(place), '/:')}"


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # The driver would leave schema changes outside any transaction, so we begin each one.
    connection.isolation_level = None
    for pragma in (
        "journal_mode = WAL",
        "synchronous = FULL",
        "fullfsync = ON",  # Or a Mac leaves it in the disk's own cache.
        "foreign_keys = ON",
        "secure_delete = ON",
    ):
        connection.execute(f"PRAGMA {pragma}")


def _decoded(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, TypeError):
        raise StoreError("store.damaged") from None


def _alembic_config() -> Config:
    config = Config()
    # Alembic reads "%" in a setting as the start of a substitution.
    scripts = str(Path(__file__).parent / "migrations").replace("%", "%%")
    config.set_main_option("script_location", scripts)
    return config
