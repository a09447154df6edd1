import re

import pytest

from tests.forms import form_in, refusal_in, words_in
from tests.stored_matches import record_at

HOUSES = "/games/carpetball/houses"
BOARDS = "/games/move-or-shoot/houses"


def upload(device, text, key="sheet"):
    return device.request("POST", f"{HOUSES}/{key}/file", files={"file": ("ours.toml", text)})


def test_nobody_meets_an_option_before_their_first_game(guest):
    assert "<select" not in guest.get("/games/carpetball/new").text
    with guest.screen(guest.new_match("carpetball", opponent="friend")) as screen:
        screen.act("resign")
    assert ">Quick<" in guest.get("/games/carpetball/new").text


def test_saved_rules_are_played_by_and_stay_in_the_record_after_they_change(server, guest):
    poster = guest.go(f"{HOUSES}/sheet/edit", **{"house": "<Ours>", "rules.balls": "2"})
    assert "&lt;Ours&gt;" in guest.get(poster).text
    path = guest.new_match("carpetball", house=poster.rpartition("/")[2])
    assert guest.go(f"{poster}/edit", **{"rules.balls": "7"}) == poster
    guest.go(f"{poster}/delete")
    assert (record_at(server, path)["house"], guest.get(poster).status_code) == ("<Ours>", 404)
    assert "starts with 2 balls" in guest.get(f"{path}/poster").text


def test_a_houses_goals_go_before_the_forms(server):
    path = server.new_match("move-or-shoot", house="young-players", goals_to_win="11")
    rules = record_at(server, path)["rules"]
    assert (rules["goals_to_win"], rules["parking_limit"]) == (3, 3)


def test_one_devices_rules_are_not_anothers_to_see_or_change(server):
    owner, other = server.stranger(), server.stranger()
    poster = owner.go(f"{HOUSES}/sheet/edit", house="Secret")
    assert "Secret" not in other.get(HOUSES).text
    assert other.post(f"{poster}/delete").status_code == 403
    assert other.go(f"{poster}/edit", house="Borrowed") != poster
    assert "Secret" in owner.get(poster).text


def test_a_file_goes_out_and_comes_back_changed(guest):
    text = guest.get(f"{HOUSES}/sheet/file").text
    poster = upload(guest, text.replace("balls = 5", "balls = 6")).headers["location"]
    assert refusal_in(upload(guest, text)) == (400, "service.house-name-taken")
    assert upload(guest, text, poster.rpartition("/")[2]).headers["location"] == poster
    assert guest.get(f"{poster}/file").text == text


def test_a_fault_is_named_and_the_form_is_kept(server):
    response = server.post(f"{HOUSES}/sheet/edit", **{"house": "Typed", "rules.balls": "12"})
    assert response.status_code == 400
    assert re.search(r'Balls at each end: should be at most 7.*value="Typed"', response.text, re.S)
    assert "belongs under" in upload(server, "balls = 3").text


@pytest.mark.parametrize("page", ["", "/edit", "/does-that-count"])
def test_every_preset_has_its_pages(server, game, page):
    listed = server.get(f"/games/{game.name}/houses").text
    links = set(re.findall(r'class="card" href="([^"]+)"', listed))
    assert len(links) >= 5
    assert {server.get(link + page).status_code for link in links} == {200}


def test_a_file_of_other_rules_leaves_the_saved_ones_as_they_were(guest):
    ours = guest.go(f"{HOUSES}/sheet/edit", **{"house": "Ours", "rules.balls": "2"})
    before = guest.get(f"{ours}/file").text
    for page, name in ((f"{ours}/edit", "Theirs"), (HOUSES, "Others")):
        added = form_in(guest, page, "Open").go(file=f'name = "{name}"'.encode())
        assert name in guest.get(added).text
        assert guest.get(f"{ours}/file").text == before
    assert "belongs under" in form_in(guest, HOUSES, "Open").send(file=b"balls = 3").text
    assert "inside the file" in form_in(guest, HOUSES, "Open").send(file=b'name = "Quick"').text


def test_a_guest_can_tell_and_save_their_rules_after_the_host_has_used_the_name(guest, host):
    own = guest.go(f"{HOUSES}/sheet/edit", house="Lakeside")
    hosts = host.go(f"{HOUSES}/sheet/edit", house="Lakeside")
    try:
        assert guest.go(f"{own}/edit", **{"rules.balls": "2"}) == own
        options = re.findall(r">(Lakeside.*?)</option>", guest.get("/games/carpetball/new").text)
        assert len(set(options)) == 2
        assert "starts with 5 balls" in guest.get(hosts).text
    finally:
        host.go(f"{hosts}/delete")


def test_forms_whose_rules_were_deleted_keep_what_was_typed(server, guest):
    poster = guest.go(f"{HOUSES}/sheet/edit", house="Brief")
    new_game = f"/games/carpetball/new?house={poster.rpartition('/')[2]}"
    changing = form_in(guest, f"{poster}/edit", "Save")
    starting = form_in(guest, new_game, "I start")
    guest.go(f"{poster}/delete")

    answer = changing.send(**{"rules.balls": "2"})
    assert refusal_in(answer) == (404, "server.edited-house-deleted")
    assert 'value="Brief"' in answer.text
    saved = words_in(guest.get(form_in(guest, answer, "Save").go()))
    assert ("Brief" in saved, "starts with 2 balls" in saved) == (True, True)

    for answer, name in ((starting.send(name_a="Zed"), "Zed"), (guest.get(new_game), "Red")):
        assert refusal_in(answer) == (404, "server.picked-house-deleted")
        assert record_at(server, form_in(guest, answer, "I start").go())["names"]["A"] == name
    assert guest.go(f"{poster}/delete") == HOUSES


@pytest.mark.parametrize(
    ("typed", "limit", "words"),
    [
        ("", 3, "between two devices: End 3 turns"),
        ("5", 5, "End 5 turns"),
        ("0", None, "no parking limit"),
    ],
)
def test_a_poster_gives_the_parking_limit_that_its_games_have(server, guest, typed, limit, words):
    first = guest.go(f"{BOARDS}/sheet/edit", **{"house": "Ours", "rules.parking_limit": typed})
    assert form_in(guest, f"{first}/edit", "Save").go() == first
    other, file = server.stranger(), guest.get(f"{first}/file").content
    poster = form_in(other, f"{BOARDS}/sheet/edit", "Open").go(file=file)
    assert words in other.get(poster).text
    path = other.new_match("move-or-shoot", house=poster.rpartition("/")[2])
    for each in (path, other.go(f"{path}/rematch")):
        assert record_at(server, each)["rules"].get("parking_limit") == limit


def test_a_side_with_no_pegs_is_saved_with_a_warning(guest):
    poster = guest.go(f"{BOARDS}/sheet/edit", **{"house": "Bare", "board.pegs#B": ""})
    assert re.search('role="alert">The second player has no pegs', guest.get(poster).text)
    assert 'role="alert"' not in guest.get(f"{BOARDS}/sheet").text
