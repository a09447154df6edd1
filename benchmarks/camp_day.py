"""A camp's busiest day, on a server of its own on loopback. Exits non-zero if a target is missed.

day      each format with 256 entrants, 16 tables, 200 past tournaments and 400 phones following
week     three divisions on six tables, a ladder of 1,000 games and ten past weeks, as above
late     a result early and late in a round robin of 256
people   the people page, with 200 and 2,000 past tournaments
experts  a `regular` beside three thinking experts
"""

import argparse
import asyncio
import gc
import gzip
import math
import re
import statistics
import time
import zlib
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import cycle, islice
from random import Random
from threading import Event
from urllib.parse import urlencode

import h11
import psutil
import tomli_w
from past_camps import Camp, planted_camp, planted_weeks
from serving import Device, RunningServer, any_play, slowest_percent, warmed_up
from trial import exit_by_targets, size

from rumpus.tournaments.formats import SCHEDULED

# As in web/src/tournament/live-page.ts.
ASK_EVERY_SECONDS, PATIENCE_SECONDS = 1, 6
TAP_TARGET, SHOWN_TARGET, REGULAR_TARGET = 0.3, 2, 0.5  # seconds

_REVISION = re.compile(rb'data-revision="(\d+)"')
_REPORT = re.compile(r'action="(\S+)" data-quick>\s*(<input[^>]*"first".*?)<button', re.DOTALL)


class Phone:
    """A browser with an address and a connection of its own. It is lighter than httpx, which
    would need the core that the server runs on."""

    def __init__(self, device: Device, number: int) -> None:
        self.device, self.address = device, f"127.0.{1 + number // 200}.{1 + number % 200}"
        self.stream: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def fetch(self, path: str, form: dict | None = None) -> bytes:
        """Follows a redirect. The body comes back as it was sent, which may be compressed."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            status, headers, body = await self._exchange(path, form)
            if status == 303:
                status, _, body = await self._exchange(headers[b"location"].decode(), None)
        if status != 200:
            raise ConnectionError(f"{status} from {path}")
        return body

    async def _exchange(self, path: str, form: dict | None) -> tuple[int, dict, bytes]:
        """Like a browser, it sends again if a kept connection turns out to have been closed."""
        kept, self.stream = self.stream, None
        if kept:
            with suppress(h11.RemoteProtocolError, ConnectionError):
                return await self._send(kept, path, form)
        port, own = self.device.server.port, (self.address, 0)
        return await self._send(
            await asyncio.open_connection("127.0.0.1", port, local_addr=own), path, form
        )

    async def _send(self, stream: tuple, path: str, form: dict | None) -> tuple[int, dict, bytes]:
        (reader, writer), http, data = stream, h11.Connection(h11.CLIENT), urlencode(form or {})
        headers = self.device.headers | {
            "Host": f"127.0.0.1:{self.device.server.port}",
            "Accept-Encoding": "gzip",
            "Content-Type": "application/x-www-form-urlencoded",
            "Content-Length": str(len(data)),
        }
        request = h11.Request(
            method="POST" if form else "GET", target=path, headers=[*headers.items()]
        )
        writer.write(http.send(request) + data.encode())
        body = b""
        while not isinstance(part := http.next_event(), h11.EndOfMessage):
            if part is h11.NEED_DATA:
                http.receive_data(await reader.read(1 << 18))
            elif isinstance(part, h11.Response):
                response = part
            else:
                body += part.data
        self.stream = stream
        return response.status_code, dict(response.headers), body


def revision_in(page: bytes) -> int:
    """Only its top is unpacked. A real phone does the rest on a processor of its own."""
    return int(_REVISION.search(zlib.decompressobj(31).decompress(page, 4000))[1])


class Day:
    def __init__(self, server: RunningServer, seconds: float) -> None:
        self.server, self.begins = server, time.monotonic() + 3
        self.ends = self.begins + seconds
        self.tapped_at: dict[tuple[str, int], float] = {}
        self.taps: list[float] = []
        self.views: list[tuple[str, list[tuple[int, float]]]] = []
        self.failures = Counter()

    async def follow(self, phone: Phone, path: str, page: str, delay: float) -> None:
        """As the real page does: it asks for the revision, and for itself when that changes."""
        await asyncio.sleep(delay)
        shown, seen = None, []
        self.views.append((path, seen))
        while time.monotonic() < self.ends + PATIENCE_SECONDS / 2:
            try:
                if shown is None or int(await phone.fetch(f"{path}/revision")) != shown:
                    shown = revision_in(await phone.fetch(path + page))
                    seen.append((shown, time.monotonic()))
            except (TimeoutError, OSError, h11.ProtocolError) as error:
                self.failures[repr(error)] += 1
            await asyncio.sleep(ASK_EVERY_SECONDS)

    async def score(self, phone: Phone, path: str, every: float, rng: Random) -> None:
        """A tap is timed until its page is back, with the next game on it."""
        page, due = await phone.fetch(path), self.begins + rng.uniform(0, every)
        while due < self.ends:
            action, form = any_report(gzip.decompress(page).decode(), rng)
            await asyncio.sleep(due - time.monotonic())
            page = await phone.fetch(action, form)
            self.taps.append(time.monotonic() - due)
            self.tapped_at[path, revision_in(page)] = due
            due += every * rng.uniform(0.9, 1.1)  # So that it keeps no step with the phones.

    def waits_to_show(self) -> list[float]:
        """For each result on each phone, from the tap."""
        return [
            next((then for shown, then in seen if shown >= revision), math.inf) - tapped
            for (path, revision), tapped in self.tapped_at.items()
            for its_path, seen in self.views
            if its_path == path
        ]


def any_report(page: str, rng: Random) -> tuple[str, dict]:
    """A form on a scorer's page, with its address. On a ladder it picks any two."""
    form = {"request": str(rng.random())}
    if people := re.findall(r'class="pick" value="(\d+)"', page):
        path, (winner, loser) = re.search('data-path="(.*?)"', page)[1], rng.sample(people, 2)
        return f"{path}/changes", form | {"type": "challenge", "winner": winner, "loser": loser}
    action, inputs = rng.choice([each for each in _REPORT.findall(page) if '"report"' in each[1]])
    return action, form | dict(re.findall(r'name="(\w+)" value="(.*?)"', inputs))


