"""A server whose database holds seasons of tournaments, and one that is under way."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random

from serving import Device, RunningServer

from rumpus.core.house import house_of
from rumpus.games import GAMES
from rumpus.store.campers import CamperStore
from rumpus.store.database import Database
from rumpus.store.tournaments import TournamentStore
from rumpus.tournaments.campers import Camper
from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.results import reported
from rumpus.tournaments.scheduling import begun
from rumpus.tournaments.tournament import MAX_LENGTH, MAX_TABLES, Tournament

CAMPERS, PAST_ENTRANTS = 600, 24
GAME = "carpetball"


@dataclass(frozen=True)
class Camp:
    server: RunningServer
    host: Device
    path: str
    played: int
    scorer_token: str

    def scorer(self) -> Device:
        device = self.server.stranger()
        device.get(f"{self.path}/score/{self.scorer_token}")
        return device


def played(tournament: Tournament, results: int, rng: Random) -> Tournament:
    for _ in range(results):
        if not tournament.calls:
            break
        bout = min(map(tournament.bout_at, tournament.calls), key=lambda each: each.number)
        tournament = reported(tournament, bout.number, bout.wins, rng.choice(bout.players))
    return tournament


@contextmanager
def planted_camp(past: int, format: str, entrants: int, share_played: float) -> Iterator[Camp]:
    rng, house = Random(2026), dict(house_of(GAMES[GAME], {}).fields)
    with tempfile.TemporaryDirectory() as folder:
        (data := Path(folder, "data")).mkdir()
        with closing(Database(data)) as database, database.writing():
            names = [f"Camper {number} of Cabin {number % 40}" for number in range(CAMPERS)]
            people = CamperStore(database).enrol(Camper(None, each, each, "") for each in names)
            events = TournamentStore(database)
            for number, kind in zip(range(past), cycle(FORMATS), strict=False):
                size = PAST_ENTRANTS // 2 if kind == "round-robin" else PAST_ENTRANTS
                blank = Tournament(kind, tuple(rng.sample(people, size)), 4, length=60)
                over = played(begun(blank), 1000, rng)
                events.create(f"{number:016x}", f"Day {number}", GAME, house, over)
            seeds = tuple(people[:entrants])
            today = begun(
                Tournament(format, seeds, MAX_TABLES, length=MAX_LENGTH, minutes_a_game=3)
            )
            results = int(share_played * FORMATS[format].bouts_left(today))
            events.create("today", "Today", GAME, house, played(today, results, rng))
            token = events.find("today").scorer_token
        with RunningServer(data) as server:
            yield Camp(server, server.host(), "/events/today", results, token)
