"""The backups that Rumpus makes by itself, in a folder beside the database."""

import re
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from rumpus.store.backups import back_up
from rumpus.store.database import FILE_NAME, opened_to_read, require_sound, versions
from rumpus.store.errors import StoreError

KEPT = 7

Occasion = Literal["daily", "before-upgrade", "before-restore"]

# The number gives the order, since a camp's laptop may have any date.
_NAME = re.compile(r"(\d+)-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)-([a-z-]+)\.backup")


@dataclass(frozen=True, order=True)
class Backup:
    """One automatic backup. Its day and time are this computer's."""

    number: int
    day: str
    time: str
    occasion: str
    path: Path

    def contents(self) -> dict[str, int | str | None] | None:
        """Enough to tell it from another. None if it is damaged, or too old to say."""
        queries = {
            "games": "SELECT count(*) FROM matches",
            "results": "SELECT count(*) FROM bouts WHERE json_extract(bout, '$.finished_at')",
            "tournament": "SELECT (SELECT name FROM events ORDER BY created_at DESC)",
        }
        with suppress(sqlite3.Error), closing(opened_to_read(self.path)) as database:
            return {name: database.execute(query).fetchone()[0] for name, query in queries.items()}
        return None


class AutomaticBackups:
    def __init__(self, data_dir: Path) -> None:
        self._data_dir, self.folder = data_dir, data_dir / "backups"
        self.obstacle: StoreError | None = None
        """Why today's has not been made, for as long as it has not."""

    def listed(self) -> list[Backup]:
        """The newest first."""
        named = ((_NAME.fullmatch(path.name), path) for path in self.folder.glob("*.backup"))
        found = (Backup(int(x[1]), x[2], f"{x[3]}:{x[4]}", x[5], path) for x, path in named if x)
        return sorted(found, reverse=True)

    def make_before_opening(self) -> None:
        """Today's, or one that the database must not be upgraded without."""
        try:
            version = require_sound(self._data_dir / FILE_NAME)
        except StoreError:
            return  # There is nothing to copy yet, or opening it will say what is wrong.
        if version == versions()[0]:
            self.make_todays()
        elif version is not None:
            try:
                self.make("before-upgrade")
            except StoreError as error:
                raise error.within("store.no-backup-before-upgrade") from None

    def make_todays(self) -> None:
        """Unless there is one. Only this drops old ones, so trying several loses none of them."""
        if any(each.day == f"{datetime.now():%Y-%m-%d}" for each in self.listed()):
            return
        try:
            self.make("daily")
        except StoreError as error:
            self.obstacle = error
        else:
            with suppress(StoreError):
                self._keep(KEPT)

    def make(self, occasion: Occasion) -> None:
        number = max((each.number for each in self.listed()), default=0) + 1
        with suppress(OSError):  # The backup says why it cannot be written.
            self.folder.mkdir(exist_ok=True)
        name = f"{number:04}-{datetime.now():%Y-%m-%d-%H%M}-{occasion}.backup"
        back_up(self._data_dir, self.folder / name)
        self.obstacle = None

    def start_afresh(self) -> None:
        """Leaves only a new one, which has no name that has been erased."""
        self.make("daily")
        self._keep(1)

    def _keep(self, count: int) -> None:
        for old in self.listed()[count:]:
            try:
                old.path.unlink()
            except OSError as error:
                details = {"path": old.path, "complaint": error.strerror}
                raise StoreError("store.file-unusable", **details) from None
