"""Two players and a watcher, each in a browser of their own."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

import rumpus
from rumpus.games import open_record
from rumpus.service.matches.kinds import ONLINE
from tests.browser.accessibility import faults_on
from tests.browser.flaky_wifi import FlakyWifi
from tests.browser.table_page import CAMP_NAME, PHONE
from tests.running_server import RunningServer, patched
from tests.stored_matches import planted, record_at

SEND_TWICE = """() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (message) {
        send.call(this, message);
        send.call(this, message);
    };
}"""
STEADY_THE_NEXT_SHOT = """(values) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
        const message = JSON.parse(text);
        if (message.values) WebSocket.prototype.send = send;
        send.call(this, JSON.stringify(message.values ? { ...message, values } : message));
    };
}"""
HOW_THE_BOARD_STANDS = ("#headline", "#score-A", "#score-B", "#narration")


class Party:
    """Al invites by the home page, Bo types the code, and the watcher comes too late."""

    def __init__(self, server, visit, game, wifis):
        self.server, self.wifis = server, dict(zip("AB", wifis, strict=False))
        self.screens = al, bo, watcher = [visit(wifi.url, PHONE, who=None) for wifi in wifis]
        al.pick(game.name, "Invite another device")
        al.page.get_by_label("Your name").fill("Al")
        if game.presentation.settings:
            al.tap_on(al.page.get_by_role("radio", name="1", exact=True))
        al.tap_button("Make the invitation")
        code = al.page.locator("b#code").inner_text()
        self.faults = faults_on(al.page)
        for guest in (bo, watcher):
            guest.page.get_by_label("Got a code?").fill(code)
            guest.tap_button("Join")
        bo.page.get_by_label("Your name").fill("<b>Bo")
        self.faults += faults_on(bo.page)
        bo.tap_button("Accept and play")
        self.players, self.url = {"A": al, "B": bo}, al.page.url
        self.await_number(0)

    @property
    def match(self):
        return open_record(record_at(self.server, self.url))

    def await_number(self, number):
        for screen in self.screens:
            screen.wait_for_turn(number - 1)
        assert [screen.number for screen in self.screens] == [number] * 3
        assert len(self.match.steps) == number

    def let_go(self):
        """A short, harmless shot by the side to act."""
        player = self.players[self.match.turn]
        player.pull(0, 32)
        player.lift()


def play_out(party):
    """Al's pulls are swapped for the expert's on their way out, so that the game is short."""
    while (match := party.match).turn:
        player, choice = party.players[match.turn], rumpus.suggest(match, "expert")
        if "speed" in choice.values:
            if match.turn == "A":
                player.page.evaluate(STEADY_THE_NEXT_SHOT, choice.values)
            party.let_go()
        else:
            player.move_any_peg()
        party.await_number(len(match.steps) + 1)


@pytest.mark.parametrize(
    ("game", "name"),
    [("carpetball", CAMP_NAME), ("move-or-shoot", "127.0.0.1")],
    indirect=["game"],
)
def test_three_screens_end_on_one_state_through_every_mishap(game, name, visit, tmp_path):
    with ExitStack() as stack:
        server = stack.enter_context(RunningServer(tmp_path / "data", options=["--lan"]))
        wifis = [stack.enter_context(FlakyWifi(server, name)) for _ in range(3)]
        party = Party(server, visit, game, wifis)
        al, bo, watcher = party.screens
        assert al.page.evaluate("isSecureContext") == (name != CAMP_NAME)
        expect(watcher.page.locator("#hint")).to_have_text("You are watching.")
        expect(al.page.locator("#watchers")).to_have_text("1 watching")

        # The shot is lost on its way up, and then the next one's answer on its way down.
        for number, still_carried in ((1, "down"), (2, "up")):
            side = party.match.turn
            player, wifi = party.players[side], party.wifis[side]
            wifi.carries = {still_carried}
            party.let_go()
            if still_carried == "up":
                watcher.wait_for_turn(number - 1)
            wifi.cut()
            expect(player.page.locator("#notice")).to_contain_text("Your turn will be sent")
            expect(watcher.page.locator(f"#score-note-{side}")).to_have_text("not connected")
            wifi.mend()
            party.await_number(number)

        for screen in party.screens:
            screen.page.reload()
        party.await_number(2)

        for player in (al, bo):
            player.page.evaluate(SEND_TWICE)
        party.let_go()
        party.await_number(3)

        server.kill()
        for screen in party.screens:
            screen.expect_mode("offline")
        server.start()
        party.await_number(3)

        play_out(party)
        match = party.match
        ends = [
            [screen.page.locator(part).text_content() for part in HOW_THE_BOARD_STANDS]
            for screen in party.screens
        ]
        assert ends[0] == ends[1] == ends[2]
        assert ends[0][0] == f"{match.record['names'][match.winner]} wins"
        assert party.faults + faults_on(al.page) == []

        al.tap_button("Rematch")
        expect(bo.page.locator("#rematch-news")).to_contain_text("Al wants a rematch")
        bo.tap_on(bo.page.locator("#offer-rematch"))
        for screen in party.screens:
            expect(screen.page.locator("#score-player-A")).to_contain_text("<b>Bo")


def test_the_other_side_sees_the_aim_and_is_asked_before_a_take_back(server, visit):
    devices = server.stranger(), server.stranger()
    url = planted(server, "carpetball", kind=ONLINE, devices=devices)
    red, blue = (visit(url, PHONE, who=device, draws=True) for device in devices)
    red.wait_for_turn()
    blue.expect_mode("watching")
    still = blue.page.locator("canvas").screenshot()
    red.pull(20, 60)
    for screen in (red, blue):
        expect(screen.page.locator("#gauge")).to_have_text("22%")
    assert blue.page.locator("canvas").screenshot() != still
    red.lift()
    red.wait_for_turn(0)
    red.tap_button("Ask to undo")
    expect(blue.page.locator("#asking")).to_contain_text("Red asks")
    assert faults_on(blue.page) == []
    blue.tap_button("Allow it")
    red.wait_for_turn(1)
    red.expect_mode("ready")
    expect(blue.page.locator("#notice")).to_have_text("Red's last turn is undone.")
    red.pull(20, 60)
    expect(blue.page.locator("#gauge")).to_be_visible()
    red.page.close()
    expect(blue.page.locator("#gauge")).to_be_hidden()


def test_a_silent_connection_is_noticed_and_the_other_side_may_claim(visit, tmp_path):
    command = patched("the('rumpus.service.sessions.online').AWAY_SECONDS = 1")
    with (
        RunningServer(tmp_path / "data", command) as server,
        FlakyWifi(server, "localhost") as wifi,
    ):
        path, al, bo = server.online_match("carpetball", start="A")
        staying, leaving = (
            visit(server.url + path, PHONE, who=al),
            visit(wifi.url + path, PHONE, who=bo),
        )
        leaving.expect_mode("watching")
        wifi.carries = set()
        leaving.expect_mode("offline")
        wifi.cut()
        staying.tap_button("Claim the win")
        wifi.mend()
        expect(leaving.page.get_by_role("dialog", name="Al wins!")).to_contain_text(
            "Bo has stopped"
        )
