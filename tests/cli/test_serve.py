import os
import signal
import subprocess

import pytest

from rumpus.server import launch
from rumpus.store.database import FILE_NAME
from tests.cli.running import COMMAND, as_a_process, invoked
from tests.running_server import RunningServer


def refused(*options):
    result = as_a_process("serve", "--no-browser", *options, timeout=60)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stderr


def test_a_port_in_use_gets_a_plain_message_and_no_database_is_made(server, tmp_path):
    message = refused("--port", server.port, "--data-dir", tmp_path)
    assert f"Port {server.port} is in use." in message
    assert not (tmp_path / FILE_NAME).exists()


def test_a_second_start_opens_the_first_as_its_host(server, monkeypatch):
    opened = []
    monkeypatch.setattr(launch.webbrowser, "open", opened.append)
    assert "already running" in invoked("serve", "--data-dir", server.data_dir).output
    assert opened == [f"{server.url}/host/{server.host_token}"]


def test_a_data_folder_that_is_a_file_gets_a_plain_message():
    message = refused("--port", 0, "--data-dir", __file__)
    assert "is a file, so it cannot be the data folder" in message


def test_a_second_server_on_the_same_folder_is_turned_away(server):
    assert "Another Rumpus is using" in refused("--port", 0, "--data-dir", server.data_dir)
    assert server.new_match("carpetball")


@pytest.mark.parametrize("url", ["games.example", "https://games.example/rumpus", "ftp://x", ""])
def test_a_public_url_that_is_no_origin_is_refused(tmp_path, url):
    assert "with no path" in refused("--public-url", url, "--data-dir", tmp_path)


def test_bare_rumpus_serves_and_asks_for_the_browser(monkeypatch):
    calls = []
    monkeypatch.setattr(launch, "launch", lambda *arguments: calls.append(arguments))
    assert invoked().exit_code == 0
    ((ports, folder, *choices),) = calls
    assert (ports[0], folder.name, choices) == (8642, "rumpus", [True, False, None, None])


@pytest.mark.skipif(os.name == "nt", reason="It needs a shell script and SIGINT.")
def test_the_browser_is_opened_at_the_hosts_link(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "opened $1"\n')
    browser.chmod(0o755)
    command = [*COMMAND, "serve", "--port", "0", "--data-dir", tmp_path]
    env = os.environ | {"BROWSER": str(browser)}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        lines = [process.stdout.readline() for _ in range(6)]
        process.kill()
    assert lines[5].split() == ["opened", lines[1].split()[-1]]


@pytest.mark.skipif(os.name == "nt", reason="It needs SIGINT.")
def test_ctrl_c_stops_it_quietly_with_a_screen_still_open(tmp_path):
    with RunningServer(tmp_path / "data") as running:
        path = running.new_match("carpetball", start="A")
        with running.screen(path) as screen:
            screen.act("throw", speed=4)
            running.process.send_signal(signal.SIGINT)
            assert running.process.wait(60) == 0
