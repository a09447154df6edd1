import asyncio
from contextlib import closing

import pytest

from rumpus.games import GAMES
from rumpus.service.host import Host
from rumpus.service.messages import Act
from rumpus.store.database import StoreError
from rumpus.store.matches import MatchStore, Seat

FRIENDS = {"A": Seat("Red"), "B": Seat("Blue")}
AGAINST_COMPUTER = {"A": Seat("Red"), "B": Seat("Computer", "regular")}


@pytest.fixture
def store(tmp_path):
    with closing(MatchStore(tmp_path)) as opened:
        yield opened


def throw(number, request):
    return Act(number=number, request=request, type="throw", values={"speed": 0.5})


def updates_from(store, acts, seats=FRIENDS, first="A", match_id=None):
    """Each update's type, its state's number, and how many actions were on disk at the time."""
    host, seen = Host(store), []
    match_id = match_id or host.start(GAMES["carpetball"], seats, {"first": first, "seed": 1})

    def screen(update):
        if update.type != "warming":
            number = update.view.number if hasattr(update, "view") else update.text
            seen.append((update.type, number, len(store.load(match_id).record["actions"])))

    async def play():
        async with host.showing(match_id, screen) as live:
            for act in acts:
                await live.act(act, screen)
            await live.settled()

    asyncio.run(play())
    return seen


def test_an_action_is_on_the_disk_before_any_screen_hears_of_it(store):
    assert updates_from(store, [throw(0, "a")]) == [("present", 0, 0), ("played", 1, 1)]


def test_a_repeated_or_stale_request_is_answered_with_the_present_state(store):
    acts = [throw(0, "a"), throw(1, "a"), throw(0, "b")]
    assert updates_from(store, acts)[2:] == [("present", 1, 1), ("present", 1, 1)]


def test_an_action_that_cannot_be_saved_is_not_played(store, monkeypatch):
    append = store.append

    def fail_once(*_):
        monkeypatch.setattr(store, "append", append)
        raise StoreError("The disk is full.")

    monkeypatch.setattr(store, "append", fail_once)
    updates = updates_from(store, [throw(0, "a"), throw(0, "a")])
    assert updates[1:] == [("refused", "The disk is full.", 0), ("played", 1, 1)]


def test_the_computer_answers_a_persons_throw(store):
    updates = updates_from(store, [throw(0, "a")], AGAINST_COMPUTER)
    assert updates[1:] == [("played", 1, 1), ("played", 2, 2)]


def test_nobody_can_throw_for_the_computer(store):
    updates = updates_from(store, [throw(0, "a")], AGAINST_COMPUTER, first="B")
    assert updates[1:] == [("refused", "It is the computer's turn.", 0), ("played", 1, 1)]


def test_the_computers_turn_is_taken_up_by_a_later_server(store):
    match_id = Host(store).start(GAMES["carpetball"], AGAINST_COMPUTER, {"first": "B"})
    assert updates_from(store, [], match_id=match_id) == [("present", 0, 0), ("played", 1, 1)]


@pytest.mark.parametrize(("seats", "limit"), [(FRIENDS, None), (AGAINST_COMPUTER, 3)])
def test_only_games_with_the_computer_have_a_parking_limit(store, seats, limit):
    match_id = Host(store).start(GAMES["move-or-shoot"], seats, {})
    assert store.find(match_id).header["rules"].get("parking_limit") == limit


def test_a_rematch_keeps_the_players_and_rules_and_swaps_the_starter(store):
    host = Host(store)
    fields = {"first": "A", "toss": {"method": "coin"}, "rules": {"balls": 3}}
    first = store.find(host.start(GAMES["carpetball"], AGAINST_COMPUTER, fields))
    second = store.find(host.rematch(first.id))
    assert (second.seats, second.header["rules"]) == (AGAINST_COMPUTER, {"balls": 3})
    assert (second.header["first"], "toss" in second.header) == ("B", False)
    assert second.header["seed"] != first.header["seed"]


def test_undo_takes_back_the_computers_answer_too(store):
    host = Host(store)
    match_id = host.start(GAMES["carpetball"], AGAINST_COMPUTER, {"first": "A", "seed": 1})
    updates_from(store, [throw(0, "a")], match_id=match_id)
    undo = Act(number=2, request="b", type="undo", values={})
    assert (
        updates_from(store, [undo, throw(0, "c")], match_id=match_id)[1:] == [("present", 3, 0)] * 2
    )
    assert store.find(match_id).header["seed"] != 1
