import asyncio

import pytest

from rumpus.games import GAMES
from rumpus.service.matches.bot_pool import BotPool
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
def matches(database, monkeypatch):
    monkeypatch.setattr(BotPool, "_want_a_process", lambda *_: None)
    return Services(database).matches


def act(number, request, kind, **values):
    return Act(number=number, request=request, type=kind, values=values)


def throw(number, request):
    return act(number, request, "throw", speed=0.5)


def heard(matches, match_id, acts, noting):
    """What `noting` makes of each update, as it comes."""
    seen = []

    def screen(update):
        seen.append(noting(update))

    async def play():
        async with OpenMatches(matches).showing(match_id, PLAYER, screen) as live:
            for each in acts:
                await live.act(each, screen)
            await live.settled()

    asyncio.run(play())
    return [each for each in seen if each]


def updates_from(matches, acts, seats=FRIENDS, first="A", match_id=None):
    """Each update's type, its state's number, and how many actions were on disk at the time."""
    match_id = match_id or matches.start(GAMES["carpetball"], seats, {"first": first, "seed": 1})

    def noting(update):
        if update := update.refusal if update.type == "receipt" else update:
            number = update.view.number if hasattr(update, "view") else update.code
            return update.type, number, len(matches.store.load(match_id).record["actions"])
        return None

    return heard(matches, match_id, acts, noting)


def test_every_act_gets_one_receipt_after_whatever_it_did(matches):
    def noting(update):
        if update.type != "receipt":
            return update.type
        return update.request, "refused" if update.refusal else "done"

    later = ((1, "undo"), (0, "coach"), (2, "nonsense"), (0, "resign"))
    acts = [throw(0, "throw"), *(act(number, kind, kind) for number, kind in later)]
    match_id = matches.start(GAMES["carpetball"], FRIENDS, {"first": "A"})
    assert heard(matches, match_id, acts, noting) == [
        *("snapshot", "played", ("throw", "done"), "snapshot", ("undo", "done")),
        *(("coach", "refused"), ("nonsense", "refused"), "played", ("resign", "done")),
    ]


def test_a_person_can_undo_and_give_up_while_the_computer_thinks(matches, monkeypatch):
    match_id = matches.start(GAMES["carpetball"], AGAINST_COMPUTER, {"first": "A"})

    async def think(_, thought, level):
        while not matches.find(match_id).snapshot["winner"]:
            await asyncio.sleep(0.01)
        return thought()

    monkeypatch.setattr(BotPool, "think", think)
    acts = [throw(0, "a"), act(1, "b", "undo"), throw(2, "c"), act(3, "d", "resign")]
    updates = updates_from(matches, acts, match_id=match_id)
    assert updates[1:] == [("played", 1, 1), ("snapshot", 2, 0), ("played", 3, 1), ("played", 4, 2)]
    assert matches.find(match_id).snapshot["winner"] == "B"


def test_an_action_is_on_the_disk_before_any_screen_hears_of_it(matches):
    assert updates_from(matches, [throw(0, "a")]) == [("snapshot", 0, 0), ("played", 1, 1)]


def test_a_repeated_request_gets_the_present_state_and_a_stale_one_a_refusal(matches):
    updates = updates_from(matches, [throw(0, "a"), throw(1, "a"), throw(0, "b")])
    assert updates[2:] == [("snapshot", 1, 1), ("refused", "session.too-late", 1)]


def test_an_action_that_cannot_be_saved_is_not_played(matches, monkeypatch):
    append = matches.store.append

    def fail_once(*_):
        monkeypatch.setattr(matches.store, "append", append)
        raise StoreError("store.disk-full")

    monkeypatch.setattr(matches.store, "append", fail_once)
    updates = updates_from(matches, [throw(0, "a"), throw(0, "a")])
    assert updates[1:] == [("refused", "store.disk-full", 0), ("played", 1, 1)]


def test_the_computer_answers_a_persons_throw(matches):
    updates = updates_from(matches, [throw(0, "a")], AGAINST_COMPUTER)
    assert updates[1:] == [("played", 1, 1), ("played", 2, 2)]


def test_nobody_can_throw_for_the_computer(matches):
    updates = updates_from(matches, [throw(0, "a")], AGAINST_COMPUTER, first="B")
    assert updates[1:] == [("refused", "session.computers-turn", 0), ("played", 1, 1)]


def test_the_computers_turn_is_taken_up_by_a_later_server(matches):
    updates = updates_from(matches, [], AGAINST_COMPUTER, first="B")
    assert updates == [("snapshot", 0, 0), ("played", 1, 1)]


@pytest.mark.parametrize(
    ("seats", "kind", "limit"),
    [(FRIENDS, "local", None), (AGAINST_COMPUTER, "local", 3), (FRIENDS, "online", 3)],
)
def test_only_games_with_the_computer_or_online_have_a_parking_limit(matches, seats, kind, limit):
    match_id = matches.start(GAMES["move-or-shoot"], seats, {}, kind)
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
    undo = act(2, "b", "undo")
    assert updates_from(matches, [undo], match_id=match_id)[1:] == [("snapshot", 3, 0)]
    assert matches.find(match_id).header["seed"] != 1
