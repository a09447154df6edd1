"""Times reviews on a real server that has one core, and a live game beside them.

It also reviews `expert` against itself, whose choices should lose next to nothing.
"""

import os
import statistics
import threading
import time
from random import Random

import psutil
from serving import Device, RunningServer, any_play, fresh_server, slowest_percent, warmed_up
from trial import exit_by_targets, size

from rumpus.core.match import Match
from rumpus.games import GAMES
from tests.review.games import begun, play_on, reviewed

SEEDS, MOST_ACTIONS, ANSWERS = range(size(5, 1)), size(1000, 3), size(100, 2)
BEGINS_WITHIN, WHOLE_WITHIN = 1, 10  # s


def played(game: str, level: str, seed: int, **rules: int) -> Match:
    fields = {"rules": {**GAMES[game].stalling_rules, **rules}} if rules else {}
    return play_on(begun(game, seed=seed, **fields), MOST_ACTIONS, level)


def usual(game: str, level: str, seed: int) -> Match:
    return played(game, level, seed, **({} if game == "carpetball" else {"goals_to_win": 3}))


def cpu_seconds(server: RunningServer) -> float:
    process = psutil.Process(server.process.pid)
    return sum(sum(each.cpu_times()[:2]) for each in (process, *process.children()))


def follow(server: RunningServer, match: Match) -> tuple[float, ...]:
    """Asks as the page does. Returns the seconds and CPU seconds until it begins, and ends."""
    path = server.open_record(match.record).replace("/replay", "/review")
    start, cpu = time.perf_counter(), cpu_seconds(server)
    server.get(path)
    found = server.get(f"{path}/0").json()
    first = time.perf_counter() - start, cpu_seconds(server) - cpu
    while found["summary"] is None:
        found = server.get(f"{path}/{len(found['chances'])}").json()
    return *first, time.perf_counter() - start, cpu_seconds(server) - cpu


def answers(device: Device) -> str:
    """How long `regular` takes to answer a throw, from when that is sent."""
    waits, rng = list[float](), Random(1)
    while len(waits) < ANSWERS:
        path = device.new_match("carpetball", opponent="computer", level="regular", start="A")
        with device.screen(path) as screen:
            while len(waits) < ANSWERS and not screen.view["winner"]:
                time.sleep(0.1)
                start, play = time.perf_counter(), any_play(screen.view, rng)
                screen.tap(play["type"], **play["values"])
                while screen.view["turn"] == "B":
                    screen.receive()
                waits.append(1000 * (time.perf_counter() - start))
    return f"median {statistics.median(waits):.0f} ms, 99% within {slowest_percent(waits):.0f} ms"


def beside_reviews(server: RunningServer, match: Match) -> str:
    has_ended = threading.Event()

    def review_on() -> None:
        while not has_ended.is_set():
            follow(server, match)

    viewers = [threading.Thread(target=review_on) for _ in range(3)]
    for viewer in viewers:
        viewer.start()
    try:
        return answers(server.stranger())
    finally:
        has_ended.set()
        for viewer in viewers:
            viewer.join()


def report(title: str, server: RunningServer, matches: list[Match]) -> bool:
    lengths = [len(each.steps) for each in matches]
    firsts, first_cpus, wholes, cpus = zip(*(follow(server, each) for each in matches), strict=True)
    print(
        f"{title}, {min(lengths)} to {max(lengths)} actions: begins within {max(firsts):.2f} s "
        f"(CPU {max(first_cpus):.2f} s); "
        f"whole in a median of {statistics.median(wholes):.1f} s, at most {max(wholes):.1f} s; "
        f"CPU {statistics.median(cpus):.1f} s, at most {max(cpus):.1f} s",
        flush=True,
    )
    return max(firsts) < BEGINS_WITHIN and max(wholes) < WHOLE_WITHIN


for game in GAMES:
    ratings = [each for seed in SEEDS for each in reviewed(usual(game, "expert", seed))[0]]
    losses, luck = [each.loss for each in ratings], statistics.mean(each.luck for each in ratings)
    print(
        f"{game}, {len(ratings)} of expert's plays: mean loss {statistics.mean(losses):.3f}, "
        f"greatest {max(losses):.3f}; {sum(loss > 0.035 for loss in losses)} over 0.035; "
        f"mean luck {luck:.3f}"
    )

games = {game: [usual(game, "regular", seed) for seed in SEEDS] for game in GAMES}
long_game = played("move-or-shoot", "regular", 0, goals_to_win=11)
with fresh_server() as server:
    if hasattr(os, "sched_setaffinity"):  # Threads and processes that start later inherit it.
        for thread in psutil.Process(server.process.pid).threads():
            os.sched_setaffinity(thread.id, [min(os.sched_getaffinity(0))])
    warmed_up(server)
    time.sleep(size(8, 0))  # For the rest of the warm-up.
    report("The first since the server started", server, games["carpetball"][:1])
    time.sleep(size(5, 0))  # For the process that the first has started.
    are_met = [report(game, server, matches) for game, matches in games.items()]
    report("To 11 goals", server, [long_game])
    print(f"A live game alone: {answers(server.stranger())}", flush=True)
    print(f"Beside three reviews: {beside_reviews(server, games['move-or-shoot'][0])}")
exit_by_targets(all(are_met))
