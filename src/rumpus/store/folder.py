"""The data folder: who has it, and the small files that lie beside the database."""

import os
import secrets
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from rumpus.store.errors import StoreError

_TOKEN_BYTES = 24
_PORT, _SETTINGS, _SCRATCH = "port", "hosting.json", ".scratch-"
_STARTING_SECONDS = 5


class Settings(BaseModel, frozen=True):
    """What the host has chosen. It belongs to this computer, and so is in no backup."""

    lets_phones_join: bool = False
    adapter: str | None = None
    """The name of the network adapter whose address is shown."""


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Makes the folder, and keeps any other Rumpus out. The claim ends if this process dies."""
    lock = FileLock(folder / "in-use.lock", timeout=0)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise StoreError("store.folder-in-use", folder=folder) from None
    except FileExistsError:
        raise StoreError("store.folder-is-a-file", folder=folder) from None
    except OSError as error:
        raise StoreError("store.folder-unusable", folder=folder, complaint=error.strerror) from None
    try:
        _tidy(folder)
        yield
    finally:
        lock.release()


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """A passing folder, on the same disk as `folder`."""
    with tempfile.TemporaryDirectory("", _SCRATCH, folder, ignore_cleanup_errors=True) as scratch:
        yield Path(scratch)


def note_port(folder: Path, port: int) -> None:
    with suppress(StoreError):  # A full disk must not keep the stored games out of reach.
        _write(folder / _PORT, str(port))


def noted_port(folder: Path) -> int | None:
    """The port of the Rumpus that has claimed the folder, which may be just starting."""
    for _ in range(10 * _STARTING_SECONDS):
        with suppress(OSError, ValueError):
            return int((folder / _PORT).read_text("ascii"))
        time.sleep(0.1)
    return None


def settings_in(folder: Path) -> Settings:
    try:
        return Settings.model_validate_json((folder / _SETTINGS).read_bytes())
    except (OSError, ValidationError):
        return Settings()


def keep_settings(folder: Path, settings: Settings) -> None:
    _write(folder / _SETTINGS, settings.model_dump_json())


def host_token(folder: Path) -> str:
    """The secret in the host's link. It is the same at every start, until its file is deleted."""
    path = folder / "host-token"
    try:
        token = path.read_text("ascii", "ignore").strip() if path.exists() else ""
    except OSError as error:
        raise StoreError("store.file-unusable", path=path, complaint=error.strerror) from None
    if not (len(token) >= _TOKEN_BYTES and token.isalnum()):
        _write(path, token := secrets.token_hex(_TOKEN_BYTES))
    return token


def _write(path: Path, text: str) -> None:
    try:
        with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(text.encode())
    except OSError as error:
        raise StoreError("store.file-unusable", path=path, complaint=error.strerror) from None


def _tidy(folder: Path) -> None:
    """Removes what a Rumpus that was killed may have left."""
    with suppress(OSError):
        (folder / _PORT).unlink()
    for scratch in [*folder.glob(f"{_SCRATCH}*"), *folder.glob(f"backups/{_SCRATCH}*")]:
        shutil.rmtree(scratch, ignore_errors=True)
