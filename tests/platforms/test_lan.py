"""A laptop and a phone, each in a network namespace of its own."""

import re
import socket
from contextlib import ExitStack

import pytest
from playwright.sync_api import Error, expect

from tests.browser.table_page import PHONE
from tests.forms import form_in
from tests.platforms.chromium_page import chromium
from tests.platforms.namespaces import computer
from tests.running_server import RunningServer, eventually

FIRST, SECOND = "192.0.2.1", "198.51.100.1"


@pytest.fixture
def laptop():
    with computer() as laptop, laptop.sat_at():
        yield laptop


@pytest.fixture
def phone(laptop):
    with computer() as phone:
        laptop.connect("wlan0", FIRST, phone, "192.0.2.2")
        yield phone


def address_on_show(host):
    return "http://" + re.search(r'class="address">(.*?)<', host.get("/hosting").text)[1]


def test_a_phone_is_refused_then_plays_and_gets_its_seat_back_at_a_new_address(
    laptop, phone, tmp_path
):
    with RunningServer(tmp_path / "data") as server, ExitStack() as stack:
        with phone.sat_at():
            table = stack.enter_context(chromium(device=PHONE))()
        page, host = table.page, server.host()
        path = host.new_match("carpetball", opponent="online", name_a="Al", start="B")
        with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
            page.goto(f"http://{FIRST}:{server.port}/")

        form_in(host, "/", "Let phones join").go()
        assert "No phone has got through" in host.get("/hosting").text
        page.goto(address_on_show(host) + path)
        page.get_by_role("textbox").fill("Bo")
        page.locator("form[action$=accept] button").tap()
        table.wait_for_turn()
        table.shoot(0, 60)
        assert "1 phone has got through" in host.get("/hosting").text
        with host.screen(path) as screen:
            assert screen.tap("throw", speed=1) is None

        # The old adapter keeps its address, with nothing at its other end.
        phone.ip("link set wlan0 down")
        laptop.connect("wlan1", SECOND, phone, "198.51.100.2")
        page.goto("about:blank")
        eventually(lambda: SECOND in address_on_show(host))
        page.goto(address_on_show(host))
        expect(page.get_by_role("region", name="Carry on")).to_have_count(0)
        theirs = re.search(r'data-words="Bo".*?href="(.*?)"', host.get("/hosting/devices").text)[1]
        page.get_by_label("Got a code?").fill(re.search(r"\d{4} \d{4}", host.get(theirs).text)[0])
        table.tap_button("Join")
        page.wait_for_timeout(500)  # Any sooner might be a double tap.
        table.tap_button("Yes, carry on here")
        page.locator(f"#unfinished a[href='{path}']").tap()
        table.wait_for_turn()
        table.shoot(0, 60)
        assert [each["by"] for each in host.get(f"{path}/record").json()["actions"]] == [*"BAB"]

        form_in(host, "/hosting", "Keep phones out now").go()
        expect(page.locator("#notice")).to_contain_text("Looking for Rumpus")
        form_in(host, "/hosting", "Let phones join").go()
        expect(page.locator("#notice")).to_be_hidden()


def test_the_flag_lets_a_phone_in_for_one_run(phone, tmp_path):
    def is_answered(server):
        with phone.sat_at(), socket.socket() as call:
            return call.connect_ex((FIRST, server.port)) == 0

    with RunningServer(tmp_path / "data", options=["--lan"]) as server:
        assert f"http://{FIRST}:{server.port}/" in server.announcement
        assert is_answered(server)
    with RunningServer(tmp_path / "data") as server:
        assert not is_answered(server)
