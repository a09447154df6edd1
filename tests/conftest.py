import pytest

from rumpus.games import GAMES
from tests.running_server import RunningServer


@pytest.fixture(params=GAMES)
def game(request):
    """Runs a test once for every game."""
    return GAMES[request.param]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with RunningServer(tmp_path_factory.mktemp("server") / "data") as running:
        yield running
