import pytest
from playwright.sync_api import expect

from rumpus.games.move_or_shoot.ui.lesson import LESSON
from tests.browser.table_page import PHONE

RECOVERY = LESSON[-1].example


def begin(server, visit, title):
    table = visit(server.url, PHONE, who=server.stranger())
    table.tap_on(table.page.get_by_role("link", name=f"Play {title}"))
    table.tap_on(table.page.get_by_role("link", name="Learn"))
    table.wait_for_turn()
    return table


def copy_the_example(table):
    table.page.get_by_role("button", name="Show me").press("Enter")
    expect(table.page.get_by_role("button", name="Play it")).to_be_visible()
    table.keys("Shift+ArrowUp", "Shift+ArrowDown", "Space")


def do_step(table, title, attempt):
    """Tries again after a miss, since a lesson has some wobble."""
    expect(table.page.locator("#headline")).to_have_text(title)
    for _ in range(8):
        attempt(table)
        table.expect_mode("paused")
        if "Well done!" in table.page.locator("#task").inner_text():
            break
        # By key, since a quick round of taps would be taken for double taps.
        table.page.get_by_role("button", name="Try again").press("Enter")
        expect(table.page.get_by_role("button", name="Play it")).to_be_visible()
        table.page.get_by_role("button", name="Show me").press("Enter")
    expect(table.page.locator("#task")).to_contain_text("Well done!")
    if table.page.get_by_role("button", name="Next").is_visible():
        table.page.wait_for_timeout(450)  # Any sooner would be a double tap.
        table.tap_button("Next")
        table.expect_mode("ready")


def pull(dx, dy):
    return lambda table: table.swipe(table.point(0.25, 0.12), dx, dy)


def swipe(degrees, speed):
    return lambda table: table.fling_at(degrees, speed, start=(0.5, 0.42))


def capture(table):
    table.tap_button("peg on b")
    table.tap_button("Capture Blue's peg")


def recover(table):
    table.tap_button("peg on b")
    table.tap_button(f"Put it on {RECOVERY[0].values['to']}")
    table.tap_button(f"Put it on {RECOVERY[1].values['at']}")


STEPS = {
    "Carpetball": {
        "Throw by hand": swipe(0, 3),
        "Aim by hand": swipe(-7, 3),
        "The assisted way": pull(-74, 95),
        "Find a clear way": lambda table: (table.tap(*table.point(0.3, 0.78)), pull(0, 95)(table)),
        "The final throw": pull(0, 95),
    },
    "Move or Shoot": {
        "Score by hand": swipe(0, 1.8),
        "Pass, assisted": pull(0, 48),
        "Ricochet": copy_the_example,
        "Flip": copy_the_example,
        "Capture": capture,
        "Recover": recover,
    },
}


@pytest.mark.parametrize("title", STEPS)
def test_a_lesson_can_be_finished_and_leads_to_the_first_rival(server, visit, title):
    table = begin(server, visit, title)
    for step, attempt in STEPS[title].items():
        do_step(table, step, attempt)
    table.tap_on(table.page.get_by_role("link", name="Play a game"))
    expect(table.page.locator(".trail button:enabled")).to_have_count(1)
    table.page.go_back()
    table.page.reload()
    expect(table.page.locator("#lesson .done")).to_have_count(len(STEPS[title]))


def test_a_miss_is_explained_and_brings_the_example_and_a_reload_keeps_the_step(server, visit):
    table = begin(server, visit, "Carpetball")
    table.tap_button("Step 3")
    expect(table.page.locator("#headline")).to_have_text("The assisted way")
    table.page.reload()
    table.wait_for_turn()
    pull(0, 30)(table)
    expect(table.page.locator("#task")).to_contain_text("Not quite. Red missed. Try a harder")
    table.tap_button("Try again")
    expect(table.page.locator("#advice")).to_contain_text("Put the line right through")


def test_a_rule_opens_beside_the_lesson_and_closes_again(server, visit):
    table = begin(server, visit, "Carpetball")
    swipe(0, 3)(table)
    table.expect_mode("paused")
    table.tap_button("What happened")
    with table.page.expect_popup() as opened:
        table.tap_on(table.page.locator("#feed").get_by_title("Read this rule").first)
    back = opened.value.get_by_role("button", name="Back to your game")
    with opened.value.expect_event("close"):
        # A tap would wait for an answer from the page that it closes.
        back.evaluate("button => setTimeout(() => button.click(), 100)")
    table.expect_mode("paused")
