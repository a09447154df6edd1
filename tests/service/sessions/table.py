"""Plays a session as its shell would, but with no server, database or clock."""

import json
from itertools import count

import rumpus
from rumpus.games import open_record
from rumpus.service.sessions.commands import command_in
from rumpus.service.sessions.messages import Act
from rumpus.service.sessions.session import Append, Attendance, Request, Rewind


def table(kind, game="carpetball", *overrides, fields=None, **settings):
    """With a new match, in which Red starts."""
    match = rumpus.new(game, **{"first": "A", "names": {"A": "Red", "B": "Blue"}, **(fields or {})})
    for override in overrides:
        match.declare("override", **override)
    return Table(kind(match=match, **settings))


class Table:
    def __init__(self, session):
        self.session, self.attendance, self.now = session, Attendance(), 0
        self.record, self._counter = session.match.record, count()

    @property
    def view(self):
        """What a screen that joined now would draw."""
        snapshot = json.loads(self.session.snapshot().as_text)
        return snapshot.get("view", snapshot)

    @property
    def stored(self):
        """The match that the writes so far add up to."""
        return open_record(self.record)

    @property
    def plays(self):
        return [each["type"] for each in self.record["actions"] if each["type"] != "override"]

    def attend(self, *screens):
        """Takes the sides that each screen plays, and returns the news of who is there."""
        self.attendance = self.attendance.of([frozenset(each) for each in screens], self.now)
        return self.carry_out(self.session.attended(self.attendance, self.now))

    def act(self, kind, sides="AB", device="phone", behind=0, request=None, **values):
        """Returns what its screen is told. That screen has missed `behind` changes."""
        number, seed = self.session.number - behind, next(self._counter)
        act = Act(number=number, request=request or str(seed), type=kind, values=values)
        command = command_in(act, self.session.COMMANDS)
        world = frozenset(sides), device, self.attendance, self.now, seed
        before = self.session.match.record
        decision = self.session.decide(Request(command, act.request, number, *world))
        assert self.session.match.record == before
        return self.carry_out(decision)

    def carry_out(self, decision):
        self.session, match = decision.session, decision.session.match
        if isinstance(decision.effect, Append):
            self.record["actions"].append(match.steps[-1].action.as_json())
        elif isinstance(decision.effect, Rewind):
            self.record = match.header | {"actions": self.record["actions"][: len(match.steps)]}
        return decision.news or decision.reply
