from types import SimpleNamespace

import pytest

from rumpus.service.sessions import online as online_match
from rumpus.service.sessions.online import Attendance


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(online_match, "time", clock)
    return clock


def test_two_minutes_away_lose_the_game_whoever_is_to_act(clock):
    here = Attendance()
    here.note_present("AB")
    clock.now = 50
    here.note_present("A")
    clock.now = 150
    assert [here.seconds_to_claim("A", turn) for turn in ("A", "B", None)] == [20, 20, None]
    clock.now = 171
    assert here.seconds_to_claim("A", "A") == 0
    here.note_present("AB")
    assert here.seconds_to_claim("A", "A") is None


def test_the_first_one_back_after_an_outage_cannot_claim_at_once(clock):
    here = Attendance()
    clock.now = 5000
    here.note_present("A")
    assert here.seconds_to_claim("A", "B") == 120


def test_ten_minutes_over_one_action_lose_it_too(clock):
    here = Attendance()
    here.note_present("AB")
    clock.now = 100
    here.note_play()
    clock.now = 650
    assert (here.seconds_to_claim("A", "B"), here.seconds_to_claim("B", "B")) == (50, None)
