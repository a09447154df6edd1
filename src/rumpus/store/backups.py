"""Copies the database to a file, and back."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from rumpus.store import errors
from rumpus.store.database import FILE_NAME, opened_to_read, require_sound
from rumpus.store.errors import StoreError, explained
from rumpus.store.folder import claimed


def back_up(folder: Path, backup: Path) -> None:
    """Safe while a server is writing: the copy is of one moment."""
    if not (folder / FILE_NAME).is_file():
        raise StoreError(f"There is no database in {folder}. Name its folder with --data-dir.")
    if os.path.lexists(backup):
        raise StoreError(f"{backup} already exists, and a backup overwrites nothing.")
    with _copy_of(folder / FILE_NAME, backup.parent) as copy:
        copy.rename(backup)


def restore(backup: Path, folder: Path) -> Path | None:
    """Returns the folder that the database it replaces was moved to, if there was one."""
    if not backup.is_file() or backup.stat().st_size == 0:
        raise StoreError(f"{backup} is not a backup: it is missing, empty or a folder.")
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
            cause = "It is damaged, or no database." if str(error) == errors.DAMAGED else error
            raise StoreError(f"{source} cannot be copied. {cause}") from None
        copy.touch(0o600)
        with closing(opened_to_read(source)) as original, closing(sqlite3.connect(copy)) as twin:
            original.backup(twin)
            twin.execute("PRAGMA journal_mode = DELETE")
        yield copy
    except sqlite3.Error as error:
        raise explained(error) from None
    except OSError as error:
        raise StoreError(f"Nothing can be written in {folder}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            copy.unlink()
