"""Kills a real server with SIGKILL during play and a tournament.

Exits non-zero if anything acknowledged is lost or doubled, or if an act is left half done.
"""

import argparse
import json
import sqlite3
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random
from threading import Event

from crashed_tournament import CrashedTournament
from serving import RunningServer, any_play, fresh_server
from trial import size
from websockets.exceptions import WebSocketException

from rumpus.games import GAMES
from rumpus.store.database import FILE_NAME


class Table:
    """One match, played as fast as it will go, and what its players have been told."""

    def __init__(self, server: RunningServer, game: str, opponent: str, rng: Random) -> None:
        self.server, self.game, self.opponent, self.rng = server, game, opponent, rng
        if opponent == "online":
            self.path, *devices = server.online_match(game, start="A")
        else:
            self.path, devices = server.new_match(game, level="beginner", start="A"), [server] * 2
        self.devices = dict(zip("AB", devices, strict=True))
        self.acknowledged: list[str] = []
        self.unanswered: tuple[str, dict] | None = None
        self.shown: dict | None = None
        self.faults: list[str] = []

    def play(self, has_played: Event) -> None:
        with (
            suppress(WebSocketException, OSError),
            self.devices["A"].screen(self.path) as a,
            self.devices["B"].screen(self.path) as b,
        ):
            self._check_resumed(a.view)
            if self.acknowledged:
                a.send("resign", request=self.acknowledged[-1])
                self._expect_no_second_go(a)
            if self.unanswered:
                self._send({"A": a, "B": b}, *self.unanswered)
            while (view := a.view)["turn"]:
                if view["turn"] in view["computer"]:
                    self.shown = a.receive()["view"]
                    continue
                act = any_play(view, self.rng) | {"request": str(self.rng.random())}
                self._send({"A": a, "B": b}, view["turn"], act)
                has_played.set()
        has_played.set()

    def _expect_no_second_go(self, screen) -> None:
        while (update := screen.receive())["type"] != "snapshot":
            if update["type"] != "played" or "gives up" in update["entry"]["title"]:
                self.faults.append(f"{self.path}: a repeated request was not dropped")
                return

    def _send(self, screens: dict, side: str, act: dict) -> None:
        self.unanswered, screen = (side, act), screens[side]
        screen.socket.send(json.dumps(act))
        while screen.view["number"] <= act["number"]:
            if (update := screen.receive())["type"] == "refused":
                raise AssertionError(update)
        self.acknowledged.append(act["request"])
        self.unanswered, self.shown = None, screen.view
        while screens["A"].view["number"] < screen.view["number"]:
            screens["A"].receive()

    def _check_resumed(self, view: dict) -> None:
        shown = self.shown or view
        is_same_state = view["number"] == shown["number"]
        if view["number"] < shown["number"] or (is_same_state and view != shown):
            self.faults.append(f"{self.path}: state {shown['number']} was shown, and is gone")

    def audit(self, database: sqlite3.Connection) -> str:
        """Returns what became of the action that was on its way."""
        query = "SELECT request_id FROM actions WHERE match_id = ? ORDER BY number"
        rows = database.execute(query, [self.path.rsplit("/")[-1]]).fetchall()
        stored = [request for (request,) in rows if request]
        if self.unanswered and stored == [*self.acknowledged, self.unanswered[1]["request"]]:
            return "saved but not yet acknowledged"
        if stored != self.acknowledged or len(rows) < (self.shown or {"number": 0})["number"]:
            self.faults.append(f"{self.path}: acknowledged {self.acknowledged}, stored {stored}")
        return "not yet saved" if self.unanswered else "none on its way"


def main(kills: int) -> int:
    rng, caught, finished = Random(2026), Counter(), []
    with fresh_server() as server, ThreadPoolExecutor(5) as pool:
        kinds = [(game, opponent) for game in GAMES for opponent in ("online", "computer")]
        tables = [Table(server, *kind, Random(rng.random())) for kind in kinds]
        tournament, at_the_desk = CrashedTournament(server, Random(rng.random())), Counter()
        for _ in range(kills):
            playing = []
            # The tournament needs no physics, and would be over before the first shot.
            for players in (tables, [tournament]):
                under_way = [Event() for _ in players]
                playing += map(pool.submit, (each.play for each in players), under_way)
                for event in under_way:
                    event.wait(60)
            time.sleep(rng.uniform(0, 0.15))
            server.kill()
            for future in playing:
                future.result()
            at_the_desk[tournament.audit_wreck()] += 1
            server.start()
            tournament.audit_restart()
            with closing(sqlite3.connect(server.data_dir / FILE_NAME)) as database:
                caught.update(table.audit(database) for table in tables)
            for index, table in enumerate(tables):
                if table.shown and table.shown["winner"]:
                    finished.append(table)
                    tables[index] = Table(server, table.game, table.opponent, table.rng)
    faults = [fault for table in finished + tables for fault in table.faults]
    acknowledged = sum(len(table.acknowledged) for table in finished + tables)
    print(f"{kills} kills, {acknowledged} acknowledged actions, {len(faults)} lost or doubled")
    print(f"The action of each table at each kill: {dict(caught)}", *faults, sep="\n")
    print(f"In tournaments: {dict(tournament.acknowledged)}, {len(tournament.faults)} faults")
    print(f"The act at each kill: {dict(at_the_desk)}", *tournament.faults, sep="\n")
    return 1 if faults or tournament.faults or not acknowledged else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=size(200, 1))
    sys.exit(main(parser.parse_args().kills))
