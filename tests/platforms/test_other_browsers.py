"""Firefox and WebKit, worked with a pointer through WebDriver. Pictures go to build/screens."""

import os
import subprocess
import time
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from rumpus.games import open_record
from tests.browser.table_page import ASSISTED, SKIP_ANIMATION
from tests.fuzzed_server import good_record
from tests.running_server import PATIENCE
from tests.running_tournament import FORTY, RunningTournament
from tests.stored_matches import record_at

BUILD = Path(__file__).parents[2] / "build"
PHONE, LAPTOP = (500, 900), (1100, 800)
"""Neither browser's window can be made as narrow as a phone."""
NOTE_ERRORS = """for (const type of ["error", "unhandledrejection"])
    addEventListener(type, (e) => { sessionStorage.errors += `${e.message ?? e.reason};` })"""


@pytest.fixture(scope="module")
def display():
    """WebGL needs a screen, even in software."""
    command = "Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        screen.terminate()


def firefox(env):
    options = webdriver.FirefoxOptions()
    options.binary_location = "/usr/bin/firefox-esr"
    options.set_preference("webgl.force-enabled", True)
    # Whatever Firefox wants for itself goes to a port where nothing listens. Loopback is exempt.
    for name, value in {
        "type": 1,
        "ssl": "127.0.0.1",
        "http": "127.0.0.1",
        "ssl_port": 9,
        "http_port": 9,
    }.items():
        options.set_preference(f"network.proxy.{name}", value)
    service = webdriver.FirefoxService(str(BUILD / "geckodriver/bin/geckodriver"), env=env)
    return webdriver.Firefox(options, service)


def webkit(env):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService("/usr/bin/WebKitWebDriver", env=env)
    return webdriver.WebKitGTK(options, service)


class Browser:
    def __init__(self, driver, server):
        self.driver, self.server = driver, server

    def open(self, path):
        self.driver.get(self.server.url + path)
        self.driver.execute_script(NOTE_ERRORS)

    def until(self, condition):
        waiting = WebDriverWait(self.driver, PATIENCE, 0.05, [StaleElementReferenceException])
        return waiting.until(lambda _: condition())

    def on_show(self, selector, words=""):
        found = self.driver.find_elements(By.CSS_SELECTOR, selector)
        return [
            x
            for x in found
            if x.is_displayed() and words in (x.get_attribute("aria-label") or x.text)
        ]

    def see(self, selector, words=""):
        return self.until(lambda: self.on_show(selector, words))[0]

    def text_of(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector).get_property("textContent")

    def tap(self, words, selector="a, button, label, summary"):
        time.sleep(0.5)  # Any sooner might be a double tap.
        self.see(selector, words).click()

    def state(self, name):
        return self.driver.execute_script(
            f"return document.getElementById('match')?.dataset.{name}"
        )

    def wait_for_turn(self, after=-1):
        self.until(
            lambda: self.state("mode") in ("ready", "over") and int(self.state("number")) > after
        )

    def pull(self, down):
        stage = self.see("#stage")
        hand = ActionChains(self.driver, duration=20)
        hand.move_to_element_with_offset(
            stage, 0, -int(0.38 * stage.size["height"])
        ).click_and_hold()
        hand.move_by_offset(0, down // 2).move_by_offset(0, down // 2).pause(
            0.1
        ).release().perform()

    def take_picture(self, name):
        time.sleep(0.5)  # For what is fading in.
        (BUILD / "screens").mkdir(exist_ok=True)
        self.driver.save_screenshot(BUILD / f"screens/{self.driver.name}-{name}.png")


@pytest.fixture(scope="module", params=[firefox, webkit], ids=lambda start: start.__name__)
def driver(request, display):
    with request.param(display) as driver:
        yield driver


@pytest.fixture
def browser(driver, server):
    """As the host, at a phone's size."""
    driver.set_window_size(*PHONE)
    browser = Browser(driver, server)
    browser.open(f"/host/{server.host_token}")
    driver.execute_script("localStorage.clear(); sessionStorage.errors = ''")
    yield browser
    assert driver.execute_script("return sessionStorage.errors") == ""


