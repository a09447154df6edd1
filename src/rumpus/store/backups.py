"""Copies the database to a file, and back."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from rumpus.store.database import FILE_NAME, Database, opened_to_read, require_sound
from rumpus.store.errors import StoreError, explained
from rumpus.store.folder import claimed, scratch_in

_WRITE_VERSION_AT = 18


def back_up(folder: Path, backup: Path) -> None:
    """Copies the database as it is at one moment, even while a server is writing."""
    if not (folder / FILE_NAME).is_file():
        raise StoreError("store.no-database", folder=folder)
    if os.path.lexists(backup):
        raise StoreError("store.backup-exists", backup=backup)
    with _copy_of(folder / FILE_NAME, backup.parent) as copy:
        copy.rename(backup)


def contents(folder: Path) -> bytes:
    """The bytes of a new backup."""
    with _copy_of(folder / FILE_NAME, folder) as copy:
        return copy.read_bytes()


@contextmanager
def staged(backup: BinaryIO, folder: Path) -> Iterator[Path]:
    """A passing folder inside `folder`, with a backup as its database, checked and upgraded."""
    with _writing_in(folder), scratch_in(folder) as scratch:
        with (scratch / FILE_NAME).open("wb") as copy:
            shutil.copyfileobj(backup, copy)
        try:
            if require_sound(scratch / FILE_NAME) is None:
                raise StoreError("store.foreign")
        except StoreError as error:
            is_other = error.code in ("store.damaged", "store.foreign")
            raise (StoreError("store.unusable-backup") if is_other else error) from None
        Database(scratch).close()
        yield scratch


def is_copied_by_hand(backup: BinaryIO) -> bool:
    """Whether its header says that it had a log beside it, which no backup has."""
    header = backup.read(_WRITE_VERSION_AT + 1)
    backup.seek(0)
    return header[_WRITE_VERSION_AT:] == b"\x02"


def overwrite(folder: Path, source: Path) -> None:
    """Replaces all that a sound database holds with another folder's, in one transaction."""
    with _writing_in(folder):
        _copy(source / FILE_NAME, folder / FILE_NAME, "wal_checkpoint(TRUNCATE)")


def restore(backup: Path, folder: Path) -> Path | None:
    """Puts a backup in place. Returns where the database that it replaces was moved, if any."""
    if not backup.is_file() or backup.stat().st_size == 0:
        raise StoreError("store.not-a-backup", backup=backup)
    with claimed(folder), _copy_of(backup, folder) as copy:
        aside = None
        # The log beside a database belongs to it, and would wreck any other.
        if old_files := list(folder.glob(f"{FILE_NAME}*")):
            prefix = f"replaced-{datetime.now():%Y-%m-%d}-"
            aside = Path(tempfile.mkdtemp(prefix=prefix, dir=folder))
            for file in old_files:
                file.rename(aside / file.name)
        copy.rename(folder / FILE_NAME)
    return aside


@contextmanager
def _copy_of(source: Path, folder: Path) -> Iterator[Path]:
    """A checked copy under a passing name, which is removed unless the block renames it."""
    try:
        require_sound(source)
    except StoreError as error:
        cause = StoreError("store.damaged-source") if error.code == "store.damaged" else error
        raise cause.within("store.cannot-copy", source=source) from None
    with _writing_in(folder), scratch_in(folder) as scratch:
        copy = scratch / FILE_NAME
        copy.touch(0o600)
        _copy(source, copy, "journal_mode = DELETE")
        yield copy


def _copy(source: Path, target: Path, last_pragma: str) -> None:
    def give_up_if_locked(status: int, *_pages: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # Python would wait for ever.
            raise StoreError("store.locked")

    with closing(opened_to_read(source)) as original, closing(sqlite3.connect(target)) as twin:
        twin.execute("PRAGMA fullfsync = ON")
        original.backup(twin, progress=give_up_if_locked)
        twin.execute(f"PRAGMA {last_pragma}")


@contextmanager
def _writing_in(folder: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise explained(error) from None
    except OSError as error:
        raise StoreError("store.cannot-write", folder=folder, complaint=error.strerror) from None
