import asyncio

import pytest

from rumpus.games import GAMES
from rumpus.service.matches.open_matches import OpenMatches
from rumpus.service.services import Services
from rumpus.service.sessions.messages import Act
from rumpus.service.visitor import Visitor
from rumpus.store.errors import StoreError
from rumpus.store.listing import Seat

PLAYER = Visitor("phone")
FRIENDS = {"A": Seat("Red", holder="phone"), "B": Seat("Blue", holder="phone")}
AGAINST_COMPUTER = {**FRIENDS, "B": Seat("Computer", "regular")}


@pytest.fixture
def matches(database):
    return Services(database).matches


def throw(number, request):
    return Act(number=number, request=request, type="throw", values={"speed": 0.5})


def updates_from(matches, acts, seats=FRIENDS, first="A", match_id=None):
    """Each update's type, its state's number, and how many actions were on disk at the time."""
    seen = []
    match_id = match_id or matches.start(GAMES["carpetball"], seats, {"first": first, "seed": 1})

    def screen(update):
        update = update.refusal if update.type == "receipt" else update
        if update and update.type != "warming":
            number = update.view.number if hasattr(update, "view") else update.text
            seen.append((update.type, number, len(matches.store.load(match_id).record["actions"])))

    async def play():
        async with OpenMatches(matches).showing(match_id, PLAYER, screen) as live:
            for act in acts:
                await live.act(act, screen)
            await live.settled()

    asyncio.run(play())
    return seen


def test_an_action_is_on_the_disk_before_any_screen_hears_of_it(matches):
    assert updates_from(matches, [throw(0, "a")]) == [("snapshot", 0, 0), ("played", 1, 1)]


def test_a_repeated_request_gets_the_present_state_and_a_stale_one_a_refusal(matches):
    acts = [throw(0, "a"), throw(1, "a"), throw(0, "b")]
    repeated, (kind, words, stored) = updates_from(matches, acts)[2:]
    assert (repeated, kind, stored) == (("snapshot", 1, 1), "refused", 1)
    assert "did not count" in words


def test_an_action_that_cannot_be_saved_is_not_played(matches, monkeypatch):
    append = matches.store.append

    def fail_once(*_):
        monkeypatch.setattr(matches.store, "append", append)
        raise StoreError("The disk is full.")

    monkeypatch.setattr(matches.store, "append", fail_once)
    updates = updates_from(matches, [throw(0, "a"), throw(0, "a")])
    assert updates[1:] == [("refused", "The disk is full.", 0), ("played", 1, 1)]


def test_the_computer_answers_a_persons_throw(matches):
    updates = updates_from(matches, [throw(0, "a")], AGAINST_COMPUTER)
    assert updates[1:] == [("played", 1, 1), ("played", 2, 2)]


def test_nobody_can_throw_for_the_computer(matches):
    updates = updates_from(matches, [throw(0, "a")], AGAINST_COMPUTER, first="B")
    assert updates[1:] == [("refused", "It is the computer's turn.", 0), ("played", 1, 1)]


def test_the_computers_turn_is_taken_up_by_a_later_server(matches):
    match_id = matches.start(GAMES["carpetball"], AGAINST_COMPUTER, {"first": "B"})
    assert updates_from(matches, [], match_id=match_id) == [("snapshot", 0, 0), ("played", 1, 1)]


@pytest.mark.parametrize(("seats", "limit"), [(FRIENDS, None), (AGAINST_COMPUTER, 3)])
def test_only_games_with_the_computer_have_a_parking_limit(matches, seats, limit):
    match_id = matches.start(GAMES["move-or-shoot"], seats, {})
    assert matches.find(match_id).header["rules"].get("parking_limit") == limit


def test_a_rematch_keeps_the_players_and_rules_and_swaps_the_starter(matches):
    fields = {"first": "A", "toss": {"method": "coin"}, "rules": {"balls": 3}}
    first = matches.find(matches.start(GAMES["carpetball"], AGAINST_COMPUTER, fields))
    second = matches.find(matches.rematch(first, PLAYER))
    assert (second.seats, second.header["rules"]["balls"]) == (AGAINST_COMPUTER, 3)
    assert (second.header["first"], "toss" in second.header) == ("B", False)
    assert second.header["seed"] != first.header["seed"]


def test_undo_takes_back_the_computers_answer_too(matches):
    match_id = matches.start(GAMES["carpetball"], AGAINST_COMPUTER, {"first": "A", "seed": 1})
    updates_from(matches, [throw(0, "a")], match_id=match_id)
    undo = Act(number=2, request="b", type="undo", values={})
    assert updates_from(matches, [undo], match_id=match_id)[1:] == [("snapshot", 3, 0)]
    assert matches.find(match_id).header["seed"] != 1
