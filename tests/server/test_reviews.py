import pytest

from rumpus.review.ratings import MAX_REVIEWED
from rumpus.service.matches import kinds
from tests.forms import refusal_in
from tests.review.games import begun, with_a_dribble
from tests.stored_matches import planted, record_at


@pytest.fixture(scope="module")
def record():
    return with_a_dribble(names={"A": "<i>Zoë", "B": "Bo"}).record | {"computer": {"B": "expert"}}


def review_of(device, record):
    return device.open_record(record).replace("/replay", "/review")


def whole(device, path):
    found = device.get(f"{path}/0").json()
    while found["summary"] is None:
        found = device.get(f"{path}/{len(found['chances'])}").json()
    return found


def test_a_review_is_listed_fills_in_and_draws_what_was_better(guest, record):
    path = review_of(guest, record)
    assert f'href="{path}"' in guest.get("/matches").text
    assert "<i>Zoë" not in guest.get(path).text
    assert len(guest.get(f"{path}/0").json()["chances"]) == 2
    found = whole(guest, path)
    assert (len(found["chances"]), found["chances"][-1]) == (6, 1)
    assert "Zoë" in found["summary"]
    assert "Bo" not in found["summary"]
    (lesson,) = (each for each in found["highlights"] if each["kind"] == "better")
    reach = {line: max(y for _, y in lesson[line]["path"]) for line in ("played", "better")}
    assert (lesson["number"], reach["played"] < 0, reach["better"] > 1) == (3, True, True)


def test_try_from_here_starts_one_practice_there_with_new_wobble(server, guest, record):
    path = review_of(guest, record)
    practice, again = (guest.go(path, played="3", once="tap") for _ in range(2))
    assert practice == again != guest.go(path, played="2", once="tap")
    stored = record_at(server, practice)
    assert stored["actions"] == record["actions"][:3]
    assert (stored["seed"] != record["seed"], stored["names"]["A"]) == (True, "Red")
    assert 'data-page="practice"' in guest.get(practice).text
    with guest.screen(practice) as screen:
        assert (screen.view["turn"], screen.tap("throw", speed=5)) == ("B", None)

    for played, code in {"5": "review.nothing-to-try", "6": "server.no-page"}.items():
        assert refusal_in(guest.post(path, played=played))[1] == code


@pytest.mark.parametrize("kind", [kinds.ONLINE, kinds.TRAIL, kinds.TOURNAMENT, kinds.SCORED])
def test_a_game_with_no_coach_has_no_review_until_it_is_over(server, guest, kind):
    def path_of(*overrides):
        url = planted(server, "carpetball", *overrides, kind=kind, devices=(guest, server))
        return url.removeprefix(server.url) + "/review"

    path = path_of({"turn": "B"})
    answers = guest.get(path), guest.get(f"{path}/0"), guest.post(path, played="0")
    assert {refusal_in(each) for each in answers} == {(403, "review.still-playing")}
    assert path not in guest.get("/matches").text
    assert whole(guest, path_of({"winner": "B"}))["chances"][-1] == 0


def test_a_game_that_has_changed_or_is_too_long_says_so(guest):
    record = begun("carpetball").record
    path = review_of(guest, record)
    assert len(whole(guest, path)["chances"]) == 1
    with guest.screen(path.removesuffix("/review")) as screen:
        screen.tap("throw", speed=5)
    answers = guest.get(f"{path}/0?revision=0"), guest.post(path, played="0", revision="0")
    assert {refusal_in(each) for each in answers} == {(400, "review.changed")}
    assert len(whole(guest, path)["chances"]) == 2

    fouls = [{"type": "foul", "by": "B"}] * (MAX_REVIEWED + 1)
    too_long = review_of(guest, record | {"actions": fouls})
    assert refusal_in(guest.get(too_long)) == (400, "review.too-long")
