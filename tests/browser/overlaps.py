"""Red's page behind Wi-Fi that can be cut, and all that may be going on when Red presses."""

import time
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice, permutations

from playwright.sync_api import expect

from rumpus.service.matches.kinds import LOCAL, ONLINE
from tests.browser.flaky_wifi import FlakyWifi
from tests.browser.table_page import SMALL_PHONE
from tests.running_server import PATIENCE
from tests.stored_matches import planted, record_at

ROLLING = "rolling"
"""A throw is half shown, with animation on."""
ASKED = "asked"
"""The other side is waiting for an answer to a request of its own."""
THINKING = "thinking"
"""The computer is to act, and has not made up its mind."""
CUT_OFF = "cut-off"
"""The page knows that it has no connection."""
SWALLOWED = "swallowed"
"""The link fails unnoticed, and the command never arrives."""
UNANSWERED = "unanswered"
"""The command arrives, and the link fails before the answer."""


class Overlap(ExitStack):
    """Only Red has a browser. Blue, and Red's earlier throws, come straight through sockets."""

    def __init__(self, server, visit, situation):
        super().__init__()
        self.server, self.situation, self._visit = server, situation, visit

    def between_devices(self, throws=3, game="carpetball", before_the_roll=()):
        red, blue = devices = self.server, self.server.stranger()
        self.path = self._plant(game, kind=ONLINE, devices=devices)
        with red.screen(self.path) as earlier:
            self.blue = self.enter_context(blue.screen(self.path))
            for thrower, other in islice(cycle(permutations((earlier, self.blue))), throws):
                thrower.act(thrower.view["choices"][0]["type"], speed=0.5)
                other.receive()

        def throw():
            self.press(*before_the_roll)
            self.blue.act("throw", speed=0.5)

        self.open(self.path, throw)
        if self.situation == ASKED:
            self.blue_asks()

    def at_one_screen(self, kind=LOCAL, throws=2, **fields):
        self.path = self._plant("carpetball", kind=kind, **fields)
        with self.server.screen(self.path) as earlier:
            for _ in range(throws):
                earlier.act("throw", speed=0.5)
        self.open(self.path)

    def against_the_computer(self):
        self.path = self.server.new_match("carpetball", level="beginner", start="A")
        self.open(self.path)
        self.throw()
        expect(self.page.locator("#match")).to_have_attribute("data-number", "1")

    def open(self, path, throw=None):
        self.wifi = self.enter_context(FlakyWifi(self.server, "localhost"))
        is_rolling = self.situation == ROLLING
        motion = {"reduced_motion": "no-preference", "skip_animation": False} if is_rolling else {}
        self.table = self._visit(self.wifi.url + path, SMALL_PHONE, who=self.server, **motion)
        self.page = self.table.page
        self.page.set_default_timeout(30_000)
        self.page.wait_for_selector("#match[data-number]")
        if is_rolling:
            self.table.stop_the_clock()
            (throw or self.throw)()
            self.table.expect_mode("showing")

    def throw(self):
        self.table.pull(0, 32)
        self.table.lift()

    def blue_asks(self):
        self.blue.send("ask_take_back")
        expect(self.page.locator("#asking")).to_contain_text("Blue asks")

    def press(self, *buttons):
        with self.link_trouble():
            for name in buttons:
                self.table.tap_button(name)

    @contextmanager
    def link_trouble(self):
        wifi, before = self.wifi, self.situation == UNANSWERED and self.played
        if self.situation == CUT_OFF:
            wifi.cut()
            self.table.expect_mode("offline")
        wifi.carries -= {SWALLOWED: {"up"}, UNANSWERED: {"down"}}.get(self.situation, set())
        yield
        deadline = time.monotonic() + PATIENCE
        while self.situation == UNANSWERED and self.played == before:
            assert time.monotonic() < deadline
            self.page.wait_for_timeout(20)
        if self.situation in (CUT_OFF, SWALLOWED, UNANSWERED):
            wifi.cut()
            self.table.expect_mode("offline")
            wifi.mend()

    def let_the_camera_move(self):
        """Once the throw has been skipped."""
        expect(self.page.locator("#match")).not_to_have_attribute("data-mode", "showing")
        self.table.start_the_clock()

    @property
    def played(self):
        return [action["type"] for action in record_at(self.server, self.path)["actions"]]

    def expect_words(self, part, words):
        expect(self.page.locator(part)).to_contain_text(words, use_inner_text=True)
        expect(self.page.locator(part)).to_be_visible()

    def _plant(self, game, **fields):
        return planted(self.server, game, **fields).removeprefix(self.server.url)
