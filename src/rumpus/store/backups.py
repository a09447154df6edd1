"""Copies the database to a file, and back."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from rumpus.store.database import FILE_NAME, opened_to_read, require_sound
from rumpus.store.errors import StoreError, explained
from rumpus.store.folder import claimed


def back_up(folder: Path, backup: Path) -> None:
    """Copies the database as it is at one moment, even while a server is writing."""
    if not (folder / FILE_NAME).is_file():
        raise StoreError("store.no-database", folder=folder)
    if os.path.lexists(backup):
        raise StoreError("store.backup-exists", backup=backup)
    with _copy_of(folder / FILE_NAME, backup.parent) as copy:
        copy.rename(backup)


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
    copy = folder / f".copy-{os.getpid()}.part"
    try:
        try:
            require_sound(source)
        except StoreError as error:
            cause = StoreError("store.damaged-source") if error.code == "store.damaged" else error
            raise cause.within("store.cannot-copy", source=source) from None
        copy.touch(0o600)
        with closing(opened_to_read(source)) as original, closing(sqlite3.connect(copy)) as twin:
            original.backup(twin)
            twin.execute("PRAGMA journal_mode = DELETE")
        yield copy
    except sqlite3.Error as error:
        raise explained(error) from None
    except OSError as error:
        raise StoreError("store.cannot-write", folder=folder, complaint=error.strerror) from None
    finally:
        with suppress(OSError):
            copy.unlink()
