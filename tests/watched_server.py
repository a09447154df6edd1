"""A server in a thread of the test's own process, so that a test can see what it writes."""

import asyncio
import sqlite3
import threading
from contextlib import closing, contextmanager
from unittest.mock import patch

import uvicorn

from rumpus.server.addresses import Addresses
from rumpus.server.app import create_app
from rumpus.server.hosting import Hosting
from rumpus.server.listener import Listener
from rumpus.store.database import FILE_NAME
from tests.running_server import RunningServer


class Disk:
    """Counts the writes that reach SQLite, and can fail one of them. A commit is one."""

    def __init__(self):
        self.start_counting()

    def start_counting(self, failing=None):
        self.writes, self.commits, self.bytes, self.failing = 0, 0, 0, failing

    @property
    def has_failed(self):
        return self.failing is not None and self.writes >= self.failing

    def _write(self, values=""):
        self.writes, self.bytes = self.writes + 1, self.bytes + len(repr(values))
        if self.writes == self.failing:
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorcode = sqlite3.SQLITE_FULL
            raise error

    def connector(self):
        disk, connect = self, sqlite3.connect

        class Cursor(sqlite3.Cursor):
            def execute(self, statement, values=()):
                return super().execute(self._noted(statement, values), values)

            def executemany(self, statement, values):
                return super().executemany(self._noted(statement, values), values)

            def _noted(self, statement, values):
                if statement.startswith(("INSERT", "UPDATE", "DELETE")):
                    self.connection.has_written = True
                    disk._write(values)
                return statement

        class Connection(sqlite3.Connection):
            has_written = False

            def cursor(self):
                return super().cursor(Cursor)

            def commit(self):
                if self.has_written:
                    self.has_written = False
                    try:
                        disk._write()
                    except sqlite3.Error:
                        self.rollback()  # As SQLite does, when a commit finds the disk full.
                        raise
                    disk.commits += 1
                super().commit()

            def rollback(self):
                self.has_written = False
                super().rollback()

        return lambda *place, **options: connect(*place, **options, factory=Connection)


class WatchedServer(RunningServer):
    def __init__(self, data_dir):
        super().__init__(data_dir)
        self.disk = Disk()

    def dump(self):
        with closing(sqlite3.connect(self.data_dir / FILE_NAME)) as database:
            return list(database.iterdump())


@contextmanager
def watched_server(data_dir):
    server = WatchedServer(data_dir)
    with (
        patch.object(sqlite3.dbapi2, "connect", server.disk.connector()),
        closing(Listener([0], False)) as listener,
        closing(Hosting(data_dir, listener, Addresses(listener.port))) as hosting,
    ):
        server.port, server.url = listener.port, hosting.addresses.local_origin
        server.host_token = hosting.token
        config = uvicorn.Config(create_app(hosting), lifespan="off", log_config=None)
        thread = threading.Thread(target=asyncio.run, args=(hosting.serve(config),))
        thread.start()
        try:
            assert server.get("/healthz").status_code == 200
            yield server
        finally:
            listener.stop()
            thread.join()
