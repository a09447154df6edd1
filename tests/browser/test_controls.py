import pytest
from playwright.sync_api import expect

from tests.browser.table_page import DESKTOP, OPEN_GROUND, PHONE
from tests.games.move_or_shoot.pinned_board import PINNED
from tests.stored_matches import planted, record_at


@pytest.fixture(params=[DESKTOP, PHONE], ids=["mouse", "touch"])
def sit_down(request, sit_down):
    def at(game, *overrides, **fields):
        fields |= PINNED if game == "move-or-shoot" else {}
        return sit_down(game, request.param, *overrides, **fields)

    return at


def test_a_longer_pull_is_harder_and_pulling_left_aims_right(sit_down, game):
    played = []
    for dx, dy in ((30, 50), (-30, 110)):
        table = sit_down(game.name)
        table.shoot(dx, dy)
        played += table.inputs
    assert played[0]["speed"] < played[1]["speed"]
    assert played[0]["aim"] < played[1]["aim"]


def test_sliding_back_to_the_start_cancels_a_shot(sit_down, game):
    table = sit_down(game.name)
    table.pull(0, 100)
    table.slide(*table.point(*OPEN_GROUND))
    expect(table.page.locator("#gauge")).to_be_hidden()
    table.lift()
    table.shoot(0, 30)
    (only,) = table.inputs
    assert only["speed"] < 2.5


def test_a_tap_in_the_yellow_box_puts_the_ball_there(sit_down, game):
    table = sit_down(game.name)
    table.tap(*table.point(0.38, 0.78))
    table.shoot(0, 40)
    assert table.inputs[0]["x"] < -0.03


def test_a_trick_applies_to_one_shot(sit_down, game):
    table = sit_down(game.name)
    table.page.get_by_text("Tricks", exact=True).click()
    table.page.locator("[name=loft]").fill("10")
    table.shoot(0, 40)
    table.shoot(0, 40)
    assert [each["loft"] for each in table.inputs] == [10, 0]


def test_a_picked_peg_shows_exactly_where_it_may_go(sit_down):
    table = sit_down("move-or-shoot")
    table.tap_button("Pick the medium peg on b3")
    buttons = table.page.get_by_role("button", name="Put it on").all()
    spaces = {button.get_attribute("aria-label").split()[-1] for button in buttons}
    assert spaces == {"a2", "a4", "b1", "b5", "c2", "c4"}


def test_a_capture_in_the_zone_earns_a_recovery_of_the_players_choice(sit_down):
    table = sit_down("move-or-shoot", {"pegs": {"A1": None, "A2": None, "A4": "c9", "B3": "c10"}})
    table.move_peg("Pick the large peg on c9", "Capture Blue's peg on c10")
    expect(table.page.locator("#headline")).to_have_text("Red to bring a peg back")
    table.move_peg("Pick the captured medium peg", "Put it on g11")
    assert table.actions[-1] == {"type": "recover", "by": "A", "peg": "A2", "at": "g11"}


def test_the_final_throw_and_overtime_are_on_show(sit_down):
    table = sit_down("carpetball", {"standing": {"A": []}}, rules={"balls": 1})
    expect(table.page.locator("#stage-banner")).to_have_text("Final throw")
    table.shoot(0, 90)
    expect(table.page.locator("#stage-banner")).to_have_text("Overtime")


def test_with_animation_on_a_shot_is_shown_before_its_ruling_and_can_be_skipped(server, visit):
    # On this carpet the white rolls for half a minute, so the test is in no race with it.
    slow_table = {"rolling_friction": 0.002, "length": 12}
    table = visit(
        planted(server, "carpetball", equipment=slow_table),
        reduced_motion="no-preference",
        skip_animation=False,
    )
    table.wait_for_turn()
    table.pull(0, 25)
    table.lift()
    expect(table.page.get_by_role("button", name="Skip")).to_be_visible()
    assert table.page.locator("#feed li").count() == 1
    table.tap_button("Skip")
    expect(table.page.locator("#feed li")).to_have_count(2, timeout=10_000)


def test_dragging_a_peg_moves_it_and_never_shoots(sit_down):
    table = sit_down("move-or-shoot")
    peg = table.centre_of("Pick the small peg on a3")
    table.tap(*peg)
    x, y = table.centre_of("Put it on a6")
    table.swipe(peg, 0, 28)
    table.expect_mode("ready")
    table.swipe(peg, x - peg[0], y - peg[1])
    table.wait_for_turn(0)
    assert table.actions == [{"type": "move", "by": "A", "peg": "A1", "to": "a6"}]


def test_a_forward_swipe_gets_advice_and_costs_no_turn(sit_down, game):
    table = sit_down(game.name)
    table.swipe(table.point(0.5, 0.5), 0, -80)
    expect(table.page.locator("#notice")).to_contain_text("Pull back toward you")
    table.shoot(0, 40)
    assert [abs(each["aim"]) < 45 for each in table.inputs] == [True]


def test_a_second_forward_swipe_really_flicks_backwards(sit_down):
    table = sit_down("move-or-shoot")
    for _ in range(2):
        table.swipe(table.point(0.5, 0.5), 0, -40)
    table.wait_for_turn(0)
    assert [abs(each["aim"]) > 135 for each in table.inputs] == [True]


