"""A short seeded run. benchmarks/fuzz.py is the long one."""

import pytest

from tests.fuzzed_server import UNHURRIED
from tests.fuzzing import fuzz_reader, fuzz_routes, fuzz_sockets
from tests.running_server import RunningServer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with RunningServer(tmp_path_factory.mktemp("fuzzed") / "data", UNHURRIED) as running:
        yield running


def test_the_record_reader_opens_or_refuses_and_never_crashes():
    assert fuzz_reader(1, 600).keys() == {"opened", "BadInput", "IllegalAction"}


def test_no_route_crashes(server):
    assert fuzz_routes(1, 600, server).keys() >= {200, 303, 400, 403, 404}


def test_no_socket_message_crashes_or_ends_a_match(server):
    assert fuzz_sockets(1, 800, server).keys() >= {"played", "snapshot", "scoresheet", "refused"}