def test_a_whole_game_against_the_computer_and_its_review(browser, server, game):
    browser.take_picture("home")
    browser.driver.execute_script(ASSISTED)
    browser.tap(f"Play {game.presentation.title}")
    browser.take_picture(f"{game.name}-trail")
    settings = {"goals_to_win": 1} if game.presentation.settings else {"start": "A"}
    browser.open(path := server.host().new_match(game.name, level="strong", **settings))
    browser.wait_for_turn()
    browser.take_picture(f"{game.name}-table")
    for turn in range(200):
        if browser.state("mode") == "over":
            break
        if turn == 2:  # The first two are watched in full.
            browser.driver.execute_script(SKIP_ANIMATION)
        before = int(browser.state("number"))
        if browser.on_show("#tricks"):
            browser.pull(100)
        else:
            places = "[aria-label^='Put it on'], [aria-label^='Capture']"
            if not browser.on_show(places):
                browser.tap("Pick the")
            browser.tap("", places)
        browser.wait_for_turn(before)
    match = open_record(record_at(server, path))
    browser.see("dialog", f"{match.record['names'][match.winner]} wins!")
    browser.take_picture(f"{game.name}-result")
    assert browser.see("dialog").size["height"] < 0.8 * PHONE[1]

    browser.driver.set_window_size(*LAPTOP)
    browser.open(f"{path}/review")
    browser.until(lambda: "It ended at" in browser.text_of("#graph-words"))
    browser.take_picture(f"{game.name}-review")


def test_a_swipe_by_hand_throws_and_back_leads_to_a_table_that_works(browser, server):
    browser.open(path := server.host().new_match("carpetball", opponent="friend", start="A"))
    for thrown in range(2):
        browser.wait_for_turn(thrown - 1)
        hand = ActionChains(browser.driver, duration=10).click_and_hold(browser.see("#stage"))
        for _ in range(6):
            hand.move_by_offset(0, -35)
        hand.release().perform()
        browser.wait_for_turn(thrown)
        browser.open("/camp")
        browser.driver.back()
    assert [each["by"] for each in record_at(server, path)["actions"]] == ["A", "B"]


def test_scrubbing_a_replay_hundreds_of_times_ends_at_the_right_address(browser, server):
    browser.open(server.open_record(good_record("carpetball")))
    browser.until(lambda: browser.state("number"))
    browser.driver.execute_script(
        """const slider = document.querySelector("input[type=range]");
        for (let step = 0; step <= 303; step++) {
            slider.value = step % 5;
            slider.dispatchEvent(new Event("input", { bubbles: true }));
        }"""
    )
    browser.until(lambda: browser.driver.current_url.endswith("#3"))


def test_the_scorekeeper_keeps_a_whole_game(browser, server):
    form = {"opponent": "real", "start": "A", "name_a": "Red", "name_b": "Blue"}
    browser.open(path := server.host().new_match("carpetball", **form))
    browser.see("#pad button")
    browser.take_picture("scorekeeper")
    for key in [*(f"Blue's ball {ball}" for ball in range(1, 6)), "Done", "Miss"]:
        browser.tap(key, "#pad button:not([aria-disabled=true])")
    browser.until(lambda: browser.text_of("#headline") == "Red wins")
    browser.until(lambda: open_record(record_at(server, path)).winner == "A")


def test_a_tournament_is_scored_to_its_champion_and_its_pages_follow(browser, server):
    cup = RunningTournament(server, FORTY[:5], tables=2)
    browser.open(cup.path)
    browser.take_picture("tournament")
    cup.play(1)
    for revision in range(1, 4):
        browser.see(f"#live[data-revision='{revision}']")
        time.sleep(0.6)  # A tap on a table that has only just changed is refused.
        browser.tap("", "button.contender")
        if revision == 1:
            browser.until(lambda: browser.on_show("#question") or cup.stored.revision > 1)
            if browser.on_show("#question"):
                browser.tap("Yes,")
    browser.until(lambda: cup.stored.is_over)
    browser.see(".champion", cup.stored.champion)
    browser.driver.set_window_size(*LAPTOP)
    for page in ("board", "print", "certificates"):
        browser.open(f"{cup.path}/{page}")
        browser.see("bdi")
        browser.take_picture(page)
