"""The data folder: who has it, and its host's token."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from rumpus.store.errors import StoreError

_TOKEN_BYTES = 24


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
        yield
    finally:
        lock.release()


def host_token(folder: Path) -> str:
    """The secret in the host's link. It is the same at every start, until its file is deleted."""
    path = folder / "host-token"
    try:
        token = path.read_text("ascii", "ignore").strip() if path.exists() else ""
        if not (len(token) >= _TOKEN_BYTES and token.isalnum()):
            token = secrets.token_hex(_TOKEN_BYTES)
            with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(token)
    except OSError as error:
        raise StoreError("store.token-unusable", path=path, complaint=error.strerror) from None
    return token
