"""What can go wrong with the database."""

import sqlite3

from rumpus.core.errors import RumpusError


class StoreError(RumpusError):
    """The database cannot be read or written. Nothing in it has changed."""


_CODES = {
    sqlite3.SQLITE_FULL: "store.disk-full",
    sqlite3.SQLITE_IOERR: "store.disk-failing",
    sqlite3.SQLITE_BUSY: "store.locked",
    sqlite3.SQLITE_LOCKED: "store.locked",
    sqlite3.SQLITE_CORRUPT: "store.damaged",
    sqlite3.SQLITE_NOTADB: "store.damaged",
    sqlite3.SQLITE_READONLY: "store.read-only",
    sqlite3.SQLITE_CANTOPEN: "store.read-only",
}


def explained(error: BaseException | None) -> StoreError:
    """One of SQLite's errors, as one of ours."""
    code = _CODES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    return StoreError(code) if code else StoreError("store.unusable", complaint=str(error))
