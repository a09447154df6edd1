from contextlib import closing

import pytest

from rumpus.games import GAMES
from rumpus.store.database import Database
from tests.running_server import RunningServer


@pytest.fixture(params=GAMES)
def game(request):
    """Runs a test once for every game."""
    return GAMES[request.param]


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as opened:
        yield opened


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with RunningServer(tmp_path_factory.mktemp("server") / "data") as running:
        yield running
