"""Do acting and listing slow down as the database or a match grows? Exits non-zero over 1.5 times.

Two real servers are asked in turns, so that both meet the same weather.
"""

import statistics
import time
from collections.abc import Callable
from contextlib import ExitStack

from serving import RunningServer, fresh_server
from trial import exit_by_targets, size

import rumpus
from rumpus.server.middleware.identity import fingerprint
from rumpus.service.sessions.views import summary_of
from rumpus.store.listing import Seat
from rumpus.store.matches import NewMatch
from tests.stored_matches import store_in

ROUNDS = size(150, 2)


def fill(server: RunningServer, count: int) -> None:
    """With whole games, all from one device, of which only the oldest few are unfinished."""
    match = rumpus.new("carpetball", seed=1)
    seats = {side: Seat(side, holder=fingerprint(server.token)) for side in "AB"}
    with store_in(server.data_dir) as store:
        for number in range(count):
            while match.turn and (number >= 10 or not match.steps):
                match.play(rumpus.suggest(match))
            snapshot = summary_of(match)
            store.create(NewMatch("local", match.record, seats, snapshot))


def thrower(stack: ExitStack, server: RunningServer, earlier: int) -> Callable[[], float]:
    """Times action `earlier + 1` of a match, and takes it back."""
    screen = stack.enter_context(server.screen(server.new_match("carpetball", opponent="friend")))
    miss = {"speed": 0.5}
    for _ in range(earlier):
        screen.act("throw", **miss)
        time.sleep(1 / 30)

    def throw() -> float:
        seconds = timed(lambda: screen.act("throw", **miss))
        assert screen.act("undo")["type"] == "snapshot"
        return seconds

    return throw


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def compared(title: str, small: Callable[[], float], large: Callable[[], float]) -> float:
    pairs = [(small(), large(), time.sleep(0.05))[:2] for _ in range(ROUNDS)]
    before, after = (1000 * statistics.median(each) for each in zip(*pairs, strict=True))
    print(f"{title}: {before:.1f} ms and {after:.1f} ms, {after / before:.2f} times")
    return after / before


if __name__ == "__main__":
    with ExitStack() as stack:
        few, many = (stack.enter_context(fresh_server()) for _ in range(2))
        fill(few, size(100, 1))
        fill(many, size(10_000, 2))
        fifth = thrower(stack, few, 4)
        ratios = [
            compared("Acting, with 100 and 10,000 stored", fifth, thrower(stack, many, 4)),
            compared("The 5th and the 500th action", fifth, thrower(stack, few, size(499, 5))),
        ]
        for title, devices, path in (
            ("The home page", (few, many), "/"),
            ("A device's list", (few, many), "/matches"),
            ("The host's list", (few.host(), many.host()), "/matches"),
        ):
            askers = (lambda d=each, p=path: timed(lambda: d.get(p)) for each in devices)
            ratios.append(compared(f"{title}, with 100 and 10,000 stored", *askers))
    exit_by_targets(max(ratios) <= 1.5)
