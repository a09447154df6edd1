"""A week of camp on a running server, worked through its forms."""

import json
from itertools import product

from tests.forms import form_in
from tests.running_tournament import TournamentAt, rows_in, stores_in

CABINS = "Alder Birch Cedar Dogwood Elm Fir Gum Hazel Ivy Juniper Koa Larch Maple Nettle Oak Pine"
DIVISIONS = "Juniors", "Middles", "Seniors"
_FIRST = "Ava Ben Chloé Dev Elif Finn Gus Hana Ines Jo Kofi Lena Mateo Nia Omar Pia Raj Sam Tao Uma"
_LAST = (
    "Okafor Lindqvist Tran O'Brien Martínez Abbot Bello Chen Dubois Eze "
    "Fischer Gomez Haddad Ito Jones Kaur Lopez Moreau Novak Olsen"
)
NAMES = [f"{first} {last}" for last, first in product(_LAST.split(), _FIRST.split())]


def campers(names, cabins=4, divisions=2):
    """Each name's cabin and division."""
    homes = CABINS.split()
    return {x: (homes[n % cabins], DIVISIONS[n // cabins % divisions]) for n, x in enumerate(names)}


def roster_of(people):
    return "\n".join(
        ["Name\tCabin\tAge group", *("\t".join((x, *its)) for x, its in people.items())]
    )


def week_form(server, people, taps=(), tables=2, **fields):
    """The form with its preview, and the page that has it."""
    host, typed = server.host(), {"roster": roster_of(people), "taps": json.dumps(taps)}
    typed |= ({"tables.carpetball": tables} if tables else {}) | fields
    page = form_in(host, "/weeks/new", "Check the names").send(**typed)
    form = form_in(host, page, "Start the week")
    form.fields |= typed
    return form, page


class RunningWeek:
    def __init__(self, server, people, taps=(("back", "all", 0),), **fields):
        self.server, self.host = server, server.host()
        self.form, _ = week_form(server, people, taps, **fields)
        self.path = self.form.go()
        self.ladder = self.tournaments("ladder")[0]

    @property
    def stored(self):
        return stores_in(self.server.data_dir)[1].find(self.path.rpartition("/")[2])

    @property
    def ids(self):
        return {name: person for person, name in self.stored.names.items()}

    def tournaments(self, *formats):
        found = (x for x in self.stored.tournaments if x.format in formats or not formats)
        return [TournamentAt(self.server, f"/events/{each.id}") for each in found]

    def tournament_form(self, plan="single 1", game="carpetball", **fields):
        path = f"{self.path}/games/{game}/tournament"
        blank = form_in(self.host, path, "Check again")
        page = blank.send(**fields, plan=plan)
        form = form_in(self.host, page, "Check again")
        form.fields |= {"start": "yes"}
        return form, page

    def start(self, plan="single 1", **fields):
        """Returns the tournaments that it starts."""
        before = len(self.stored.tournaments)
        self.tournament_form(plan, **fields)[0].go()
        return self.tournaments()[before:]

    def scorer(self):
        device = self.server.stranger()
        assert device.get(f"{self.path}/score/{self.stored.scorer_token}").status_code == 303
        return device

    def at_tables(self):
        """Each busy table's tournament, as stored, and its bout."""
        return {
            table: (each, each.tournament.bout_at(table))
            for each in self.stored.tournaments
            for table in each.tournament.calls
        }

    def report(self, table, side=0):
        stored, bout = self.at_tables()[table]
        assert (
            TournamentAt(self.server, f"/events/{stored.id}").report(bout, side).status_code == 303
        )

    def play_out(self):
        while busy := self.at_tables():
            self.report(min(busy))

    def beat(self, winner, loser, by=None, **fields):
        ids = self.ids
        return self.ladder.change("challenge", by, winner=ids[winner], loser=ids[loser], **fields)

    def move(self, names, act, to=""):
        ids = self.ids
        ticked = {f"person {ids[each]}": "on" for each in names}
        return self.host.post(f"{self.path}/people", act=act, to=to, **ticked)

    def rows_of(self, file):
        return rows_in(self.host.get(f"{self.path}/{file}.csv"))[1:]
