import re

import pytest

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


def test_the_terminal_and_the_home_page_show_the_address_and_a_qr_code(server):
    assert f"open {PUBLIC}/\n" in server.announcement
    assert "█" in server.announcement
    page = server.get("/").text
    assert (PUBLIC in page, 'class="segno"' in page) == (True, True)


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
    assert "No game has that code" in server.get(f"/join?code={code}").text


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("<i>al", "Both sides are called"),
        ("x" * 99, "Your name should be at most"),
        ("\u3164", "Your name should not be empty"),
    ],
)
def test_a_bad_name_leaves_the_seat_free(server, name, cause):
    path, _ = invite(server)
    assert cause in server.stranger().post(f"{path}/accept", name=name).text
    assert server.get(f"{path}/invitation").json() is True


@pytest.mark.parametrize("host", [{"Host": "games.example"}, {}], ids=["kept", "rewritten"])
def test_it_works_behind_a_tls_proxy_with_secure_cookies(server, host):
    proxied = {"Origin": PUBLIC, "X-Forwarded-Proto": "https", **host}
    response = server.request("POST", "/games/carpetball/new", proxied)
    assert response.headers["set-cookie"].endswith("HttpOnly; SameSite=Lax; Secure")
    with server.screen(response.headers["location"], origin=PUBLIC) as screen:
        assert screen.greeting["type"] == "present"


def test_the_public_name_over_plain_http_is_another_site(server):
    headers = {"Origin": "http://games.example", "Host": "games.example"}
    assert server.request("POST", "/games/carpetball/new", headers).status_code == 403
