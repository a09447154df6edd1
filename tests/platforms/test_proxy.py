"""A real nginx with TLS, set up from the lines in docs/hosting.md."""

import re
import shlex
import socket
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.platforms.chromium_page import chromium, play_the_computer
from tests.platforms.namespaces import computer
from tests.running_server import RunningServer, eventually

PAGE = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")
NAME = "games.example.org"


def is_listening(port):
    with socket.socket() as call:
        return call.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def server(tmp_path):
    """In a namespace, where the ports that the docs name are free."""
    lines = re.search("```nginx\n(.*?)```", PAGE, re.DOTALL)[1].replace("/etc/ssl/", f"{tmp_path}/")
    flags = shlex.split(re.search("rumpus serve (.*--public-url.*)", PAGE)[1])
    files = dict(re.findall(r"(ssl_certificate\w*) (\S+);", lines))
    making = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME}".split()
    making += ["-out", files["ssl_certificate"], "-keyout", files["ssl_certificate_key"]]
    subprocess.run(making, check=True, capture_output=True)
    around = f"daemon off; pid {tmp_path}/pid; events {{}} http {{ access_log off; {lines} }}"
    (settings := tmp_path / "nginx.conf").write_text(around)
    rumpus = RunningServer(tmp_path / "data", options=flags)
    rumpus.port = 8642
    command = "nginx", "-e", "stderr", "-c", settings
    with computer() as here, here.sat_at(), rumpus, subprocess.Popen(command) as nginx:
        try:
            eventually(lambda: is_listening(443))
            yield rumpus
        finally:
            nginx.terminate()


def test_a_game_an_invitation_and_a_large_restore_all_pass_through_it(server, tmp_path):
    with chromium(f"--host-resolver-rules=MAP {NAME} 127.0.0.1") as new_page:
        table = new_page()
        page = table.page
        page.goto(f"https://{NAME}/host/{server.host_token}")
        assert {each["secure"] for each in page.context.cookies()} == {True}
        play_the_computer(table)

        path = server.host().new_match("carpetball", opponent="online")
        page.goto(f"https://{NAME}/hosting")
        expect(page.locator("#address")).to_contain_text(f"https://{NAME}")
        with page.expect_download() as saving:
            page.get_by_role("link", name="Download a backup").click()
        saving.value.save_as(backup := tmp_path / "large.backup")
        with closing(sqlite3.connect(backup, isolation_level=None)) as database:
            database.execute("CREATE TABLE padding AS SELECT zeroblob(30000000)")
        page.get_by_text("Restore from a file").click()
        page.get_by_label("The backup").set_input_files(backup)
        page.wait_for_timeout(500)  # Any sooner might be a double tap.
        page.get_by_role("button", name="Restore", exact=True).click()
        expect(page.locator("[data-code='server.restored']")).to_be_visible()

        friend = new_page()
        friend.page.goto(f"https://{NAME}{path}")
        friend.page.locator("form[action$=accept] button").click()
        friend.page.wait_for_selector("#match[data-number]")
