import re

import pytest

from tests.stored_matches import record_at

HOUSES = "/games/carpetball/houses"


def upload(device, text, key="sheet"):
    return device.request(
        "POST", f"{HOUSES}/{key}/file", files={"file": ("ours.toml", text.encode())}
    )


def test_nobody_meets_an_option_before_their_first_game(server):
    child = server.stranger()
    assert "<select" not in child.get("/games/carpetball/new").text
    with child.screen(child.new_match("carpetball", opponent="friend")) as screen:
        screen.act("resign")
    assert ">Quick<" in child.get("/games/carpetball/new").text


def test_saved_rules_are_played_by_and_stay_in_the_record_after_they_change(server):
    family = server.stranger()
    poster = family.go(f"{HOUSES}/sheet/edit", **{"house": "<Ours>", "rules.balls": "2"})
    assert "&lt;Ours&gt;" in family.get(poster).text
    path = family.new_match("carpetball", house=poster.rpartition("/")[2])
    assert family.go(f"{poster}/edit", **{"rules.balls": "7"}) == poster
    family.go(f"{poster}/delete")
    assert (record_at(server, path)["house"], family.get(poster).status_code) == ("<Ours>", 404)
    assert "starts with 2 balls" in family.get(f"{path}/poster").text


def test_a_houses_goals_go_before_the_forms(server):
    path = server.new_match("move-or-shoot", house="young-players", goals_to_win="11")
    assert (
        record_at(server, path)["rules"].items() >= {"goals_to_win": 3, "parking_limit": 3}.items()
    )


def test_one_devices_rules_are_not_anothers_to_see_or_change(server):
    owner, other = server.stranger(), server.stranger()
    poster = owner.go(f"{HOUSES}/sheet/edit", house="Secret")
    assert "Secret" not in other.get(HOUSES).text
    assert other.post(f"{poster}/delete").status_code == 403
    assert other.go(f"{poster}/edit", house="Borrowed") != poster
    assert "Secret" in owner.get(poster).text


def test_a_file_goes_out_and_comes_back_changed(server):
    family = server.stranger()
    text = family.get(f"{HOUSES}/sheet/file").text
    poster = upload(family, text.replace("balls = 5", "balls = 6")).headers["location"]
    assert "called Our rules already" in upload(family, text).text
    assert upload(family, text, poster.rpartition("/")[2]).headers["location"] == poster
    assert family.get(f"{poster}/file").text == text


def test_a_fault_is_named_and_the_form_is_kept(server):
    response = server.post(f"{HOUSES}/sheet/edit", **{"house": "Typed", "rules.balls": "12"})
    assert response.status_code == 400
    assert re.search(r'Balls at each end: should be at most 7.*value="Typed"', response.text, re.S)
    assert "belongs under" in upload(server, "balls = 3").text


@pytest.mark.parametrize("page", ["", "/edit", "/does-that-count"])
def test_every_preset_has_its_pages(server, game, page):
    links = set(
        re.findall(r'class="card" href="([^"]+)"', server.get(f"/games/{game.name}/houses").text)
    )
    assert len(links) >= 5
    assert {server.get(link + page).status_code for link in links} == {200}
