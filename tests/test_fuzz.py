"""A short seeded run. benchmarks/fuzz.py is the long one."""

from random import Random

import pytest

from tests.fuzzed_server import ROUTES, fuzzed_server, good_values
from tests.fuzzing import fuzz_reader, fuzz_routes, fuzz_sockets


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with fuzzed_server(tmp_path_factory.mktemp("fuzzed")) as running:
        yield running


def test_the_record_reader_opens_or_refuses_and_never_crashes():
    assert fuzz_reader(Random(1), 600).keys() == {"opened", "BadInput", "IllegalAction"}


def test_no_route_crashes(server):
    answers = fuzz_routes(Random(1), 600, server, ROUTES, good_values(server))
    assert answers.keys() >= {200, 303, 400, 403, 404}


def test_no_socket_message_crashes_or_ends_a_match(server):
    assert fuzz_sockets(Random(1), 800, server).keys() >= {"played", "snapshot", "refused"}
