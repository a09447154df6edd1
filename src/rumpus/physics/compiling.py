"""How the kernels are compiled and cached."""

import hashlib
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])

Struct: TypeAlias = Any
"""One element of a structured array. Kernels pass it by reference and change it in place."""
Array: TypeAlias = Any


def _cache_folder() -> str:
    """A cache folder keyed on every physics file, since Numba misses an edit in another file."""
    digest = hashlib.sha256()
    for source in sorted(Path(__file__).parent.rglob("*.py")):
        digest.update(source.read_bytes())
    root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("rumpus", appauthor=False)
    return str(Path(root, "kernels", digest.hexdigest()[:16]))


class _SelfMendingCache(FunctionCache):  # type: ignore[misc]
    """Numba's disk cache, in which a damaged file or a full disk costs only a compilation."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        with suppress(Exception):  # Unpickling a damaged file may raise anything.
            return super().load_overload(signature, context)
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        try:
            super().save_overload(signature, compiled)
        except OSError:
            return
        except Exception:  # Saving reads the index, which may be the damaged file.
            with suppress(OSError):
                self.flush()
                super().save_overload(signature, compiled)


_CACHE_FOLDER = _cache_folder()
_ONE_AT_A_TIME = threading.Lock()
_OPTIONS = {"nogil": True, "error_model": "numpy"}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It is cached on disk and releases the GIL."""
    compiled = numba.njit(**_OPTIONS)(function)
    # Numba reads this setting while it makes a cache. Other users of Numba keep their own, and the
    # lock keeps two threads that are importing kernels from swapping it under each other.
    with _ONE_AT_A_TIME:
        theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, _CACHE_FOLDER
        try:
            with suppress(RuntimeError):  # There is no folder that can be written to.
                compiled._cache = _SelfMendingCache(function)
        finally:
            numba.config.CACHE_DIR = theirs
    return cast(Function, compiled)


def inlined(function: Function) -> Function:
    """Compile a function that only kernels call. It may not allocate."""
    # Without Numba's runtime, the arrays that are passed in are not reference counted. Inlining
    # saves copying the table's figures at each call.
    options = {
        "no_cpython_wrapper": True,
        "no_cfunc_wrapper": True,
        "_nrt": False,
        "forceinline": True,
    }
    return cast(Function, numba.njit(**_OPTIONS, **options)(function))
