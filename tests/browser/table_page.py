"""A match's page, worked with a real mouse or finger."""

import math
import re
import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.stored_matches import record_at

DESKTOP = {"viewport": {"width": 1100, "height": 700}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = {**PHONE, "viewport": {"width": 320, "height": 568}}
TABLE_SHAPE = 1.4
"""As in web/src/input/swipe.ts."""
OPEN_GROUND = (0.5, 0.12)
"""Where a press is on no peg of the standard board."""
FOCUSED_NAME = """() => {
    const { ariaLabel, labels, innerText, tagName } = document.activeElement;
    return tagName === "BODY" ? "" : (ariaLabel ?? labels?.[0]?.innerText ?? innerText);
}"""
SKIP_ANIMATION = "localStorage.setItem('rumpus.skip-animation', 'true')"
ASSISTED = """for (const player of ["A", "B", "alone"]) {
    localStorage.setItem(`rumpus.way.${player}`, '"assisted"');
}"""
SKIP_DRAWING = """{
    const gl = WebGL2RenderingContext.prototype;
    const costly = /^(clear$|draw[AE]|compile|(link|use)Program|tex(Sub)?Image|generateMip|blit)/;
    for (const name of Object.keys(gl)) if (costly.test(name)) gl[name] = () => {};
    gl.getProgramParameter = (_, name) => name === gl.LINK_STATUS;
    gl.getProgramInfoLog = gl.getShaderInfoLog = () => "";
}"""
"""The scene is still built. With no GPU, shaders and pixels are most of the work."""
TOUCHES = {"press": "touchStart", "move": "touchMove", "lift": "touchEnd"}
CLICKS = {"press": "mousePressed", "move": "mouseMoved", "lift": "mouseReleased"}
CAMP_NAME = "camp.local"
"""The browser takes it for loopback, but not for a secure context."""


def sign_in(context, device, url):
    place = {"domain": urlsplit(url).hostname, "path": "/"}
    context.add_cookies(
        [{"name": name, "value": value, **place} for name, value in device.cookies.items()]
    )


class TablePage:
    def __init__(self, page, touch, server=None):
        self.page, self.server = page, server
        self.fingers = page.context.new_cdp_session(page) if touch else None

    @property
    def number(self):
        return int(self.page.locator("#match").get_attribute("data-number"))

    @property
    def is_over(self):
        return self.page.locator("#match").get_attribute("data-mode") == "over"

    @property
    def actions(self):
        """As the shared server has saved them."""
        return record_at(self.server, self.page.url)["actions"]

    @property
    def inputs(self):
        return [action["motion"]["input"] for action in self.actions]

    def words(self):
        """All that the page says about the match."""
        return [self.page.locator(part).inner_text() for part in (".scoreboard", "#feed")]

    def wait_for_turn(self, after=-1):
        """Until a person may act, or the game is over, in a state later than `after`."""
        self.page.wait_for_function(
            """after => {
                const { mode, number } = document.getElementById("match")?.dataset ?? {};
                return ["ready", "watching", "over"].includes(mode) && Number(number) > after;
            }""",
            arg=after,
        )

    def point(self, across, down):
        """A place on the stage, from its shares of the width and the height."""
        box = self.page.locator("#stage").bounding_box()
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def press(self, x, y):
        if self.fingers:
            self.touch("touchStart", (x, y))
        else:
            self.page.mouse.move(x, y)
            self.page.mouse.down()

    def slide(self, x, y):
        if self.fingers:
            self.touch("touchMove", (x, y))
        else:
            self.page.mouse.move(x, y)

    def lift(self):
        if self.fingers:
            self.touch("touchEnd")
        else:
            self.page.mouse.up()

    def tap(self, x, y):
        self.press(x, y)
        self.lift()

    def pull(self, dx, dy):
        """Presses and pulls, and does not let go."""
        x, y = self.point(*OPEN_GROUND)
        self.press(x, y)
        for share in (0.5, 1):
            self.slide(x + share * dx, y + share * dy)
        expect(self.page.locator("#gauge")).to_be_visible()

    def shoot(self, dx, dy):
        before = self.number
        self.pull(dx, dy)
        self.lift()
        self.wait_for_turn(before)

    def tap_button(self, name):
        self.tap_on(self.page.get_by_role("button", name=name).first)

    def pick(self, game, way):
        """From Home to a game's own page, and on to one of its ways to play."""
        self.tap_on(self.page.locator(f"main a[href='/games/{game}']").first)
        self.tap_on(self.page.locator("main :is(a, button)", has_text=way).first)

    def use_tool(self, name):
        """One of the buttons for the view and the sound, which are folded away."""
        if self.page.locator("#tools[open]").count() == 0:
            self.tap_on(self.page.get_by_title("View and sound"))
        self.tap_button(name)

    def give_up(self):
        for name in ("How to play", "Give up this game", "Give up"):
            self.tap_button(name)

    def tap_on(self, locator):
        if self.fingers:
            locator.tap()
        else:
            locator.click()

    def stop_the_clock(self):
        """Whatever is animated from now on stays under way, until it is skipped."""
        self.page.evaluate("{ const now = performance.now(); performance.now = () => now; }")

    def start_the_clock(self):
        self.page.evaluate("delete performance.now")

    def tab_to(self, name):
        """Presses Tab until the focus is on something whose name has these words."""
        for _ in range(60):
            self.page.keyboard.press("Tab")
            label = self.page.evaluate(FOCUSED_NAME)
            if re.search(name, label):
                return
        raise AssertionError(f"Tab never reaches {name}")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def expect_mode(self, mode):
        expect(self.page.locator("#match")).to_have_attribute("data-mode", mode)

    def centre_of(self, name):
        box = self.page.get_by_role("button", name=name).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def swipe(self, start, dx, dy):
        self.press(*start)
        for share in (0.5, 1):
            self.slide(start[0] + share * dx, start[1] + share * dy)
        self.lift()

    def fling(self, start, dx, dy, seconds=0.2, pause=0):
        """A swipe at an even speed. Its events carry their own times, however busy the machine."""
        browser, began, steps = self.page.context.new_cdp_session(self.page), time.time(), 8
        moves = [("move", step / steps, seconds * step / steps) for step in range(1, steps + 1)]
        for deed, share, after in [("press", 0, 0), *moves, ("lift", 1, seconds + pause)]:
            at = {"x": start[0] + share * dx, "y": start[1] + share * dy}
            if self.fingers:
                event = {"type": TOUCHES[deed], "touchPoints": [] if deed == "lift" else [at]}
            else:
                event = {"type": CLICKS[deed], "button": "left", "clickCount": 1, **at}
            method = f"Input.dispatch{'Touch' if self.fingers else 'Mouse'}Event"
            browser.send(method, event | {"timestamp": began + after})

    def fling_at(self, degrees, speed, start=(0.5, 0.5), pause=0):
        """Clockwise from straight up, at so many heights of the table's picture a second."""
        box = self.page.locator("#stage").bounding_box()
        height = min(box["height"], TABLE_SHAPE * box["width"])
        turn, length = math.radians(degrees), 0.3 * height
        dx, dy = length * math.sin(turn), -length * math.cos(turn)
        self.fling(self.point(*start), dx, dy, 0.3 / speed, pause)

    def move_peg(self, peg, destination):
        before = self.number
        self.tap_button(peg)
        self.tap_button(destination)
        self.wait_for_turn(before)

    def move_any_peg(self):
        destination = re.compile("Put it on|Capture ")
        if self.page.get_by_role("button", name=destination).count() == 0:
            self.tap_button("Pick the")
        before = self.number
        self.tap_button(destination)
        self.wait_for_turn(before)

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self.fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
