"""A server whose database holds seasons of tournaments or weeks, and one that is under way."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path
from random import Random

from serving import Device, RunningServer
from trial import size

from rumpus.core.house import house_of
from rumpus.games import GAMES
from rumpus.service.services import Services
from rumpus.service.tournaments.entries import NewTournament
from rumpus.service.weeks.arrivals import arrivals_of
from rumpus.service.weeks.service import Field
from rumpus.store.campers import CamperStore
from rumpus.store.database import Database
from rumpus.store.tournaments import TournamentStore
from rumpus.tournaments.campers import Camper, RosterEntry
from rumpus.tournaments.formats import SCHEDULED
from rumpus.tournaments.results import challenged, reported
from rumpus.tournaments.scheduling import begun, called, without
from rumpus.tournaments.tournament import MAX_LENGTH, MAX_TABLES, Tournament
from rumpus.tournaments.week import Week

CAMPERS, PAST_ENTRANTS = 600, 24
GAME = "carpetball"


@dataclass(frozen=True)
class Camp:
    server: RunningServer
    host: Device
    path: str
    played: int
    scorer_token: str
    ladder: str = ""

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


def plant_week(services: Services, number: int, is_over: bool, rng: Random) -> str:
    """200 children on six tables: a ladder of 1,000 games, and groups in three divisions."""
    key, house, store = f"{number:016x}", house_of(GAMES[GAME], {}), services.tournaments.store
    entries = [RosterEntry(f"Camper {n} of {number}", f"Cabin {n % 16}") for n in range(200)]
    divisions = [f"Division {n % 3}" for n in range(200)]
    arrivals = arrivals_of(entries, divisions, [], {})
    services.weeks.start(key, f"Week {number}", Week((GAME,) * 6), arrivals, [house])
    stored = services.weeks.store.find(key)
    people, ladder = list(stored.week.roster), stored.tournaments[0].tournament
    for _ in range(size(1000, 5)):
        ladder, bout = challenged(ladder, tuple(rng.sample(people, 2)))
        ladder = reported(ladder, bout.number, bout.wins, bout.players[0])
    store.revise(stored.tournaments[0].id, lambda _: ladder)
    blank = Tournament("groups", (), 6, minutes_a_game=3)
    news = (NewTournament(f"{key}{n}", f"Division {n}", house, blank) for n in range(3))
    fields = [Field(new, people[n::3]) for n, new in enumerate(news)]
    services.weeks.start_tournaments(key, fields, {})
    for each in fields:
        alone = called(replace(store.find(each.new.id).tournament, is_shared=False))
        after = played(alone, size(1000 if is_over else 60, 1), rng)
        after = replace(without(after, after.calls.values()), is_shared=True, lineup=())
        store.revise(each.new.id, lambda _, after=after: after, fills_tables=False)
    services.weeks.set_closed(key, is_over)
    return key


@contextmanager
def planted_weeks(past: int) -> Iterator[Camp]:
    rng = Random(2026)
    with tempfile.TemporaryDirectory() as folder:
        (data := Path(folder, "data")).mkdir()
        with closing(Database(data)) as database, database.writing():
            services = Services(database)
            keys = [plant_week(services, n, n < past, rng) for n in range(past + 1)]
            week = services.weeks.store.find(keys[-1])
        with RunningServer(data) as server:
            ladder = f"/events/{week.tournaments[0].id}"
            yield Camp(server, server.host(), f"/weeks/{week.id}", 0, week.scorer_token, ladder)


@contextmanager
def planted_camp(past: int, format: str, entrants: int, share_played: float) -> Iterator[Camp]:
    rng, house = Random(2026), dict(house_of(GAMES[GAME], {}).fields)
    with tempfile.TemporaryDirectory() as folder:
        (data := Path(folder, "data")).mkdir()
        with closing(Database(data)) as database, database.writing():
            names = [f"Camper {number} of Cabin {number % 40}" for number in range(CAMPERS)]
            people = CamperStore(database).enrol(Camper(None, each, each, "") for each in names)
            events = TournamentStore(database)
            for number, kind in zip(range(past), cycle(SCHEDULED), strict=False):
                field = PAST_ENTRANTS // 2 if kind == "round-robin" else PAST_ENTRANTS
                blank = Tournament(kind, tuple(rng.sample(people, field)), 4, length=60)
                over = played(begun(blank), 1000, rng)
                events.create(f"{number:016x}", f"Day {number}", GAME, house, over)
            seeds = tuple(people[:entrants])
            today = begun(
                Tournament(format, seeds, MAX_TABLES, length=MAX_LENGTH, minutes_a_game=3)
            )
            results = int(share_played * SCHEDULED[format].bouts_left(today))
            events.create("today", "Today", GAME, house, played(today, results, rng))
            token = events.find("today").scorer_token
        with RunningServer(data) as server:
            yield Camp(server, server.host(), "/events/today", results, token)