def test_a_pull_that_is_still_held_when_the_turn_changes_is_dropped(server, visit):
    url = planted(server, "carpetball")
    holder, thrower = visit(url), visit(url)
    for table in (holder, thrower):
        table.wait_for_turn()
    holder.pull(0, 150)
    thrower.shoot(0, 30)
    holder.wait_for_turn(0)
    holder.lift()
    holder.shoot(0, 30)
    assert [each["speed"] < 2 for each in holder.inputs] == [True, True]


def test_with_reduced_motion_a_ruling_is_still_held_for_reading(server, visit):
    table = visit(server.url + server.new_match("carpetball", start="A"), skip_animation=False)
    table.wait_for_turn()
    table.stop_the_clock()
    table.swipe(table.point(0.5, 0.4), 0, 30)
    expect(table.page.locator("#feed li").first).to_contain_text("Red missed. Try a harder throw!")
    table.page.wait_for_timeout(500)
    assert table.page.locator("#feed li").count() == 2
    table.tap_button("Skip")
    expect(table.page.locator("#feed li")).to_have_count(3)


def test_at_one_screen_the_side_that_gives_up_is_named(sit_down, game):
    table = sit_down(game.name)
    for name in ("How to play", "Give up this game", "Keep playing"):
        table.tap_button(name)
    table.expect_mode("ready")
    for name in ("How to play", "Give up this game", "Give up as Blue"):
        table.tap_button(name)
    expect(table.page.get_by_role("dialog", name="Red wins!")).to_be_visible()


def test_a_rule_that_is_read_during_a_game_leads_back_to_it(sit_down):
    table = sit_down("carpetball")
    page, address = table.page, table.page.url
    table.shoot(0, 75)
    table.tap_button("What happened")
    table.tap_on(page.locator("#feed").get_by_title("Read this rule").first)
    table.tap_on(page.get_by_role("button", name="Back to your game"))
    page.wait_for_url(address)
    page.goto(address.partition("/matches")[0])
    table.pick("carpetball", "Rules")
    page.wait_for_load_state()
    expect(page.get_by_role("heading", name="Carpetball rules")).to_be_visible()
    expect(page.get_by_role("button", name="Back to your game")).to_be_hidden()


@pytest.mark.parametrize(
    ("override", "try_it", "refusal"),
    [
        (
            {"ball": "zone_B"},
            lambda table: table.swipe(table.point(0.5, 0.5), 0, 60),
            "has to move a peg. rule 3",
        ),
        (
            {},
            lambda table: (table.tap_button("peg on d3"), table.tap(*table.point(0.5, 0.4))),
            "exactly 1 step",
        ),
    ],
    ids=["flick", "move"],
)
def test_what_the_rules_forbid_is_refused_with_the_rule(sit_down, override, try_it, refusal):
    table = sit_down("move-or-shoot", override)
    try_it(table)
    expect(table.page.locator("#notice")).to_contain_text(refusal)
    expect(table.page.locator("#notice .chip")).to_contain_text("rule")


def test_a_pull_toward_the_own_end_shoots_forward_however_the_view_is_turned(server, visit, game):
    wide_enough_to_lie_sideways = {"viewport": {"width": 1500, "height": 640}}
    table = visit(planted(server, game.name), wide_enough_to_lie_sideways)
    table.wait_for_turn()
    table.use_tool("Look from above")
    table.swipe(table.point(0.8, 0.12), -90, 0)
    table.wait_for_turn(0)
    assert abs(table.inputs[0]["aim"]) < 4


def test_the_board_can_be_turned_and_pinched_larger(server, visit):
    table = visit(planted(server, "move-or-shoot"), PHONE)
    table.wait_for_turn()

    def row():
        (x, y), (far_x, far_y) = (table.centre_of(f"peg on {space}") for space in ("c6", "e6"))
        return abs(far_x - x), abs(far_y - y)

    across, (x, y) = row()[0], table.point(0.5, 0.5)
    for kind, reach in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80)):
        table.touch(kind, (x, y - reach), (x, y + reach))
    table.lift()
    assert row()[0] == pytest.approx(2 * across, rel=0.1)
    table.use_tool("Turn the board")
    assert row()[0] < 20 < row()[1]
    assert table.number == 0


def test_with_free_placement_each_side_drags_its_balls_or_picks_a_shape(visit, server):
    path = server.new_match("carpetball", opponent="friend", start="A", house="free-for-all")
    table = visit(server.url + path, PHONE)
    table.expect_mode("placing")
    for down in range(8, 40, 4):
        table.swipe(table.point(0.5, down / 100), 0, 500)
    table.tap_button("Ready")
    expect(table.page.locator("#headline")).to_have_text("Red to set up")
    table.tap_button("Next shape")
    table.tap_button("Ready")
    table.wait_for_turn(1)
    blue, red = (each["places"].values() for each in record_at(server, path)["actions"])
    assert min(y for _, y in blue) == pytest.approx(3.66 / 2 - 0.6)
    assert len({y for _, y in red}) == 1
