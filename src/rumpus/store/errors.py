"""What can go wrong with the database, in words that say what to do."""

import sqlite3

from rumpus.core.errors import RumpusError


class StoreError(RumpusError):
    """The database cannot be read or written. Nothing in it has changed."""


DAMAGED = (
    "The database is damaged, and has been left as it is. "
    "To go back to a backup: rumpus restore FILE"
)
ORPHANED_LOG = (
    "The database is missing or empty, but its log is there, and has been left as it is. "
    "Put the database back, or go back to a backup: rumpus restore FILE"
)
LOCKED = (
    "Another program has locked the database, so nothing can be saved. "
    "Whoever runs Rumpus has to close that program."
)
BEING_READ = "Another program is reading the database. Close that program."
NEWER = "The database was saved by a newer Rumpus. Upgrade Rumpus to open it."
FOREIGN = "The database was not made by Rumpus, and has been left as it is."
_READ_ONLY = "Rumpus is not allowed to write to its database. Check the data folder's permissions."

_BY_CODE = {
    sqlite3.SQLITE_FULL: "The disk is full, so nothing can be saved. Free some space on it.",
    sqlite3.SQLITE_IOERR: "The disk is full or failing, so nothing can be saved. Check its space.",
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_LOCKED: LOCKED,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
}


def explained(error: BaseException | None) -> StoreError:
    """It names no path, since any player may be shown it."""
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return StoreError(
        _BY_CODE.get(
            primary_code, f"The database cannot be used, so nothing can be saved: {error}."
        )
    )
