from collections import Counter
from contextlib import closing

import pytest

from rumpus.games import GAMES
from rumpus.store.database import Database
from tests.bullseye import BULLSEYE
from tests.running_server import RunningServer


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The installs and then the largest files, so that neither process is left to finish alone."""
    sizes = Counter(each.path for each in items)
    items.sort(key=lambda each: (each.path.name != "test_installs.py", -sizes[each.path]))


@pytest.fixture(params=GAMES)
def game(request):
    """Runs a test once for every game."""
    return GAMES[request.param]


@pytest.fixture(params=[*GAMES.values(), BULLSEYE], ids=lambda game: game.name)
def any_game(request, monkeypatch):
    """The same, and once for a third game that Rumpus has never heard of."""
    monkeypatch.setitem(GAMES, request.param.name, request.param)
    return request.param


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as opened:
        yield opened


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with RunningServer(tmp_path_factory.mktemp("server") / "data") as running:
        yield running


@pytest.fixture
def guest(server):
    """A device that the server has not met."""
    return server.stranger()


@pytest.fixture
def host(server):
    return server.host()
