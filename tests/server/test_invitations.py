import re

import pytest

from rumpus.games import open_record
from tests.forms import form_in, refusal_in, words_in
from tests.running_server import RunningServer

PUBLIC = "https://games.example"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    options = "--public-url", "HTTPS://Games.Example:443/"
    with RunningServer(tmp_path_factory.mktemp("proxied") / "data", options=options) as running:
        yield running


def invite(server):
    path = server.new_match("carpetball", opponent="online", name_a="<i>Al")
    return path, server.get(path).text


def test_the_terminal_and_the_hosts_home_page_show_the_address_and_a_qr_code(server):
    assert f"open {PUBLIC}/\n" in server.announcement
    assert "█" in server.announcement
    page = server.host().get("/").text
    assert (PUBLIC in page, 'class="segno"' in page) == (True, True)


def test_the_office_shows_the_address_to_all_and_hosting_adds_the_hosts_code(server):
    pages = server.host().get("/hosting").text, server.stranger().get("/camp").text
    assert [(PUBLIC in page, page.count('class="segno"')) for page in pages] == [
        (True, 2),
        (True, 1),
    ]


def test_an_invitation_has_a_link_and_a_code_but_no_token(server):
    path, page = invite(server)
    assert f'value="{PUBLIC}{path}"' in page
    assert server.token not in page
    code = re.search(r'id="code">(\d{5})<', page)[1]
    for typed in (code, f" {code[:2]} {code[2:]}"):
        assert server.stranger().get(f"/join?code={typed}").headers["location"] == path


def test_lists_show_an_invitation_as_one_and_its_code_stays_on_show_in_play(server):
    path, page = invite(server)
    assert "Your invitation is waiting" in server.get("/").text
    assert "waiting for somebody to accept" in server.get("/matches").text
    server.stranger().go(f"{path}/accept", name="\u202eBo")
    code, table = re.search(r'id="code">(\d{5})<', page)[1], server.get(path).text
    assert (f"<b>{code}</b>" in table, "<bdi>Bo</bdi>" in table) == (True, True)


def test_looking_at_an_invitation_takes_no_seat(server):
    path, _ = invite(server)
    assert "&lt;i&gt;Al</bdi> invites you" in server.stranger().get(path).text
    assert server.get(f"{path}/invitation").json() is True


@pytest.mark.parametrize("code", ["00000", "cat", "²", "9" * 500])
def test_a_wrong_code_can_be_typed_again(server, code):
    assert refusal_in(server.get(f"/join?code={code}")) == (404, "server.wrong-code")


@pytest.mark.parametrize(
    ("name", "code"),
    [("<i>al", "service.same-names"), ("x" * 99, "invalid.too-long"), ("\u3164", "invalid.empty")],
)
def test_a_bad_name_leaves_the_seat_free(server, name, code):
    path, _ = invite(server)
    assert refusal_in(server.stranger().post(f"{path}/accept", name=name)) == (400, code)
    assert server.get(f"{path}/invitation").json() is True


@pytest.mark.parametrize("host", [{"Host": "games.example"}, {}], ids=["kept", "rewritten"])
def test_it_works_behind_a_tls_proxy_with_secure_cookies(server, host):
    proxied = {"Origin": PUBLIC, "X-Forwarded-Proto": "https", **host}
    response = server.request("POST", "/games/carpetball/new", proxied)
    assert {"HttpOnly", "SameSite=lax", "Secure"} <= set(response.headers["set-cookie"].split("; "))
    with server.screen(response.headers["location"], origin=PUBLIC) as screen:
        assert screen.greeting["type"] == "snapshot"


def test_the_public_name_over_plain_http_is_another_site(server):
    headers = {"Origin": "http://games.example", "Host": "games.example"}
    assert server.request("POST", "/games/carpetball/new", headers).status_code == 403


def test_an_invitation_shows_the_house_rules_and_whose_the_handicap_is(server):
    al = server.stranger()
    rules = {"rules.balls": "2", "rules.handicap.B": "1", "rules.final_throw": "none"}
    house = al.go("/games/carpetball/houses/sheet/edit", house="Pine Lake", **rules)
    path = al.new_match("carpetball", opponent="online", name_a="Al", house=house.split("/")[-1])
    for who, called in ((server.stranger(), "you"), (al, "your friend")):
        words = words_in(who.get(path))
        assert f"Al starts with 2 balls, and {called} with 1 ball" in words
        assert all(each in words for each in ("Pine Lake", "final throw"))
        assert "five" not in words


@pytest.mark.parametrize(
    ("page", "button"), [("", "Cancel the invitation"), ("/matches", "Delete it for good")]
)
def test_cancelling_deletes_an_invitation_but_never_a_game_that_has_started(
    server, host, page, button
):

    def invited():
        path = host.new_match("carpetball", opponent="online")
        return path, form_in(host, page or path, button)

    path, cancelling = invited()
    server.stranger().go(f"{path}/accept", name="Bo")
    answer = cancelling.send()
    assert host.get(path).status_code == 200
    assert ("Bo accepted" in words_in(answer), f'href="{path}"' in answer.text) == (True, True)

    path, cancelling = invited()
    assert [cancelling.go(), cancelling.go()] == [page or "/"] * 2
    assert host.get(path).status_code == 404


def test_somebody_who_accepts_too_late_is_told_and_may_watch(server):
    path, _, bo = server.online_match("carpetball")
    cy = server.stranger()
    answer = cy.get(cy.go(f"{path}/accept", name="Cy"))
    assert ("Bo accepted" in words_in(answer), f'href="{path}"' in answer.text) == (True, True)
    assert bo.go(f"{path}/accept", name="Bo") == path


def rematch_of(path, al, bo):
    with al.screen(path) as first, bo.screen(path) as second:
        assert [first.tap("resign"), first.tap("rematch"), second.tap("rematch")] == [None] * 3
        return "/matches/" + first.presence(wants_rematch=["A", "B"])["rematch"]


def test_a_rematch_leaves_a_handicap_with_its_player_and_the_other_starts(server):
    path, al, bo = server.online_match("carpetball", house="big-against-small", start="A")

    def balls_and_starter(path):
        record = al.get(f"{path}/record").json()
        names, standing = record["names"], open_record(record).state["standing"]
        return {names[side]: len(standing[side]) for side in "AB"}, names[record["first"]]

    balls, starter = balls_and_starter(path)
    assert (starter, balls["Al"] == balls["Bo"]) == ("Al", False)
    assert balls_and_starter(rematch_of(path, al, bo)) == (balls, "Bo")


def test_a_rematch_leaves_each_player_their_pegs(server):
    answers = {"house": "One peg", "board.pegs#A": "large d6"}
    house = server.go("/games/move-or-shoot/houses/sheet/edit", **answers).split("/")[-1]
    path, al, bo = server.online_match("move-or-shoot", house=house)
    record = al.get(f"{rematch_of(path, al, bo)}/record").json()
    assert [record["names"][peg[0]] for peg in record["board"]["pegs"]].count("Al") == 1


def test_a_rematch_has_a_code_for_watchers(server):
    path, al, bo = server.online_match("carpetball")
    rematch = rematch_of(path, al, bo)
    codes = re.findall(r">(\d{5})<", al.get(rematch).text)
    assert {al.get(f"/join?code={code}").headers["location"] for code in codes} == {rematch}
