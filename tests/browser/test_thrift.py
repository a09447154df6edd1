"""What the page asks of the network, the screen and the memory."""

from io import BytesIO

from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.browser.table_page import PHONE, SMALL_PHONE
from tests.stored_matches import planted

WATCH_WEBGL = """
    window.seen = { clear: 0, Buffer: 0, Texture: 0, VertexArray: 0, Program: 0 };
    const count = (method, tally, change) => {
        const original = WebGL2RenderingContext.prototype[method];
        WebGL2RenderingContext.prototype[method] = function (...values) {
            seen[tally] += change;
            return original.apply(this, values);
        };
    };
    count("clear", "clear", 1);
    for (const kind of ["Buffer", "Texture", "VertexArray", "Program"]) {
        count(`create${kind}`, kind, 1);
        count(`delete${kind}`, kind, -1);
    }
"""
SLOW_FRAMES = """
    window.widths = new Set();
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
        widths.add(this.canvas.width);
        for (const end = performance.now() + 70; performance.now() < end; );
        clear.call(this, mask);
    };
"""


def test_the_first_load_of_a_game_is_under_400_kb(sit_down, game):
    sizes = sit_down(game.name, PHONE).page.evaluate(
        "performance.getEntries().flatMap((entry) => entry.transferSize ?? [])"
    )
    assert 100_000 < sum(sizes) < 400_000


def test_an_idle_table_draws_no_frames(sit_down, game):
    table = sit_down(game.name, PHONE, script=WATCH_WEBGL, draws=True)
    table.shoot(0, 60)
    table.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    drawn = table.page.evaluate("seen.clear")
    table.page.wait_for_timeout(1500)
    assert 0 < drawn == table.page.evaluate("seen.clear")


def test_the_place_turns_to_night_and_back_and_keeps_nothing_of_the_day(sit_down, game):
    page = sit_down(game.name, SMALL_PHONE, script=WATCH_WEBGL, draws=True).page

    def look(scheme):
        page.emulate_media(color_scheme=scheme)
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        edge = page.screenshot(clip={"x": 0, "y": 200, "width": 12, "height": 200})
        return ImageStat.Stat(Image.open(BytesIO(edge)).convert("L")).mean[0]

    day, buffers = look("light"), page.evaluate("seen.Buffer")
    assert look("dark") < 0.8 * day
    assert (look("light"), page.evaluate("seen.Buffer")) == (day, buffers)


def test_a_slow_device_gets_coarser_motion_and_a_sharp_picture_at_rest(server, visit):
    url = planted(server, "carpetball")
    table = visit(url, PHONE, "no-preference", skip_animation=False, script=SLOW_FRAMES)
    table.wait_for_turn()
    table.shoot(0, 70)
    assert min(table.page.evaluate("[...widths]")) <= 180
    expect(table.page.locator("canvas")).to_have_attribute("width", "360")


def test_a_browser_without_webgl_is_told_so(server, visit, game):
    without = """
        const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind) {
            return kind === "2d" ? getContext.call(this, kind) : null;
        };
    """
    page = visit(planted(server, game.name), script=without).page
    expect(page.locator("#notice")).to_contain_text("WebGL 2 is missing or switched off")


def test_ten_rematches_leave_no_geometry_texture_or_listener_behind(sit_down, game):
    table = sit_down(game.name, PHONE, script=WATCH_WEBGL)
    page, tools = table.page, table.page.context.new_cdp_session(table.page)

    def play_and_rematch():
        table.shoot(0, 60)
        table.give_up()
        table.tap_button("Rematch")
        expect(page.locator("#match")).to_have_attribute("data-number", "0")
        table.expect_mode("ready")

    def counts():
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        tools.send("HeapProfiler.collectGarbage")
        listeners = tools.send("Memory.getDOMCounters")["jsEventListeners"]
        return page.evaluate("seen") | {"clear": None, "listeners": listeners}

    # Nothing is on the graphics card until it has been drawn once.
    play_and_rematch()
    at_first, loaded_at = counts(), page.evaluate("performance.timeOrigin")
    for _ in range(10):
        play_and_rematch()
    assert (counts(), page.evaluate("performance.timeOrigin")) == (at_first, loaded_at)
    assert at_first["Buffer"] > 0 < at_first["Texture"]
