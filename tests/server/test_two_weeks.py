"""Two whole weeks through the routes, against a second calculation from the test's own notes.

The test learns who is called from the scorers' page, and decides who wins. Everything else that it
expects, it works out from those results and the rules in docs/camp.md.
"""

import html
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from fractions import Fraction
from random import Random

import httpx
import pytest

from tests.forms import form_in, refusal_in, words_in
from tests.running_server import RunningServer
from tests.running_tournament import rows_in
from tests.running_week import CABINS, NAMES, RunningWeek, campers, week_form

POINTS = {"first": 12, "second": 7, "third": 3, "win": 2, "taking_part": 1}
_PLACES = {1: "first", 2: "second", 3: "third"}
_WORDS = {"win": "Win", "taking_part": "Taking part"} | {
    x: f"{x.title()} place" for x in _PLACES.values()
}
_TAP = re.compile(
    r'action="(/events/\w+)/changes" data-quick>\s*'
    r'(<input[^>]*name="first".*?)<button[^>]*>\s*<bdi>(.*?)<',
    re.DOTALL,
)


@dataclass
class Notes:
    """What the test has done to one tournament or ladder."""

    title: str
    results: list = field(default_factory=list)
    """Winner and loser, in the order of the taps."""
    members: dict = field(default_factory=dict)

    def people_in(self, name):
        return self.members.get(name, [name])


