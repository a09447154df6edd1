import asyncio
import json
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from rumpus.server.addresses import Addresses
from rumpus.server.middleware import rates
from rumpus.server.middleware.identity import HOST_COOKIE
from rumpus.server.routes.sockets import MAX_BEHIND, Outbox
from rumpus.service.sessions.messages import Warming
from tests.forms import refusal_in
from tests.running_server import Device, RunningServer, patched


@pytest.mark.parametrize(
    ("host", "on_loopback", "on_lan"),
    [
        ("127.0.0.1:8642", True, True),
        ("localhost", True, True),
        ("[::1]:8642", True, True),
        ("192.168.1.7:8642", False, True),
        ("laptop.local:8642", False, True),
        ("laptop", False, True),
        ("rebound.example:8642", False, False),
        ("127.0.0.1.example", False, False),
        ("localhost:1@x.example", False, False),
        ("", False, False),
    ],
)
def test_it_answers_to_no_name_that_a_web_site_could_own(host, on_loopback, on_lan):
    assert [Addresses(8642, lan).answers_to(host) for lan in (False, True)] == [on_loopback, on_lan]


def test_a_foreign_host_header_is_refused(server):
    assert refusal_in(server.get("/", Host="rebound.example")) == (421, "server.unknown-host")


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "null"])
def test_another_site_can_neither_post_nor_connect(server, origin):
    path = server.new_match("carpetball")
    response = server.request("POST", f"{path}/delete", {"Origin": origin})
    assert (response.status_code, "set-cookie" in response.headers) == (403, False)
    with pytest.raises(InvalidStatus, match="403"), server.screen(path, origin=origin):
        pass


@pytest.mark.parametrize("path", ["/", "/nowhere", "/static/style.css"])
def test_every_answer_carries_the_content_policy(server, path):
    assert server.get(path).headers["content-security-policy"].startswith("default-src 'self';")


def test_a_new_browser_gets_a_lasting_token_that_scripts_cannot_read(server):
    first, second = (server.get("/", Cookie="").headers["set-cookie"] for _ in range(2))
    assert first != second
    assert {"Max-Age=34560000", "Path=/", "HttpOnly"} <= set(first.split("; "))
    assert "set-cookie" not in server.get("/static/style.css").headers


def test_the_host_is_whoever_has_the_token_and_not_whoever_is_on_loopback(server):
    link = server.get(f"/host/{server.host_token}")
    assert link.headers["location"] == "/"
    assert Device(server, dict(link.cookies)).get("/hosting").status_code == 200
    assert server.get("/host/wröng").status_code == 403
    path = server.new_match("carpetball")
    for guess in ("", "0" * 48):
        assert Device(server, {HOST_COOKIE: guess}).post(f"{path}/delete").status_code == 403


def test_a_large_form_is_refused(server):
    response = server.post("/games/carpetball/new", name_a="x" * 200_001)
    assert refusal_in(response) == (413, "server.form-too-large")
    assert server.request("POST", "/matches", content=iter([b"x"])).status_code == 411


def test_a_deep_message_is_refused_and_a_long_one_ends_the_connection(server):
    with server.screen(server.new_match("carpetball", start="A")) as screen:
        assert screen.act("throw", speed=json.loads("[" * 7 + "]" * 7))["code"] == "server.too-deep"
        with pytest.raises(ConnectionClosed, match="message too big"):
            screen.act("throw", speed="9" * 5000)


def test_an_allowance_runs_out_and_fills_again_but_never_overflows(monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(rates, "time", clock)
    allowances, granted = rates.Allowances(rates.Rate(a_second=2, at_once=5)), []
    for clock.now, address in ((0, "a"), (1, "a"), (1, "b"), (99, "a")):
        granted.append(sum(allowances.of(address).spend() for _ in range(9)))
    assert granted == [5, 2, 5, 5]


@pytest.fixture(scope="module")
def cramped(tmp_path_factory):
    command = patched(
        "Rate = the('rumpus.server.middleware.rates:Rate')",
        "guard = the('rumpus.server.middleware.guard')",
        "sockets = the('rumpus.server.routes.sockets')",
        "guard.CODE_TRIES = guard.UPLOADS = sockets.MESSAGES = Rate(0, 2)",
        "guard.REQUESTS = Rate(0, 60)",
        "sockets.MAX_SOCKETS = 3",
        "the('rumpus.service.matches.open_matches').MAX_OPEN_MATCHES = 1",
        "the('rumpus.service.matches.live_match').MAX_WATCHERS = 1",
        "the('rumpus.service.matches.bot_pool').MAX_THINKING = 0",
    )
    with RunningServer(tmp_path_factory.mktemp("cramped") / "data", command) as running:
        yield running


def test_each_limit_on_load_is_refused_in_words(cramped):
    def greeting(device, path):
        with device.screen(path) as screen:
            return screen.greeting["code"]

    path, another = (cramped.new_match("carpetball", start="A") for _ in range(2))
    with cramped.screen(path) as player, cramped.stranger().screen(path):
        assert greeting(cramped, another) == "service.too-many-open"
        assert greeting(cramped.stranger(), path) == "service.too-many-screens"
        with cramped.screen(path):
            assert greeting(cramped, path) == "server.too-many-sockets"
        answers = [player.act("coach")["code"] for _ in range(3)]
    assert answers[1:] == ["service.too-much-thinking", "server.too-many-messages"]
    assert [cramped.get("/join?code=1").status_code for _ in range(3)] == [404, 404, 429]
    assert [cramped.upload(b"").status_code for _ in range(3)] == [400, 400, 429]
    *_, last = (cramped.get("/healthz") for _ in range(60))
    assert refusal_in(last) == (429, "server.too-many-requests")


def test_a_slow_screen_is_never_waited_for_and_is_cut_off_once_far_behind():
    async def flood():
        sent, unblocked, closed = [], asyncio.Event(), asyncio.Event()

        async def send_text(text):
            await unblocked.wait()
            sent.append(text)

        async def close():
            closed.set()

        outbox = Outbox(SimpleNamespace(send_text=send_text, close=close))
        for _ in range(10 * MAX_BEHIND):
            outbox.post(Warming(ready=True))
            await asyncio.sleep(0)
        unblocked.set()
        await closed.wait()
        return len(sent)

    assert asyncio.run(asyncio.wait_for(flood(), 30)) == 1
