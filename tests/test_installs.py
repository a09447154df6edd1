"""Each way to install works outside the checkout, and with no Node on PATH."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from rumpus.games import GAMES
from tests.clone import needs_a_clone
from tests.running_server import RunningServer
from tests.running_tournament import FORTY, RunningTournament
from tests.workbooks import Tab, ods, xls, xlsx

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = "cluster", "envs", "plots"
USE_THE_EXTRAS = """
import subprocess, sys, distributed, rumpus

env = rumpus.env("carpetball", seed=1, render_mode="rgb_array")
env.step(0)
assert env.render().ndim == 3

options = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
with distributed.LocalCluster(n_workers=1, processes=False, **options) as cluster:
    flags = "--games", "2", "--plot", "games.png", "--scheduler", cluster.scheduler_address
    subprocess.run([sys.executable, "-m", "rumpus", "match", "carpetball", *flags], check=True)
"""

pytestmark = [
    pytest.mark.installs,
    pytest.mark.skipif(os.name == "nt", reason="It builds a PATH out of symbolic links."),
]


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def env_without_node(tmp_path_factory):
    folder = tmp_path_factory.mktemp("path")
    for program in ("git", "git-upload-pack", "sh", "uname"):
        if found := shutil.which(program):
            (folder / program).symlink_to(found)
    return os.environ | {"PATH": str(folder), "PYTHONPATH": ""}


@pytest.fixture(scope="module")
def sources(tmp_path_factory, env_without_node):
    built = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", built, ROOT, env=env_without_node)
    (wheel,), (sdist,) = built.glob("*.whl"), built.glob("*.tar.gz")
    return {"wheel": wheel, "sdist": sdist, "git": f"git+{ROOT.as_uri()}"}


@pytest.fixture(scope="module")
def shared_programs(tmp_path_factory):
    """Of one environment, so that the pinned libraries are installed only once."""
    return new_environment(tmp_path_factory.mktemp("pinned"))


def new_environment(folder):
    """Returns the folder of its programs."""
    run(sys.executable, "-m", "venv", folder / "venv")
    return folder / "venv" / "bin"


def install(programs, source, constraints, env):
    run(programs / "pip", "uninstall", "--yes", "rumpus", env=env)
    options = "--no-compile", "--constraint", constraints
    run(programs / "pip", "install", *options, source, cwd=programs, env=env)

    (site,) = programs.parent.glob("lib/python*/site-packages")
    (licence,) = site.glob("rumpus-*.dist-info/licenses/LICENSE")
    assert licence.read_text() == (ROOT / "LICENSE").read_text()
    assert (site / "rumpus" / "py.typed").exists()


def assert_serves_both_games(server):
    assert "three.js authors" in server.get("/static/NOTICES.txt").text
    for name in GAMES:
        page = server.get(server.new_match(name, opponent="friend")).text
        scripts = [server.get(each).text for each in re.findall(r'<script [^>]*src="(.+?)"', page)]
        chunks = re.findall(r"chunk-\w+\.js", "".join(scripts))
        assert any("WebGLRenderer" in server.get(f"/static/{each}").text for each in chunks)
        for path in ("picture.svg", "houses/quick"):
            assert server.get(f"/games/{name}/{path}").status_code == 200


@pytest.mark.parametrize("way", ["sdist", pytest.param("git", marks=needs_a_clone)])
def test_an_install_serves_both_games(way, sources, shared_programs, env_without_node, tmp_path):
    install(shared_programs, sources[way], ROOT / "constraints.txt", env_without_node)
    env = env_without_node | {"NUMBA_CACHE_DIR": str(tmp_path / "kernels")}
    with RunningServer(tmp_path / "data", [shared_programs / "rumpus"], env) as server:
        assert_serves_both_games(server)


def lowest_versions():
    extras = PROJECT["optional-dependencies"]
    wanted = [*PROJECT["dependencies"], *(each for extra in EXTRAS for each in extras[extra])]
    everywhere = (each for each in wanted if ";" not in each)
    return ["==".join(re.match(r"([\w-]+)>=([^,]+)", each).groups()) for each in everywhere]


@pytest.mark.skipif(
    PROJECT["requires-python"] != ">={}.{}".format(*sys.version_info),
    reason="The lowest versions have no wheels for the newest Pythons.",
)
def test_the_wheel_works_with_the_lowest_versions_that_it_allows(
    sources, env_without_node, tmp_path
):
    programs, lowest = new_environment(tmp_path), tmp_path / "lowest.txt"
    lowest.write_text("\n".join(lowest_versions()))
    install(programs, f"{sources['wheel']}[{','.join(EXTRAS)}]", lowest, env_without_node)
    env = env_without_node | {"NUMBA_CACHE_DIR": str(tmp_path / "kernels")}

    with RunningServer(tmp_path / "data", [programs / "rumpus"], env) as server:
        assert_serves_both_games(server)
        event = RunningTournament(server, FORTY[:4], "round-robin 1")
        event.play(6)
        for path in ("/", "/matches", "/people", event.path, f"{event.path}/organise"):
            assert event.host.get(path).status_code == 200
        assert FORTY[0] in server.get(f"{event.path}/standings.csv").text
        for name in GAMES:
            with server.screen(server.new_match(name, opponent="computer", start="B")) as screen:
                assert screen.receive()["type"] == "played"

    for kind in (ods, xls, xlsx):
        (tmp_path / f"roster.{kind.__name__}").write_bytes(kind(Camp=Tab([["Chloé Tran"]])))
    (tmp_path / "roster.csv").write_text("\n".join(FORTY), encoding="cp1252")
    for roster in tmp_path.glob("roster.*"):
        assert "Chloé Tran" in run(programs / "rumpus", "roster", roster, env=env)

    run(programs / "python", "-c", USE_THE_EXTRAS, cwd=tmp_path, env=env)
    assert (tmp_path / "games.png").read_bytes().startswith(b"\x89PNG")