class Camp:
    def __init__(self, server, people, rng, **fields):
        self.week, self.people, self.rng = RunningWeek(server, people, **fields), dict(people), rng
        self.host, self.gone, self.just_played = self.week.host, set(), []
        # One connection, since there are thousands of taps.
        self.phone = httpx.Client(
            base_url=server.url, headers=self.week.scorer().headers, trust_env=False
        )
        self.notes = {self.week.ladder.path: Notes("Carpetball ladder")}
        self.on_the_ladder = self.notes[self.week.ladder.path].results

    def start(self, plan, **fields):
        started = self.week.start(plan, **fields)
        for each in started:
            self.notes[each.path] = Notes(each.stored.name)
            self.note_teams(each)
        return started

    def note_teams(self, event):
        rows = (row for row in event.rows_of("standings") if len(row) == 7)
        self.notes[event.path].members = {row[1]: row[6].split(" & ") for row in rows}

    def called(self):
        """For each table: its tournament, and each side's name and form."""
        sides = defaultdict(list)
        cards = self.phone.get(self.week.path).text.split('class="card table"')[1:]
        for table, card in enumerate(cards, start=1):
            for path, inputs, name in _TAP.findall(card)[:2]:
                form = dict(re.findall(r'name="(\w+)" value="(.*?)"', inputs))
                sides[table, path].append((html.unescape(name), form))
        playing = [
            person
            for (_, path), pair in sides.items()
            for name, _ in pair
            for person in self.notes[path].people_in(name)
        ]
        assert len(playing) == len(set(playing))
        return sides

    def play(self, rounds=10_000):
        """A game at each table in turn. Returns the tournaments that had a table."""
        seen = set()
        while rounds and (called := self.called()):
            for (_, path), pair in called.items():
                (winner, form), (loser, _) = self.rng.sample(pair, 2)
                assert (
                    self.phone.post(f"{path}/changes", data=form | {"seal": "sure"}).status_code
                    == 303
                )
                self.notes[path].results.append((winner, loser))
                seen.add(path)
            rounds -= 1
        return seen

    def play_on_the_ladder(self, games, *pair):
        ids, here = self.week.ids, sorted(self.people.keys() - self.gone)
        for _ in range(games):
            # A few children play far more than the rest, and so meet again and again.
            winner, loser = pair or self.rng.sample(self.rng.choice([here, here[:12]]), 2)
            form = {"type": "challenge", "winner": ids[winner], "loser": ids[loser]}
            assert self.phone.post(f"{self.week.ladder.path}/changes", data=form).status_code == 303
            self.on_the_ladder.append((winner, loser))

    def turn_round(self, event, index):
        """Corrects a result that nothing rests on."""
        results = self.notes[event.path].results
        bout, (winner, loser) = event.stored.tournament.results()[index], results[index]
        page = f"{event.path}/games/{bout.number}"
        form_in(self.host, page, f"{loser} beat {winner}").go()
        results[index] = loser, winner

    def admit(self, name, cabin, division):
        self.people[name] = cabin, division
        return self.host.go(
            f"{self.week.path}/latecomers", name=name, cabin=cabin, division=division
        )

    def send_home(self, *names):
        assert self.week.move(names, "gone").status_code == 303
        self.gone.update(names)

    def ladder(self):
        wins_over, points, reached = Counter(), Counter(), {}
        for number, (winner, loser) in enumerate(self.on_the_ladder):
            worth = max(3 - wins_over[winner, loser], 0)
            wins_over[winner, loser] += 1
            points[winner] += worth
            reached |= {winner: number} if worth else {}
            reached.setdefault(loser, number)
        beaten = Counter(winner for winner, _ in wins_over)
        wins, losses = (Counter(each) for each in zip(*self.on_the_ladder, strict=True))
        order = sorted(reached, key=lambda x: (-points[x], -beaten[x], losses[x], reached[x]))
        return [(x, wins[x], losses[x], points[x], beaten[x]) for x in order]

    def deeds(self):
        """Checks each tournament's two files, and yields who did what in it how often."""
        for path, notes in self.notes.items():
            standings, results = (
                rows_in(self.host.get(f"{path}/{x}.csv")) for x in ("standings", "results")
            )
            assert (standings[0][5], results[0][7]) == ("Cabin", "Finished at")
            played = [row for row in results[1:] if not row[6]]
            assert [(row[2], row[3]) for row in played] == notes.results
            times = [datetime.fromisoformat(row[7]) for row in played]
            assert times == sorted(times)
            walkovers = [(row[2], row[3]) for row in results[1:] if row[6]]
            assert all(self.gone.issuperset(notes.people_in(loser)) for _, loser in walkovers)
            wins, losses = map(Counter, zip(*notes.results, *walkovers, strict=True))
            for _, name, won, lost, _, cabin, *_ in standings[1:]:
                cabins = {self.people[each][0] for each in notes.people_in(name)}
                expected = wins[name], losses[name], min(cabins) if len(cabins) == 1 else ""
                assert (int(won), int(lost), cabin) == expected
            if path == self.week.ladder.path:
                ladder = self.ladder()
                assert [(row[0], row[1], row[6]) for row in standings[1:]] == [
                    (str(place), row[0], str(row[3])) for place, row in enumerate(ladder, start=1)
                ]
                podium, wins = [row[0] for row in ladder[:3]], {row[0]: row[4] for row in ladder}
            else:
                podium = podium_of(notes.results, walkovers)
            assert [row[1] for row in standings[1:] if int(row[0]) <= 3] == podium
            assert f"{podium[0]} is the champion" in words_in(self.host.get(path))
            for name in {each for pair in notes.results for each in pair}:
                for person in notes.people_in(name):
                    yield person, notes.title, "taking_part", 1
                    yield person, notes.title, "win", wins[name]
                    if name in podium:
                        yield person, notes.title, _PLACES[podium.index(name) + 1], 1

    def check_everything(self):
        deeds = [each for each in self.deeds() if each[3]]
        assert sorted(self.week.rows_of("cup-points")) == sorted(
            [self.people[name][0], name, title, _WORDS[deed], str(times), str(times * POINTS[deed])]
            for name, title, deed, times in deeds
        )
        sizes, earned = Counter(cabin for cabin, _ in self.people.values()), defaultdict(Counter)
        for name, _, deed, times in deeds:
            kind = "places" if deed in _PLACES.values() else deed
            earned[self.people[name][0]][kind] += times * POINTS[deed]
        scores = {x: Fraction(earned[x].total(), sizes[x]) for x in sizes}
        assert [[row[1], *map(float, (row[0], *row[2:]))] for row in self.week.rows_of("cup")] == [
            [
                x,
                1 + sum(other > scores[x] for other in scores.values()),
                sizes[x],
                *(earned[x][kind] for kind in ("places", "win", "taking_part")),
                earned[x].total(),
                round(float(scores[x]), 2),
            ]
            for x in sorted(scores, key=lambda x: (-scores[x], x))
        ]
        assert f"{max(scores, key=scores.get)} won the cabin cup" in words_in(
            self.host.get(self.week.path)
        )
        printed = self.host.get(f"{self.week.path}/certificates").text
        on_paper = re.findall(r'data-place="(\d)".*?class="to".*?<bdi>(.*?)<', printed, re.DOTALL)
        best = dict.fromkeys((each[0] for each in deeds), 0)
        for place in (3, 2, 1):
            best |= {name: place for name, _, deed, _ in deeds if deed == _PLACES[place]}
        assert {html.unescape(name): int(place) for place, name in on_paper[1:]} == best

    def tally(self):
        """Each child's games won and lost, by themselves or in a team."""
        return Counter(
            (person, side)
            for notes in self.notes.values()
            for pair in notes.results
            for side, name in enumerate(pair)
            for person in notes.people_in(name)
        )


