import json
import re
import time
from datetime import datetime
from html import unescape
from unittest.mock import ANY

import pytest

import rumpus
from tests.forms import form_in, refusal_in, words_in


def a_record(**changes):
    match = rumpus.new("carpetball", seed=1, names={"A": "<i>Zoë", "B": "Bo"})
    match.play("throw", speed=5)
    return match.record | changes


def export_of(server, replay_path):
    return server.get(replay_path.replace("/replay", "/record"))


def test_a_finished_record_comes_back_out_as_it_went_in(server):
    record = a_record()
    record["actions"].append({"type": "resign", "by": "B"})
    exported = export_of(server, server.open_record(record))
    assert exported.json() == record
    disposition = exported.headers["content-disposition"]
    assert re.fullmatch(r'attachment; filename="[\w-]+\.json"', disposition)


def test_the_seed_of_a_match_that_can_go_on_stays_on_the_server(server):
    path = server.open_record(a_record(seed=987654321))
    pages = export_of(server, path), server.get(path), server.get(f"{path}/1")
    assert [(page.status_code, "987654321" in page.text) for page in pages] == [(200, False)] * 3


def test_a_record_from_a_real_table_replays_without_motion(server):
    record = {"format": 1, "game": "carpetball", "first": "A"}
    throw = {"type": "throw", "by": "A", "events": [{"event": "pocket", "ball": "B2"}]}
    step = server.get(server.open_record(record | {"actions": [throw]}) + "/1").json()
    assert (step["tracks"], step["view"]["scene"]["down"]) == ([], ["B2"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_notepad_opens_and_its_names_stay_text(server, encoding):
    file = json.dumps(a_record(), ensure_ascii=False).encode(encoding)
    path = server.upload(file).headers["location"]
    for page in (server.get(path).text, server.get("/matches").text):
        assert "&lt;i&gt;Zoë" in page
        assert "<i>Zoë" not in page


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "The file is empty"),
        (b'{"format": 1,', "stops before the record is complete"),
        (b"\x89PNG\0\0", "not text"),
        (json.dumps(a_record(first="B")).encode(), "It is Bo's turn"),
        (json.dumps(a_record(format=2)).encode(), "needs a newer Rumpus"),
        (json.dumps(a_record(computer={"B": "wizard"})).encode(), "computer's level: should be"),
        (json.dumps(a_record(names={"A": None})).encode(), "player's name: should not be empty"),
    ],
    ids=["empty", "cut", "picture", "illegal", "newer", "level", "name"],
)
def test_a_bad_file_is_refused_in_plain_words(server, data, cause):
    response = server.upload(data)
    assert (response.status_code, cause in unescape(response.text)) == (400, True)


def test_a_file_over_the_limit_is_refused(server):
    assert refusal_in(server.upload(b" " * 16_100_000)) == (413, "server.file-too-large")


def test_a_form_with_no_file_is_refused(server):
    assert refusal_in(server.post("/matches")) == (400, "server.no-file")


@pytest.mark.parametrize("number", ["2", "-1", "x", "²", "9" * 5000], ids=lambda text: text[:3])
def test_a_step_that_is_not_there_is_not_found(server, number):
    assert server.get(f"{server.open_record(a_record())}/{number}").status_code == 404


def test_only_the_host_lists_or_deletes_other_peoples_matches(server, host):
    owner, stranger = server.stranger(), server.stranger()
    own, other = (owner.open_record(a_record()).removesuffix("/replay") for _ in range(2))
    listing = [each for each in (owner, stranger, host) if own in each.get("/matches").text]
    assert listing == [owner, host]
    assert own not in stranger.get("/").text
    assert refusal_in(stranger.post(f"{own}/delete")) == (403, "service.match-not-yours")
    assert refusal_in(stranger.post(f"{own}/rematch")) == (403, "service.rematch-not-yours")
    owner.go(f"{own}/delete")
    host.go(f"{other}/delete")
    assert [owner.get(path).status_code for path in (own, other)] == [404, 404]


def test_a_shared_match_is_only_the_hosts_to_delete_and_its_screens_are_told(server):
    path, al, _ = server.online_match("carpetball")
    assert al.post(f"{path}/delete").status_code == 403
    with al.screen(path) as screen:
        server.host().go(f"{path}/delete")
        assert screen.receive() == {"type": "closed", "code": "service.match-deleted", "text": ANY}


def test_the_list_goes_on_over_pages_with_the_latest_first(guest):
    paths = [guest.open_record(a_record()) for _ in range(23)]
    pages = [guest.get(f"/matches?page={page}").text for page in (1, 2)]
    assert re.findall(r"/matches/\w+/replay", "".join(pages)) == paths[::-1]
    assert ["Older" in page for page in pages] == [True, False]


def test_deleting_stays_on_the_page_for_as_long_as_it_has_games(guest):
    for _ in range(22):
        guest.open_record(a_record())
    for lands_on in ("/matches?page=2", "/matches"):
        deleting = form_in(guest, "/matches?page=2", "Delete it for good")
        assert [deleting.go(), deleting.go()] == [lands_on] * 2


@pytest.mark.parametrize(("absent", "words"), [(False, "Bo gave up"), (True, "Bo stopped playing")])
def test_the_list_says_who_gave_up(guest, absent, words):
    guest.open_record(a_record(actions=[{"type": "override", "winner": "A"}]))
    guest.open_record(a_record(actions=[{"type": "resign", "by": "B", "absent": absent}]))
    page = words_in(guest.get("/matches"))
    assert re.findall(r"\w+ (?:gave up|stopped playing)", page) == [words]


def test_a_game_against_the_computer_comes_back_as_one_and_so_does_its_rematch(server):
    path = server.new_match("carpetball", level="strong", start="A")
    with server.screen(path) as screen:
        screen.act("resign")
    record, other = server.get(f"{path}/record").json(), server.stranger()
    opened = other.open_record(record)
    assert "Computer strong" in words_in(other.get("/matches"))
    assert abs(datetime.fromisoformat(record["played_at"]).timestamp() - time.time()) < 3600
    assert export_of(other, opened).json() == record
    with other.screen(other.go(opened.replace("/replay", "/rematch"))) as screen:
        assert screen.view["computer"] == ["B"]


def test_a_file_keeps_its_date_until_it_is_played_on(server):
    owner, then = server.stranger(), "2020-07-01T12:30:00+00:00"
    undated = owner.open_record(a_record())
    dated = owner.open_record(a_record(played_at="2020-07-01T14:30+02:00"))
    page = owner.get("/matches").text
    assert (then in page, page.count("Opened")) == (True, 1)
    assert page.index(undated) < page.index(dated)
    for path, before in ((dated, then), (undated, None)):
        assert export_of(owner, path).json().get("played_at") == before
        with owner.screen(path.removesuffix("/replay")) as screen:
            screen.act("resign")
        assert export_of(owner, path).json()["played_at"] > "2021"


def test_home_and_history_lead_back_to_ones_own_practice_and_it_crowds_no_game_out(server, guest):
    game = guest.open_record(a_record()).removesuffix("/replay")
    tables = [guest.go("/games/carpetball/practice") for _ in range(4)]
    for table in tables:
        with guest.screen(table) as screen:
            screen.act("give_turn", side="B")
    untouched = guest.go("/games/carpetball/practice")
    assert re.findall(r'href="(/matches/\w+)"', guest.get("/").text) == [game, tables[-1]]
    listed = re.findall(r'href="(/matches/\w+)"', guest.get("/matches").text)
    assert listed == [*tables[::-1], game]
    assert not re.search(f"{tables[-1]}|{untouched}", server.host().get("/matches").text)
