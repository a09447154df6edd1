"""What scripts/play says when it cannot set Rumpus up, and that the pins install everywhere."""

import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from scripts.environment import cause_in

ROOT = Path(__file__).parent.parent
# As docs/platforms.md promises. The tests' own tools need a newer Mac than a bundle does.
SYSTEMS = {
    "Windows": ("x86_64-pc-windows-msvc", "", "dev"),
    "Apple silicon": ("aarch64-apple-darwin", "14.0", "dev"),
    "the oldest Apple silicon": ("aarch64-apple-darwin", "12.0", "cluster,plots"),
    "Intel Mac": ("x86_64-apple-darwin", "14.0", "dev"),
    "the oldest Intel Mac": ("x86_64-apple-darwin", "11.0", "cluster,plots"),
    "Linux": ("x86_64-manylinux_2_28", "", "dev"),
    "Linux on ARM": ("aarch64-manylinux_2_28", "", "dev"),
}


def named_pythons():
    readme = (ROOT / "README.md").read_text("utf-8")
    oldest, newest = map(int, re.search(r"Python 3\.(\d+) to 3\.(\d+)", readme).groups())
    return [f"3.{minor}" for minor in range(oldest, newest + 1)]


def resolved(system, python, constraints=ROOT / "constraints.txt"):
    target, macos, extras = SYSTEMS[system]
    wanted = "pyproject.toml", "--extra", extras, "--constraint", constraints
    where = "--python-platform", target, "--python-version", python, "--python", sys.executable
    command = [find_uv_bin(), "pip", "compile", *wanted, *where, "--only-binary", ":all:"]
    env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": macos}
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, check=False)


@pytest.mark.installs
@pytest.mark.parametrize("python", named_pythons())
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_library_is_pinned_to_a_version_that_has_a_wheel(system, python):
    result = resolved(system, python)
    assert result.returncode == 0, result.stderr
    pins = [
        re.findall(r"^\S+==\S+", x, re.M)
        for x in (result.stdout, (ROOT / "constraints.txt").read_text())
    ]
    assert set(pins[0]) <= set(pins[1])
    assert any(each.startswith("numba==") for each in pins[0])


@pytest.mark.installs
def test_that_check_fails_on_a_pin_that_has_no_wheel(tmp_path):
    (tmp_path / "pins.txt").write_text("numba==0.61.0")
    assert "wheels" in resolved("Windows", "3.14", tmp_path / "pins.txt").stderr


def test_with_no_network_it_says_so(tmp_path):
    for name in ("scripts", "web"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("node_modules"))
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        env = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
        env |= {"PIP_CONFIG_FILE": os.devnull, "PIP_RETRIES": "1"}
        env |= {"PIP_INDEX_URL": f"http://127.0.0.1:{deaf.getsockname()[1]}"}
        command = [sys.executable, tmp_path / "scripts/play"]
        result = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert result.returncode == 1
    assert result.stderr.endswith("The first run needs the internet.\n")


@pytest.mark.parametrize(
    ("printed", "cause"),
    [
        ("ERROR: No matching distribution found for llvmlite<0.51", "llvmlite has no ready-made"),
        ("The user requested (constraint) numba==0.68.1", "numba has no ready-made"),
        ("OSError: [Errno 28] No space left on device", "The disk is full"),
        ("Error: [Errno 30] Read-only file system", "Nothing can be written"),
        ("not created successfully because ensurepip is not\navailable", "python3-venv"),
        ("Retry(total=0) SSLError CERTIFICATE_VERIFY_FAILED", "certificate"),
        ("npm error code EAI_AGAIN", "needs the internet"),
        ("Something new", "The lines above"),
    ],
)
def test_each_other_failure_is_named(printed, cause):
    assert cause in cause_in(printed)
