from dataclasses import replace

import pytest

from rumpus.store import codes
from rumpus.store.codes import CodeStore
from rumpus.store.errors import StoreError
from rumpus.store.listing import Seat
from rumpus.store.matches import EVERYONE, MatchStore, NewMatch
from tests.stored_matches import store_in

HEADER = {"format": 1, "game": "any", "seed": 2**53 - 1, "actions": []}
SEATS = {"A": Seat("Zoë'); DROP TABLE people;--", holder="phone"), "B": Seat("Computer", "regular")}
UNDER_WAY, WON = {"winner": None}, {"winner": "A"}
NEW = NewMatch("local", HEADER, SEATS, UNDER_WAY)


@pytest.fixture
def store(database):
    return MatchStore(database)


def test_a_match_comes_back_whole_from_another_connection(store, tmp_path):
    match_id = store.create(NEW)
    store.append(match_id, 1, {"type": "one"}, "request", UNDER_WAY)
    store.append(match_id, 2, {"type": "two"}, None, WON)
    with store_in(tmp_path) as reopened:
        stored = reopened.load(match_id)
    names = {side: seat.name for side, seat in SEATS.items()}
    assert stored.record == HEADER | {"names": names, "actions": [{"type": "one"}, {"type": "two"}]}
    assert (stored.listing.seats, stored.listing.snapshot) == (SEATS, WON)
    assert stored.request_ids == {"request"}


def test_an_action_number_is_taken_once_and_a_second_changes_nothing(store):
    match_id = store.create(NEW)
    store.append(match_id, 1, {"type": "first"}, None, UNDER_WAY)
    with pytest.raises(StoreError):
        store.append(match_id, 1, {"type": "second"}, None, WON)
    stored = store.load(match_id)
    assert (stored.record["actions"], stored.listing.snapshot) == ([{"type": "first"}], UNDER_WAY)


def test_only_matches_under_way_are_listed_and_the_latest_comes_first(store):
    _, won, older, newer = (store.create(NEW) for _ in range(4))
    for match_id, snapshot in ((won, WON), (older, UNDER_WAY), (newer, UNDER_WAY)):
        store.append(match_id, 1, {}, None, snapshot)
    for keeper in ("phone", EVERYONE, "other"):
        expected = [] if keeper == "other" else [newer, older]
        assert [each.id for each in store.listed(keeper, 10, only_unfinished=True)] == expected


def test_a_code_leads_to_its_match_for_a_day(store, database, monkeypatch):
    match_id, book = store.create(NEW), CodeStore(database)
    code = book.code_for(match_id)
    assert (book.code_for(match_id), book.match_with(code)) == (code, match_id)
    monkeypatch.setattr(codes, "LIFETIME_SECONDS", -1)
    assert book.match_with(code) is None


def test_with_no_hurry_a_code_outlasts_the_others_but_not_for_ever(store, database, monkeypatch):
    match_id, book = store.create(replace(NEW, has_no_hurry=True)), CodeStore(database)
    code = book.code_for(match_id)
    monkeypatch.setattr(codes, "LIFETIME_SECONDS", -1)
    book.code_for(store.create(NEW))  # Which sweeps old ones away.
    assert book.match_with(code) == match_id
    monkeypatch.setattr(codes, "NO_HURRY_LIFETIME_SECONDS", -1)
    assert book.match_with(code) is None
