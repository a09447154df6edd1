"""How the kernels are compiled and cached."""

import hashlib
import inspect
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
from numba.core import caching
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])

Struct: TypeAlias = Any
"""One element of a structured array. Kernels pass it by reference and change it in place."""
Array: TypeAlias = Any


@cache
def _cache_folder(home: Path) -> str:
    """The cache folder for the kernels in `home`. Numba misses an edit in another file, so it is
    keyed on every file that they may call: those beside them, and all of the physics."""
    digest = hashlib.sha256(numba.__version__.encode())
    for source in sorted({*Path(__file__).parent.rglob("*.py"), *home.glob("*.py")}):
        digest.update(source.read_bytes())
    root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("rumpus", appauthor=False)
    return str(Path(root, "kernels", f"{home.name}-{digest.hexdigest()[:16]}"))


class _Locator(caching._CacheLocator):  # type: ignore[misc]
    """Finds a kernel's cache by its source alone. Numba's own locators go by where the source is
    and when it was written, so they could not use a cache that comes on a USB stick."""

    def __init__(self, function: Any) -> None:
        self._py_file = inspect.getfile(sys.modules[function.__module__])
        self._line: int = function.__code__.co_firstlineno

    @classmethod
    def from_function(cls, function: Any, _file: str) -> "_Locator":
        return cls(function)

    def get_cache_path(self) -> str:
        return _cache_folder(Path(self._py_file).parent)

    def get_source_stamp(self) -> None:
        """The folder's name is the stamp."""

    def get_disambiguator(self) -> str:
        return str(self._line)


class _SelfMendingCache(caching.FunctionCache):  # type: ignore[misc]
    """Numba's disk cache, in which a damaged file or a full disk costs only a compilation."""

    class _impl_class(caching.CompileResultCacheImpl):  # type: ignore[misc]  # noqa: N801
        _locator_classes = (_Locator,)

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


_OPTIONS = {"nogil": True, "error_model": "numpy"}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It is cached on disk and releases the GIL."""
    compiled = numba.njit(**_OPTIONS)(function)
    compiled._cache = _SelfMendingCache(function)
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