async def run_day(camp: Camp, options: argparse.Namespace) -> Day:
    server, rng = camp.server, Random(1)
    scorers = [camp.scorer() for _ in range(16)]
    day = Day(server, options.seconds)
    paths = [camp.path, camp.ladder] if camp.ladder else [camp.path]
    pages = [(path, "") for path in paths]
    pages += [(camp.path, page) for page in ("/find", "/cup", "/tables/1") if camp.ladder]
    screens = [(server.host(), camp.path, ""), *((server.stranger(), x, "/board") for x in paths)]
    screens += [(each, path, "") for each, path in zip(scorers, cycle(paths))]
    screens += [(server.stranger(), *page) for page in islice(cycle(pages), options.phones)]
    await asyncio.gather(
        *(
            day.score(Phone(scorers[n], n), path, options.every, rng)
            for n, path in enumerate(paths)
        ),
        *(
            day.follow(Phone(device, number), path, page, rng.uniform(0, 2))
            for number, (device, path, page) in enumerate(screens, start=2)
        ),
    )
    return day


def days(options: argparse.Namespace) -> bool:
    verdicts = []
    for format in options.format or size(SCHEDULED, ["double"]):
        with planted_camp(options.past, format, options.entrants, share_played=0.5) as camp:
            verdicts.append(keeps_up(format, camp, options))
    return all(verdicts)


def week(options: argparse.Namespace) -> bool:
    """The tables and the ladder each have their results. The phones are spread over five pages."""
    with planted_weeks(options.weeks) as camp:
        holds, rng = keeps_up("a week", camp, options), Random(1)
        first, *later = (people_page_after_a_tap(camp, rng) for _ in range(size(11, 2)))
    print(f"Its people page: {statistics.median(later) * 1000:.0f} ms, and at first {first:.1f} s")
    return holds


def keeps_up(title: str, camp: Camp, options: argparse.Namespace) -> bool:
    process = psutil.Process(warmed_up(camp.server).process.pid)
    process.cpu_percent()
    day = asyncio.run(run_day(camp, options))
    load, shown = process.cpu_percent(), day.waits_to_show()
    print(
        f"{title}: {len(day.taps)} taps, {spread(day.taps)}; shown on {len(day.views)} "
        f"screens, {spread(shown)}; failures {dict(day.failures) or 0}; {load:.0f}% of a core",
        flush=True,
    )
    is_quick = slowest_percent(day.taps) <= TAP_TARGET and slowest_percent(shown) <= SHOWN_TARGET
    return is_quick and not day.failures


def spread(waits: list[float]) -> str:
    median, slow = statistics.median(waits), slowest_percent(waits)
    return f"median {median * 1000:.0f} ms, 99% within {slow * 1000:.0f} ms"


def timed(act: Callable[[], object]) -> float:
    began = time.monotonic()
    act()
    return time.monotonic() - began


def tap(camp: Camp, rng: Random) -> float:
    host = camp.host
    action, form = any_report(host.get(camp.path).text, rng)
    form["seal"] = "It is another game"  # A scorer may just have reported at this table.
    return timed(lambda: host.get(host.go(action, **form)))


def medians_in_turns(camps: list[Camp], measure: Callable[[Camp], float]) -> list[float]:
    """In turns, so that a busy machine slows each alike."""
    rounds = [[measure(camp) for camp in camps] for _ in range(size(40, 2))]
    return [statistics.median(each) for each in zip(*rounds, strict=True)]


