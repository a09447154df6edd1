"""A tournament on a running server, worked through its forms."""

import csv
import io
from functools import lru_cache
from itertools import product

from rumpus.store.database import Database
from rumpus.store.tournaments import TournamentStore
from rumpus.store.weeks import WeekStore
from tests.forms import form_in

_FIRST_NAMES = ["Ava", "Ben", "Chloé", "Dev", "Elif", "Finn", "Gus", "Hana"]
_SURNAMES = ["Okafor", "Lindqvist", "Tran", "O'Brien", "Martínez"]
FORTY = [f"{first} {last}" for last, first in product(_SURNAMES, _FIRST_NAMES)]


class TournamentAt:
    """One that has been started."""

    def __init__(self, server, path):
        self.server, self.host, self.path = server, server.host(), path

    @property
    def stored(self):
        return stored_tournament(self.server, self.path)

    def at(self, table):
        return self.stored.tournament.bout_at(table)

    def id_of(self, name):
        return next(each for each, its_name in self.stored.names.items() if its_name == name)

    def scorer(self):
        device = self.server.stranger()
        assert device.get(f"{self.path}/score/{self.stored.scorer_token}").status_code == 303
        return device

    def change(self, kind, by=None, **fields):
        return (by or self.host).post(f"{self.path}/changes", type=kind, **fields)

    def report(self, bout, side=0, by=None, at_once=False):
        seen = {"first": bout.wins[0], "second": bout.wins[1]}
        seen |= {} if at_once else {"seal": "It is another game"}
        return self.change("report", by, bout=bout.number, winner=bout.players[side], **seen)

    def open_game(self, table=1, by=None, kind="scored", first="B"):
        """Returns the path of the match for the bout at a table."""
        form = {"bout": self.at(table).number, "kind": kind, "first": first}
        return (by or self.host).go(f"{self.path}/matches", **form)

    def rows_of(self, file):
        return rows_in(self.host.get(f"{self.path}/{file}.csv"))[1:]

    def play(self, bouts):
        for _ in range(bouts):
            tournament = self.stored.tournament
            oldest = min(map(tournament.bout_at, tournament.calls), key=lambda each: each.number)
            assert self.report(oldest, oldest.number % 3 % 2).status_code == 303


class RunningTournament(TournamentAt):
    def __init__(self, server, names, plan="single 1", game="carpetball", **settings):
        form, host = {"roster": "\n".join(names), **settings}, server.host()
        self.form = form_in(
            host, host.post(f"/games/{game}/tournament", **form), "Start the tournament"
        )
        self.form.fields |= {**form, "plan": plan}
        super().__init__(server, self.form.go())


def rows_in(response):
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"))))


def stored_tournament(server, path):
    return stores_in(server.data_dir)[0].find(path.rpartition("/")[2])


@lru_cache(maxsize=1)
def stores_in(folder):
    """Kept open, since checking a database takes longer than most tests."""
    database = Database(folder)
    return (store := TournamentStore(database)), WeekStore(database, store)
