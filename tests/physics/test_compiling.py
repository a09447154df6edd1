import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rumpus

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
    env |= {"XDG_CACHE_HOME": str(tmp_path / "cache"), "PYTHONPATH": str(install.parent)}

    def cache_hits():
        command = [sys.executable, "-B", "-c", SMALLEST_KERNEL]
        source, hits = subprocess.check_output(command, env=env, text=True).rsplit(maxsplit=1)
        assert Path(source).is_relative_to(install)
        return int(hits)

    assert [cache_hits(), cache_hits()] == [0, 1]
    assert set(install.rglob("*")) == files
    with (install / "physics" / "vectors.py").open("a") as another_file:
        another_file.write("# An edit.\n")
    assert cache_hits() == 0
