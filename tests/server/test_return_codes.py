import re

from rumpus.server.middleware.identity import fingerprint
from tests.forms import form_in, refusal_in, words_in
from tests.running_server import RunningServer


def take(device, code):
    form_in(device, f"/join?code={code}", "Yes, carry on here").go()


def test_a_code_brings_back_seats_players_and_rules_even_after_a_restart(tmp_path):
    with RunningServer(tmp_path / "data") as server:
        path, al, bo = server.online_match("carpetball", start="A")
        al.go("/players", name="Ada")
        al.go("/games/carpetball/houses/sheet/edit", house="Our porch")
        code, new = al.return_code(), server.stranger()
        assert "Ada" in words_in(new.get(f"/join?code={code[:4]} {code[4:]}"))
        with new.screen(path) as screen:
            assert screen.tap("throw", speed=4) is not None

        take(new, code)
        server.kill()
        server.start()
        with bo.screen(path), new.screen(path) as screen:
            assert screen.tap("throw", speed=4) is None
        assert "Ada" in new.get("/players").text
        assert "Our porch" in new.get("/games/carpetball/houses").text
        assert new.return_code() == al.return_code() == code


def test_a_borrowed_phone_gets_its_own_player_back(server):
    owner, friend = server.stranger(), server.stranger()
    for device, name in ((owner, "Ada"), (friend, "Bo")):
        device.go("/players", name=name)
    take(owner, friend.return_code())
    assert "Ada" not in owner.get("/players").text
    form_in(owner, "/return", "Switch back to that").go()
    assert ["Ada" in each.get("/players").text for each in (owner, friend)] == [True, False]


def test_the_host_finds_a_player_by_name_and_their_code_makes_nobody_the_host(server, host, guest):
    host.go("/players", name="<i>Quill</i>")
    listed = re.search(r'&lt;i&gt;Quill.*?href="(.*?)"', host.get("/hosting/devices").text)[1]
    assert listed == f"/hosting/devices/{fingerprint(host.token)}"
    take(guest, re.search(r"\d{4} \d{4}", host.get(listed).text)[0])
    assert ("Quill" in guest.get("/players").text, guest.get("/hosting").status_code) == (True, 403)


def test_a_wrong_code_gives_nothing_and_a_new_browser_has_none(guest):
    for answer in (guest.get("/join?code=00000000"), guest.post("/join", code="00000000")):
        assert refusal_in(answer) == (404, "server.wrong-code")
    assert "return-code" not in guest.get("/return").text
