"""Players and their trails, through the routes."""

import re

import pytest

from rumpus.games import GAMES
from rumpus.service.players import MAX_PLAYERS
from tests.forms import form_in, refusal_in, words_in
from tests.running_server import RunningServer

PAGE = "/games/carpetball"
FIRST, SECOND, THIRD, *_ = GAMES["carpetball"].presentation.trail.rivals


def challenge(device, rival=FIRST):
    return device.go(f"{PAGE}/rivals/{rival.key}")


def stars_on_the_trail(device):
    """For each rival that is open."""
    trail = device.get(PAGE).text.partition('class="trail"')[2]
    return [int(each) for each in re.findall(r'data-stars="(\d)"', trail)]


def players_of(device):
    return re.findall(r"/players/(\w+)/erase", device.get("/players").text)


def test_a_newcomer_is_first_to_shoot_against_the_first_rival(guest, game):
    first = game.presentation.trail.rivals[0]
    with guest.screen(form_in(guest, f"/games/{game.name}", f"Play {first.name}").go()) as screen:
        assert (screen.view["turn"], screen.view["names"]["B"]) == ("A", first.name)
        assert "speed" in screen.view["choices"][0]["ranges"]
        assert screen.view["rival"] == {"says": first.hello, "stars": 0}


def test_looking_makes_no_player(guest):
    assert stars_on_the_trail(guest) == [0]
    assert players_of(guest) == []


def test_a_win_opens_the_next_rival_and_no_other(guest):
    assert refusal_in(guest.post(f"{PAGE}/rivals/{SECOND.key}")) == (403, "service.rival-not-open")
    last = guest.win(challenge(guest))["rival"]
    assert last["says"] == FIRST.beaten
    assert stars_on_the_trail(guest) == [last["stars"], 0]
    assert challenge(guest, SECOND)
    assert refusal_in(guest.post(f"{PAGE}/rivals/{THIRD.key}")) == (403, "service.rival-not-open")
    assert refusal_in(guest.post(f"{PAGE}/rivals/expert")) == (404, "service.no-such-rival")


def test_giving_up_opens_nothing_and_the_rival_never_can(guest):
    with guest.screen(challenge(guest)) as screen:
        assert screen.tap("resign", by="B") == "session.not-your-side"
        screen.tap("resign")
        assert screen.view["rival"] == {"says": FIRST.consoling, "stars": 0}
    assert stars_on_the_trail(guest) == [0]


def test_a_second_tap_carries_on_and_a_rematch_is_for_the_same_player(guest):
    path = challenge(guest)
    assert challenge(guest) == path
    with guest.screen(path) as screen:
        screen.tap("resign")
    guest.go("/players", name="Bo")
    rematch = guest.go(f"{path}/rematch")
    assert guest.go(f"{path}/rematch") == rematch != path
    guest.win(rematch)
    assert stars_on_the_trail(guest) == [0]
    guest.go("/players", name="red")
    assert len(stars_on_the_trail(guest)) == len(players_of(guest)) == 2
    assert refusal_in(guest.server.stranger().post(f"{path}/rematch"))[0] == 403


def test_a_winning_record_from_a_file_keeps_its_rival_and_opens_nothing(guest):
    path, cheat = challenge(guest), guest.server.stranger()
    guest.win(path)
    opened = cheat.open_record(guest.get(f"{path}/record").json()).removesuffix("/replay")
    assert cheat.get(f"{opened}/record").json()["computer"] == {"B": FIRST.key}
    assert stars_on_the_trail(cheat) == [0]


def test_deleting_the_game_keeps_the_player_and_the_stars(guest):
    path = challenge(guest)
    stars = guest.win(path)["rival"]["stars"]
    guest.go(f"{path}/delete")
    assert stars_on_the_trail(guest) == [stars, 0]


def test_a_player_who_is_called_like_the_rival_can_be_told_from_it(guest):
    guest.go("/players", name=FIRST.name)
    with guest.screen(challenge(guest)) as screen:
        assert screen.view["names"] == {"A": FIRST.name, "B": FIRST.title}


def test_a_page_that_was_left_open_plays_for_the_player_that_it_shows(guest):
    guest.go("/players", name="Maya")
    form = form_in(guest, "/games/carpetball", "Play Pip")
    guest.go("/players", name="Leo")
    assert guest.get(f"{form.go()}/record").json()["names"]["A"] == "Maya"
    assert 'value="Maya"' in guest.get("/games/carpetball/new?opponent=online").text


def test_a_new_name_reaches_a_game_that_is_on(guest):
    with guest.screen(challenge(guest)) as screen:
        form_in(guest, "/players", "Save").go(name="<b>Zoë")
        assert screen.receive()["view"]["names"]["A"] == "<b>Zoë"
    assert "<b>Zoë" in words_in(guest.get(PAGE))


def test_a_name_that_is_taken_or_blank_is_refused_and_kept(guest):
    for name in ("Al", "Bo"):
        guest.go("/players", name=name)
    answer = form_in(guest, "/players", "Save").send(name="bo")
    assert refusal_in(answer) == (400, "service.player-name-taken")
    assert form_in(guest, answer, "Save").fields["name"] == "bo"
    assert guest.post("/players", name=" ").status_code == 400


def test_a_device_has_room_for_only_so_many(guest):
    for number in range(MAX_PLAYERS):
        guest.go("/players", name=f"Kid {number}")
    assert refusal_in(guest.post("/players", name="Zed")) == (400, "service.too-many-players")


@pytest.mark.parametrize("back", ["https://example.org", "//example.org", "/games/nothing"])
def test_the_way_back_is_never_another_site(guest, back):
    assert guest.go(f"/players?back={back}", name="Al") == "/"
    assert guest.go(f"/players?back={PAGE}", name="Al") == PAGE


def test_only_its_device_and_the_host_can_erase_a_player(guest, host):
    guest.go("/players", name="Al")
    (player,) = players_of(guest)
    stranger = guest.server.stranger()
    for deed in ("", "/pick", "/erase"):
        stranger.post(f"/players/{player}{deed}", name="Mine")
    assert players_of(stranger) == []
    assert "Mine" not in words_in(guest.get("/players"))
    assert player in players_of(host)
    host.go(f"/players/{player}/erase")
    assert players_of(guest) == []


def test_erasing_leaves_nothing_of_a_player_and_all_of_the_others(tmp_path):
    with RunningServer(tmp_path / "data") as server:
        for name in ("Kept", "Xanthippe"):
            server.go("/players", name=name)
            server.win(challenge(server))
        erasing = f"/players/{players_of(server)[1]}/erase"
        with server.screen(challenge(server, SECOND)) as screen:
            server.go(erasing)
            assert screen.receive()["code"] == "service.match-deleted"
        server.go(erasing)
        assert len(stars_on_the_trail(server)) == 2
        files = b"".join(each.read_bytes() for each in server.data_dir.glob("*.sqlite3*"))
        assert (b"Kept" in files, b"Xanthippe" in files) == (True, False)
