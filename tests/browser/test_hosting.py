"""The host's page on a laptop, while a projector and a phone have pages open."""

from playwright.sync_api import expect

from tests.browser.accessibility import faults_on
from tests.browser.table_page import PHONE
from tests.running_server import RunningServer
from tests.running_tournament import FORTY, RunningTournament


def test_a_restore_takes_every_open_page_back_and_quit_stops_it(visit, tmp_path):
    with RunningServer(tmp_path / "data") as server:
        cup = RunningTournament(server, FORTY[:4])
        path = server.new_match("carpetball", opponent="friend", start="A")
        laptop = visit(f"{server.url}/hosting", who=server.host()).page
        with laptop.expect_download() as saving:
            laptop.get_by_role("link", name="Download a backup").click()

        cup.play(3)
        projector = visit(f"{server.url}{cup.path}/board", who=None).page
        expect(projector.locator(".champion")).to_be_visible()
        phone = visit(server.url + path, PHONE, who=server)
        phone.wait_for_turn()
        phone.shoot(0, 60)

        laptop.get_by_text("Restore from a file").click()
        laptop.get_by_label("The backup").set_input_files(saving.value.path())
        laptop.get_by_role("button", name="Restore", exact=True).press("Enter")
        expect(laptop.locator("[data-code='server.restored']")).to_be_visible()
        assert faults_on(laptop) == []
        expect(projector.locator(".champion")).to_have_count(0)
        expect(phone.page.locator("#match")).to_have_attribute("data-number", "0")
        phone.wait_for_turn()
        phone.shoot(0, 60)

        laptop.get_by_text("Quit", exact=True).click()
        laptop.get_by_role("button", name="Quit Rumpus").press("Enter")
        expect(laptop.get_by_role("heading", name="Rumpus has stopped")).to_be_visible()
        assert server.process.wait(60) == 0
