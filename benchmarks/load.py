"""Holds many matches on a server of its own, on loopback, each with two sockets.

Exits non-zero at any error, if the slowest 1% of answers take over 150 ms, or at 600 MB.
"""

import argparse
import asyncio
import gc
import json
import statistics
import time
from contextlib import AsyncExitStack
from itertools import cycle, islice
from random import Random

import psutil
from serving import RunningServer, any_play, fresh_server, slowest_percent, warmed_up
from trial import exit_by_targets, size
from websockets.asyncio.client import connect

from rumpus.games import GAMES

ACT_EVERY_SECONDS = size(3, 0.3)
PATIENCE_SECONDS = 30
SET_UP_A_SECOND = 25
"""Matches. Each takes four requests, and all come from one address."""
PASSED_OVER = tuple(f'{{"type":"{x}"' for x in ("heartbeat", "presence", "warming", "receipt"))


class Load:
    def __init__(self, server: RunningServer, starts: float, seconds: float) -> None:
        self.server, self.starts, self.ends = server, starts, starts + seconds
        self.waits: dict[str, list[float]] = {"online": [], "computer": [], "reply": []}

    async def hold(self, game: str, opponent: str, delay: float, rng: Random) -> None:
        """One table, which takes up a new match whenever one ends."""
        await asyncio.sleep(delay)
        due = self.starts + rng.uniform(0, ACT_EVERY_SECONDS)
        while due < self.ends:
            async with AsyncExitStack() as stack:
                sockets = await self._sit_down(stack, game, opponent)
                view = [await next_view(socket) for socket in sockets.values()][-1]
                while view["turn"] and due < self.ends:
                    await asyncio.sleep(due - time.monotonic())
                    view = await self._act(sockets, view, opponent, due, rng)
                    due += ACT_EVERY_SECONDS
                    if opponent == "computer":
                        due = max(due, time.monotonic())
                if view["turn"]:
                    await asyncio.sleep(self.ends - time.monotonic())

    async def _sit_down(self, stack: AsyncExitStack, game: str, opponent: str) -> dict:
        server = self.server
        if opponent == "online":
            path, *devices = await asyncio.to_thread(server.online_match, game, start="A")
        else:
            path = await asyncio.to_thread(server.new_match, game, level="expert", start="A")
            devices = [server]
        url, options = f"ws://127.0.0.1:{server.port}{path}/socket", {"ping_interval": None}
        return {
            side: await stack.enter_async_context(
                connect(url, additional_headers=device.headers, proxy=None, **options)
            )
            for side, device in zip("AB", devices, strict=False)
        }

    async def _act(self, sockets: dict, view: dict, opponent: str, due: float, rng: Random) -> dict:
        """Timed from when it was due, so that falling behind counts too."""
        side = view["turn"]
        await sockets[side].send(json.dumps(any_play(view, rng) | {"request": str(rng.random())}))
        view = await next_view(sockets[side])
        self.waits[opponent].append(time.monotonic() - due)
        for other in sockets.keys() - {side}:
            await next_update(sockets[other])
        while view["turn"] in view["computer"]:
            asked = time.monotonic()
            view = await next_view(sockets[side])
            self.waits["reply"].append(time.monotonic() - asked)
        return view


async def next_update(socket) -> str:
    async with asyncio.timeout(PATIENCE_SECONDS):
        while (text := await socket.recv()).startswith(PASSED_OVER):
            pass
    if not text.startswith(('{"type":"snapshot"', '{"type":"played"')):
        raise RuntimeError(text)
    return text


async def next_view(socket) -> dict:
    # Only the view is read, since reading the motion too would take the server's second core.
    text = await next_update(socket)
    return json.JSONDecoder().raw_decode(text, text.index('"view":') + 7)[0]


async def run(server: RunningServer, matches: int, experts: int, seconds: float) -> bool:
    opponents = ["online"] * matches + ["computer"] * experts
    load = Load(server, time.monotonic() + len(opponents) / SET_UP_A_SECOND + 5, seconds)
    tables = asyncio.gather(
        *(
            load.hold(game, opponent, index / SET_UP_A_SECOND, Random(index))
            for index, (game, opponent) in enumerate(zip(cycle(GAMES), opponents, strict=False))
        ),
        return_exceptions=True,
    )
    process, megabytes = psutil.Process(server.process.pid), 0.0
    await asyncio.sleep(load.starts - time.monotonic())
    sockets = sum(each.status == "ESTABLISHED" for each in process.net_connections())
    process.cpu_percent()
    psutil.cpu_times_percent()
    while not tables.done():
        family = [process, *process.children()]
        megabytes = max(megabytes, sum(each.memory_info().rss for each in family) / 1e6)
        await asyncio.wait([tables], timeout=1)
    errors = [each for each in tables.result() if each]
    print(f"{matches} matches and {experts} against the expert, {sockets} sockets, {seconds:g} s")
    print(
        f"{len(errors)} errors; at most {megabytes:.0f} MB; {process.cpu_percent():.0f}% of a core"
    )
    if stolen := getattr(psutil.cpu_times_percent(), "steal", 0):
        print(f"Other virtual machines took {stolen:.0f}% of this one's time")
    print(*map(repr, islice(errors, 3)))
    titles = {"online": "Actions", "computer": "Against the expert", "reply": "Its own actions"}
    for kind, waits in load.waits.items():
        if len(waits) > 1:
            median, slow = statistics.median(waits) * 1000, slowest_percent(waits) * 1000
            print(f"{titles[kind]}: {len(waits)}, median {median:.0f} ms, 99% within {slow:.0f} ms")
    return not errors and slowest_percent(load.waits["online"]) <= 0.15 and megabytes < 600


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=size(300, 4))
    parser.add_argument("--experts", type=int, default=0, help="games against it, beside them")
    parser.add_argument("--seconds", type=float, default=size(120, 2))
    options = parser.parse_args()
    gc.disable()  # Or this process's pauses would be counted as the server's.
    with fresh_server() as running:
        warmed_up(running)
        holds = asyncio.run(run(running, options.matches, options.experts, options.seconds))
    exit_by_targets(holds)