def podium_of(results, walkovers):
    """With a game for third. Of the last two games, the final is between winners."""

    def came_from_a_win(name):
        return name == [each for each in results[:-2] if name in each][-1][0]

    assert not {name for pair in results[-2:] for name in pair} & {x for _, x in walkovers}
    third, final = sorted(results[-2:], key=lambda pair: came_from_a_win(pair[0]))
    return [*final, third[0]]


def uneven(names):
    """Sixteen cabins of 5 to 20, and three divisions."""
    sizes = [*range(5, 21)]
    homes = [cabin for cabin, size in zip(CABINS.split(), sizes, strict=True) for _ in range(size)]
    divisions = [division for _, division in campers(names, 1, 3).values()]
    return dict(zip(names, zip(homes, divisions, strict=True), strict=True))


def first_week(server):
    camp = Camp(server, uneven(NAMES[:200]), Random(1), tables=6)
    week, host = camp.week, camp.host
    host.go(f"{week.path}/settings", **POINTS)
    camp.play_on_the_ladder(400)
    camp.play_on_the_ladder(60, NAMES[150], NAMES[151])

    divisions = camp.start("groups 1", name="Monday", third_place="yes", group_size=4, through=1)
    assert camp.play(rounds=2) == {each.path for each in divisions}
    page = camp.admit("Zed Late", "Alder", "Juniors")
    form_in(host, page, "Enter them in Monday: Juniors").go()
    camp.turn_round(divisions[1], 0)
    camp.send_home(camp.notes[divisions[2].path].results[0][1], NAMES[77])
    camp.play()
    assert any("Zed Late" in pair for pair in camp.notes[divisions[0].path].results)

    # The same child, entered again under another name, plays a few games before anybody notices.
    camp.admit("Benny Okafor", "Alder", "Middles")
    camp.play_on_the_ladder(2, "Benny Okafor", NAMES[199])
    host.go(f"/people/{week.ids['Ben Okafor']}/merge", other=week.ids["Benny Okafor"])
    camp.on_the_ladder[-2:] = [("Ben Okafor", NAMES[199])] * 2
    del camp.people["Benny Okafor"]

    # The doubles and a tournament for forty of the same children share the tables.
    (doubles,) = camp.start("single 1", name="Doubles", who="together", teams="cabin-mates")
    picked = {f"person {week.ids[each]}": "on" for each in NAMES[100:140] if each not in camp.gone}
    (singles,) = camp.start("single 1", name="Sign-ups", who="picked", seeding="rating", **picked)
    assert camp.play() == {doubles.path, singles.path}
    camp.play_on_the_ladder(1000 - len(camp.on_the_ladder))
    camp.turn_round(week.ladder, 3)
    assert camp.ladder()[0][0] != NAMES[150]
    return camp


@pytest.fixture
def server(tmp_path):
    with RunningServer(tmp_path / "data") as running:
        yield running


def test_two_weeks_agree_with_a_second_calculation(server):
    first = first_week(server)
    returning = {
        x: ("Pine" if n % 2 else its[0], its[1]) for n, (x, its) in enumerate(first.people.items())
    }
    people = dict([*returning.items()][:40]) | campers(NAMES[200:360], 16, 3)
    form, _ = week_form(server, people, tables=None)
    assert refusal_in(form.send()) == (400, "server.who-is-back")

    second = Camp(server, people, Random(2), tables=None)
    assert (second.week.stored.name, len(second.week.stored.week.tables)) == ("Week 2", 6)
    assert len(second.week.ids.items() & first.week.ids.items()) == 40
    first.check_everything()
    assert refusal_in(first.week.beat(*NAMES[:2])) == (403, "service.week-closed")

    second.start("single 1", name="Monday")
    second.play_on_the_ladder(100)
    second.play()
    second.host.go(f"{second.week.path}/close")
    second.check_everything()

    rated = re.findall(
        r"<bdi>(.*?)</bdi></a>.*\s*<td>.*won (\d+), lost (\d+)", second.host.get("/people").text
    )
    tally = first.tally() + second.tally()
    assert {html.unescape(name): (int(won), int(lost)) for name, won, lost in rated} == {
        name: (tally[name, 0], tally[name, 1]) for name, _ in tally
    }

    cup = first.week.rows_of("cup")
    first.host.go(f"{first.week.path}/erase")
    assert first.week.rows_of("cup") == cup
    stored = b"".join(file.read_bytes() for file in server.data_dir.glob("rumpus.sqlite3*"))
    assert {name for name in first.people if name.encode() in stored} == set(NAMES[:40])
    second.check_everything()
