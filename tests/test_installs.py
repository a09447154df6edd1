"""Each way to install gives a playable game, outside the checkout and with no Node on PATH."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from rumpus.games import GAMES
from tests.running_server import RunningServer

ROOT = Path(__file__).parent.parent

pytestmark = [
    pytest.mark.installs,
    pytest.mark.skipif(os.name == "nt", reason="It builds a PATH out of symbolic links."),
]


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.fixture(scope="module")
def env_without_node(tmp_path_factory):
    folder = tmp_path_factory.mktemp("path")
    for program in ("git", "git-upload-pack", "sh", "uname"):
        if found := shutil.which(program):
            (folder / program).symlink_to(found)
    return os.environ | {"PATH": str(folder)}


@pytest.fixture(scope="module")
def sources(tmp_path_factory, env_without_node):
    built = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", built, ROOT, env=env_without_node)
    (wheel,), (sdist,) = built.glob("*.whl"), built.glob("*.tar.gz")
    return {"wheel": wheel, "sdist": sdist, "git": f"git+{ROOT.as_uri()}"}


@pytest.mark.parametrize("way", ["wheel", "sdist", "git"])
def test_an_install_serves_both_games(way, sources, env_without_node, tmp_path):
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", programs.parent)
    install = ["install", "--no-compile", "--constraint", ROOT / "constraints.txt", sources[way]]
    run(programs / "pip", *install, cwd=tmp_path, env=env_without_node)

    (site,) = programs.parent.glob("lib/python*/site-packages")
    (licence,) = site.glob("rumpus-*.dist-info/licenses/LICENSE")
    assert licence.read_text() == (ROOT / "LICENSE").read_text()
    assert (site / "rumpus" / "py.typed").exists()

    env = env_without_node | {"NUMBA_CACHE_DIR": str(tmp_path / "kernels")}
    with RunningServer(tmp_path / "data", [programs / "rumpus"], env) as server:
        assert "three.js authors" in server.get("/static/NOTICES.txt").text
        for name in GAMES:
            path = server.new_match(name, opponent="computer", start="B")
            script = server.get(re.search(r'<script [^>]*src="([^"]+)"', server.get(path).text)[1])
            chunks = re.findall(r"chunk-\w+\.js", script.text)
            assert any("WebGLRenderer" in server.get(f"/static/{each}").text for each in chunks)
            assert server.get(f"/games/{name}/picture.svg").status_code == 200
            with server.screen(path) as screen:
                assert screen.receive()["type"] == "played"
