import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rumpus
from rumpus.physics import compiling
from rumpus.physics.compiling import kernel

SMALLEST_KERNEL = """
import numpy, rumpus.physics.grouping as grouping
grouping.distinct_rows(numpy.zeros((2, 2)))
print(grouping.__file__, sum(grouping._group.stats.cache_hits.values()))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="It moves the cache folder the Linux way.")
def test_kernels_are_cached_outside_the_install_until_any_physics_file_changes(tmp_path):
    install = shutil.copytree(Path(rumpus.__file__).parent, tmp_path / "site" / "rumpus")
    files = set(install.rglob("*"))
    env = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    env |= {"XDG_CACHE_HOME": str(tmp_path / "cache")}

    def cache_hits():
        env["PYTHONPATH"] = str(install.parent)
        command = [sys.executable, "-B", "-c", SMALLEST_KERNEL]
        source, hits = subprocess.check_output(command, env=env, text=True).rsplit(maxsplit=1)
        assert Path(source).is_relative_to(install)
        return int(hits)

    assert [cache_hits(), cache_hits()] == [0, 1]
    assert set(install.rglob("*")) == files
    install = shutil.copytree(install, tmp_path / "stick" / "rumpus", copy_function=shutil.copy)
    assert cache_hits() == 1
    with (install / "physics" / "vectors.py").open("a") as another_file:
        another_file.write("# An edit.\n")
    assert cache_hits() == 0


def doubled(number):
    return 2 * number


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(compiling, "_cache_folder", lambda _: str(tmp_path))
    return tmp_path


def comes_from_the_cache():
    """Declares a kernel and calls it, as a new process does."""
    compiled = kernel(doubled)
    assert compiled(21) == 42
    return bool(compiled.stats.cache_hits)


@pytest.mark.parametrize("share_left", [0, 0.5])
@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"], ids=["index", "code"])
def test_a_cache_file_that_is_cut_short_is_compiled_and_saved_again(cache, files, share_left):
    assert not comes_from_the_cache()
    (file,) = cache.rglob(files)
    os.truncate(file, int(share_left * file.stat().st_size))
    assert [comes_from_the_cache(), comes_from_the_cache()] == [False, True]


def test_a_kernel_runs_when_the_disk_has_no_room_to_cache_it(cache, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "replace", fail)
    assert [comes_from_the_cache(), comes_from_the_cache()] == [False, False]