def late(options: argparse.Namespace) -> bool:
    rng = Random(1)
    with (
        planted_camp(0, "round-robin", options.entrants, share_played=0.01) as early,
        planted_camp(0, "round-robin", options.entrants, share_played=size(0.98, 0.5)) as late,
    ):
        for camp in (early, late):
            warmed_up(camp.server)
        first, last = medians_in_turns([early, late], lambda camp: tap(camp, rng))
    print(
        f"A result and its page, after {early.played:,} results: {first * 1000:.0f} ms; "
        f"after {late.played:,}: {last * 1000:.0f} ms; {last / first:.2f} times"
    )
    return last <= 2 * first


def people_page_after_a_tap(camp: Camp, rng: Random) -> float:
    """So that the ratings have changed."""
    tap(camp, rng)
    return timed(lambda: camp.host.get("/people").raise_for_status())


def people(options: argparse.Namespace) -> bool:
    visit = partial(people_page_after_a_tap, rng=Random(1))
    with (
        planted_camp(options.past, "double", options.entrants, 0) as few,
        planted_camp(10 * options.past, "double", options.entrants, 0) as many,
    ):
        firsts = [visit(camp) for camp in (few, many) if warmed_up(camp.server)]
        small, large = medians_in_turns([few, many], visit)
    print(
        f"The people page, with {options.past:,} past tournaments: {small * 1000:.0f} ms; with "
        f"{10 * options.past:,}: {large * 1000:.0f} ms; {large / small:.2f} times. "
        f"The first visit after a start: {firsts[0]:.1f} s and {firsts[1]:.1f} s"
    )
    return large <= 2 * small


def play_the_computer(server: RunningServer, form: dict, stop: Event, seed: int) -> list[float]:
    """Without a pause, so that it is always thinking. Returns how long each of its actions took."""
    rng, waits = Random(seed), []

    def is_wanted() -> bool:
        return not stop.is_set() or len(waits) < 2

    while is_wanted():
        with server.screen(server.new_match("move-or-shoot", start="A", **form)) as screen:
            while (view := screen.view)["turn"] and is_wanted():
                if view["turn"] in view["computer"]:
                    waits.append(timed(screen.receive))
                else:
                    act = any_play(view, rng)
                    screen.act(act["type"], **act["values"])
    return waits


def largest_board(server: RunningServer) -> str:
    """Saves it as house rules, and returns their key."""
    homes = [(column, back) for back in (0, 1) for column in "fghijklmnopqrstu"]
    pegs = {
        f"{side}{number}": {"size": "medium", "home": f"{column}{row + away * back}"}
        for side, row, away in (("A", 24, -1), ("B", 27, 1))
        for number, (column, back) in enumerate(homes, start=1)
    }
    board = {"columns": 26, "rows": 50, "zone_rows": 4, "holes": {"A": "m1", "B": "m50"}}
    file = tomli_w.dumps({"name": "Largest", "board": board | {"pegs": pegs}})
    saved = server.request("POST", "/games/move-or-shoot/houses/sheet/file", files={"file": file})
    return saved.headers["location"].rpartition("/")[2]


def experts(options: argparse.Namespace) -> bool:
    with planted_camp(0, "single", 2, 0) as camp, ThreadPoolExecutor(4) as pool:
        server, stop = warmed_up(camp.server), Event()
        largest = {"level": size("expert", "regular"), "house": largest_board(server)}
        forms = [{"level": "regular"}, largest, largest, largest]
        tables = [
            pool.submit(play_the_computer, server, each, stop, n) for n, each in enumerate(forms)
        ]
        time.sleep(options.seconds / 2)
        stop.set()
        regular, *others = (each.result() for each in tables)
    searches = [wait for each in others for wait in each]
    print(f"A regular: {len(regular)} actions, {spread(regular)}")
    print(f"Beside it, three experts on the largest board: {len(searches)}, {spread(searches)}")
    return statistics.median(regular) <= REGULAR_TARGET


if __name__ == "__main__":
    parts = {"day": days, "week": week, "late": late, "people": people, "experts": experts}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--format", choices=SCHEDULED, action="append")
    parser.add_argument("--entrants", type=int, default=size(256, 16))
    parser.add_argument("--past", type=int, default=size(200, 1), help="tournaments")
    parser.add_argument("--weeks", type=int, default=size(10, 1), help="past ones")
    parser.add_argument("--phones", type=int, default=size(400, 3))
    parser.add_argument("--every", type=float, default=size(5, 0.3), help="seconds between results")
    parser.add_argument("--seconds", type=float, default=size(120, 2), help="for each format")
    chosen = parser.parse_args()
    gc.disable()  # Or this process's pauses would be counted as the server's.
    verdicts = [parts[name](chosen) for name in chosen.only or parts]
    exit_by_targets(all(verdicts))
