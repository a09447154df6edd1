"""A week's ladder beside two tournaments that share its tables, against the test's own ledger."""

from collections import Counter
from itertools import count

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.running_server import RunningServer
from tests.running_week import RunningWeek, campers
from tests.tournaments.test_state_machine import DAYS, NAMES, a_side, any_one, picked

_families = count()


class Week(RuleBasedStateMachine):
    def __init__(self, server, seen):
        super().__init__()
        self.server, self.seen, self.family = server, seen, "Mac" + "x" * next(_families)
        self.ledger, self.gone, self.is_closed = [], set(), False
        self.names = [f"{each} {self.family}" for each in NAMES[:6]]

    @initialize(tables=st.integers(1, 3), plan=st.sampled_from(["groups 1", "winner-stays 1"]))
    def start(self, tables, plan):
        self.week = RunningWeek(self.server, campers(self.names, 2, 1), tables=tables)
        self.week.start(plan)
        self.week.start("round-robin 1", teams="random")
        self.play_on_the_ladder([(0, 1), (1, 2)])
        self.report(0, 0)

    def took(self, kind, answer, is_allowed=True):
        assert answer.status_code == (403 if self.is_closed else 303 if is_allowed else 400)
        self.seen[kind if answer.status_code == 303 else "refusal"] += 1
        return answer.status_code == 303

    @rule(pairs=st.lists(st.tuples(any_one, any_one), min_size=1, max_size=4))
    def play_on_the_ladder(self, pairs):
        for indexes in pairs:
            pair = tuple(picked(self.names, each) for each in indexes)
            if self.took("challenge", self.week.beat(*pair), len({*pair} - self.gone) == 2):
                self.ledger.append(pair)

    @precondition(lambda self: self.ledger)
    @rule(index=any_one, is_struck=st.booleans())
    def correct(self, index, is_struck):
        index %= len(self.ledger)
        bout = self.week.ladder.stored.tournament.results()[index]
        first, second = (0, 0) if is_struck else bout.wins[::-1]
        answer = self.week.ladder.change("correct", bout=bout.number, first=first, second=second)
        if self.took("correct", answer):
            self.ledger[index : index + 1] = [] if is_struck else [self.ledger[index][::-1]]

    @rule(table=any_one, side=a_side)
    def report(self, table, side):
        if busy := self.week.at_tables():
            self.week.report(picked(sorted(busy), table), side)
            self.seen["report"] += 1

    @rule(person=any_one)
    def go_home_or_come_back(self, person):
        name = picked(self.names, person)
        if self.took("presence", self.week.move([name], "back" if name in self.gone else "gone")):
            self.gone ^= {name}

    @precondition(lambda self: len(self.names) < len(NAMES))
    @rule()
    def admit_a_latecomer(self):
        name, week = f"{NAMES[len(self.names)]} {self.family}", self.week
        if self.took(
            "latecomer", week.host.post(f"{week.path}/latecomers", name=name, cabin="Oak")
        ):
            self.names.append(name)
            for each in week.tournaments()[1:]:
                assert week.host.post(f"{each.path}/latecomers", name=name).status_code in (
                    303,
                    400,
                )

    @rule(is_open=st.booleans())
    def open_or_close_a_table(self, is_open):
        form = {"table": 1, "game": "carpetball", "is_open": is_open}
        self.took("table", self.week.host.post(f"{self.week.path}/tables", **form))

    @precondition(lambda self: self.is_closed or len(self.ledger) > 2)
    @rule()
    def close_or_reopen(self):
        self.week.host.go(f"{self.week.path}/{'reopen' if self.is_closed else 'close'}")
        self.is_closed = not self.is_closed
        self.seen["close"] += 1

    @invariant()
    def everything_agrees(self):
        assert [tuple(row[2:4]) for row in self.week.ladder.rows_of("results")] == self.ledger
        points = Counter(dict.fromkeys((name for pair in self.ledger for name in pair), 0))
        for (winner, _), wins in Counter(self.ledger).items():
            points[winner] += sum((3, 2, 1)[:wins])
        rows = self.week.ladder.rows_of("standings")
        assert {row[1]: int(row[6]) for row in rows} == points
        assert [int(row[6]) for row in rows] == sorted(points.values(), reverse=True)

        stored = self.week.stored
        assert stored.tournaments[0].is_over == bool(self.is_closed and self.ledger)
        calls = [(table, x.tournament) for x in stored.tournaments for table in x.tournament.calls]
        playing = [each for table, x in calls for each in x.people_in(x.bout_at(table).players)]
        assert len(playing) == len(set(playing))
        usable = [] if self.is_closed else stored.week.tables_for("carpetball")
        assert Counter(table for table, _ in calls) <= Counter(usable)
        assert calls or not usable or all(each.is_over for each in stored.tournaments[1:])
        assert self.week.host.get(self.week.path).status_code == 200


@pytest.fixture
def server(tmp_path):
    with RunningServer(tmp_path / "data") as running:
        yield running


def test_the_ladder_and_the_tables_agree_after_every_step(server):
    seen = Counter()
    run_state_machine_as_test(lambda: Week(server, seen), settings=settings(DAYS, max_examples=5))
    everything = "challenge", "correct", "report", "presence", "latecomer", "close", "refusal"
    assert [each for each in everything if not seen[each]] == []
