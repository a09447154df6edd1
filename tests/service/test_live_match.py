import asyncio

import pytest

from rumpus.games import GAMES
from rumpus.service.matches.messages import Act
from rumpus.service.matches.open_matches import OpenMatches
from rumpus.service.matches.service import Library
from rumpus.service.visitor import Visitor
from rumpus.store.errors import StoreError
from rumpus.store.listing import Seat

PLAYER = Visitor("phone")
FRIENDS = {"A": Seat("Red", holder="phone"), "B": Seat("Blue", holder="phone")}
AGAINST_COMPUTER = {**FRIENDS, "B": Seat("Computer", "regular")}


@pytest.fixture
def library(database):
    return Library(database)


def throw(number, request):
    return Act(number=number, request=request, type="throw", values={"speed": 0.5})


def updates_from(library, acts, seats=FRIENDS, first="A", match_id=None):
    """Each update's type, its state's number, and how many actions were on disk at the time."""
    seen = []
    match_id = match_id or library.start(GAMES["carpetball"], seats, {"first": first, "seed": 1})

    def screen(update):
        update = update.refusal if update.type == "receipt" else update
        if update and update.type != "warming":
            number = update.view.number if hasattr(update, "view") else update.text
            seen.append((update.type, number, len(library.store.load(match_id).record["actions"])))

    async def play():
        async with OpenMatches(library).showing(match_id, PLAYER, screen) as live:
            for act in acts:
                await live.act(act, screen)
            await live.settled()

    asyncio.run(play())
    return seen


def test_an_action_is_on_the_disk_before_any_screen_hears_of_it(library):
    assert updates_from(library, [throw(0, "a")]) == [("snapshot", 0, 0), ("played", 1, 1)]


def test_a_repeated_request_gets_the_present_state_and_a_stale_one_a_refusal(library):
    acts = [throw(0, "a"), throw(1, "a"), throw(0, "b")]
    repeated, (kind, words, stored) = updates_from(library, acts)[2:]
    assert (repeated, kind, stored) == (("snapshot", 1, 1), "refused", 1)
    assert "did not count" in words


def test_an_action_that_cannot_be_saved_is_not_played(library, monkeypatch):
    append = library.store.append

    def fail_once(*_):
        monkeypatch.setattr(library.store, "append", append)
        raise StoreError("The disk is full.")

    monkeypatch.setattr(library.store, "append", fail_once)
    updates = updates_from(library, [throw(0, "a"), throw(0, "a")])
    assert updates[1:] == [("refused", "The disk is full.", 0), ("played", 1, 1)]


def test_the_computer_answers_a_persons_throw(library):
    updates = updates_from(library, [throw(0, "a")], AGAINST_COMPUTER)
    assert updates[1:] == [("played", 1, 1), ("played", 2, 2)]


def test_nobody_can_throw_for_the_computer(library):
    updates = updates_from(library, [throw(0, "a")], AGAINST_COMPUTER, first="B")
    assert updates[1:] == [("refused", "It is the computer's turn.", 0), ("played", 1, 1)]


def test_the_computers_turn_is_taken_up_by_a_later_server(library):
    match_id = library.start(GAMES["carpetball"], AGAINST_COMPUTER, {"first": "B"})
    assert updates_from(library, [], match_id=match_id) == [("snapshot", 0, 0), ("played", 1, 1)]


@pytest.mark.parametrize(("seats", "limit"), [(FRIENDS, None), (AGAINST_COMPUTER, 3)])
def test_only_games_with_the_computer_have_a_parking_limit(library, seats, limit):
    match_id = library.start(GAMES["move-or-shoot"], seats, {})
    assert library.find(match_id).header["rules"].get("parking_limit") == limit


def test_a_rematch_keeps_the_players_and_rules_and_swaps_the_starter(library):
    fields = {"first": "A", "toss": {"method": "coin"}, "rules": {"balls": 3}}
    first = library.find(library.start(GAMES["carpetball"], AGAINST_COMPUTER, fields))
    second = library.find(library.rematch(first, PLAYER))
    assert (second.seats, second.header["rules"]["balls"]) == (AGAINST_COMPUTER, 3)
    assert (second.header["first"], "toss" in second.header) == ("B", False)
    assert second.header["seed"] != first.header["seed"]


def test_undo_takes_back_the_computers_answer_too(library):
    match_id = library.start(GAMES["carpetball"], AGAINST_COMPUTER, {"first": "A", "seed": 1})
    updates_from(library, [throw(0, "a")], match_id=match_id)
    undo = Act(number=2, request="b", type="undo", values={})
    assert updates_from(library, [undo], match_id=match_id)[1:] == [("snapshot", 3, 0)]
    assert library.find(match_id).header["seed"] != 1
