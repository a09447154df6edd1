import json
import re
from html import unescape

import httpx
import pytest

import rumpus
from tests.running_server import RunningServer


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
    assert re.fullmatch(
        r'attachment; filename="[\w-]+\.json"', exported.headers["content-disposition"]
    )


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
    path = server.upload(json.dumps(a_record(), ensure_ascii=False).encode(encoding)).headers[
        "location"
    ]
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
    ],
    ids=["empty", "cut", "picture", "illegal", "newer"],
)
def test_a_bad_file_is_refused_with_its_cause(server, data, cause):
    response = server.upload(data)
    assert (response.status_code, cause in unescape(response.text)) == (400, True)


def test_a_file_over_the_limit_is_refused(server):
    assert "larger than 16 MB" in server.upload(b" " * 16_100_000).text


def test_a_form_with_no_file_is_refused(server):
    assert "Choose a file first" in httpx.post(server.url + "/matches", trust_env=False).text


@pytest.mark.parametrize("number", ["2", "-1", "x", "²", "9" * 5000], ids=lambda text: text[:3])
def test_a_step_that_is_not_there_is_not_found(server, number):
    assert server.get(f"{server.open_record(a_record())}/{number}").status_code == 404


def test_only_the_host_lists_or_deletes_other_peoples_matches(server):
    owner, stranger, host = server.stranger(), server.stranger(), server.host()
    own, other = (owner.open_record(a_record()).removesuffix("/replay") for _ in range(2))
    assert [own in each.get("/matches").text for each in (owner, stranger, host)] == [
        True,
        False,
        True,
    ]
    assert own not in stranger.get("/").text
    assert stranger.post(f"{own}/delete").status_code == 403
    assert stranger.post(f"{own}/rematch").status_code == 403
    owner.go(f"{own}/delete")
    host.go(f"{other}/delete")
    assert [owner.get(path).status_code for path in (own, other)] == [404, 404]


def test_a_shared_match_is_only_the_hosts_to_delete_and_its_screens_are_told(server):
    path, al, _ = server.online_match("carpetball")
    assert al.post(f"{path}/delete").status_code == 403
    with al.screen(path) as screen:
        server.host().go(f"{path}/delete")
        assert screen.receive() == {"type": "gone", "text": "This game has been deleted."}


def test_the_list_goes_on_over_pages_with_the_latest_first(tmp_path):
    with RunningServer(tmp_path / "data") as server:
        paths = [server.open_record(a_record()) for _ in range(23)]
        pages = [server.get(f"/matches?page={page}").text for page in (1, 2)]
    assert re.findall(r"/matches/\w+/replay", "".join(pages)) == paths[::-1]
    assert ["Older" in page for page in pages] == [True, False]
