"""What Windows, macOS and Safari do differently, as far as this system can show it."""

import asyncio
import io
import mimetypes
import re
import socket
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath
from types import SimpleNamespace

import httpx
import pytest
import uvicorn
from fastapi import Response
from PIL import Image

from rumpus.server import hosting, listener, networks, wake_lock
from rumpus.server.addresses import Addresses
from rumpus.server.listener import Listener
from rumpus.server.rendering import BUNDLE
from rumpus.store.database import uri_of
from tests.refusals import refused
from tests.running_server import PATIENCE, eventually
from tests.running_tournament import FORTY, RunningTournament
from tests.watched_server import watched_server

WEB = Path(__file__).parents[2] / "web/src"


def test_every_built_file_has_its_type_whatever_the_registry_says(tmp_path):
    files = {each.suffix: each.name for each in BUNDLE.iterdir()}
    for suffix in files:
        mimetypes.add_type("wrong/type", suffix)
    with watched_server(tmp_path) as server:
        types = {x: server.get(f"/static/{files[x]}").headers["content-type"] for x in files}
    assert types[".js"].startswith("text/javascript")
    assert "wrong/type" not in types.values()


def test_it_listens_again_after_its_port_is_closed_under_it():
    async def answer_after_it():
        ours = Listener([0], False)
        config = uvicorn.Config(Response("ok"), lifespan="off", log_config=None, interface="asgi3")
        serving = asyncio.create_task(ours.serve(config))
        async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{ours.port}") as client:
            await client.get("/", headers={"Connection": "close"})
            closed = ours._socket
            asyncio.get_running_loop().remove_reader(closed)
            ours._server.servers.clear()
            closed.close()  # As Windows' event loop does, when `accept` fails.
            while ours._socket is closed:
                await asyncio.sleep(0.05)
            answer = await client.get("/")
        ours.stop()
        await serving
        return answer.text

    assert asyncio.run(asyncio.wait_for(answer_after_it(), PATIENCE)) == "ok"


def test_the_next_port_is_taken_when_the_usual_one_is_in_use():
    with (
        closing(Listener([0], False)) as first,
        closing(Listener([first.port, 0], False)) as second,
    ):
        assert second.port != first.port


def test_winsocks_error_is_told_in_its_own_words(monkeypatch):
    def forbid(address):
        raise OSError(10013, f"Access is forbidden (while attempting to bind on address {address})")

    monkeypatch.setattr(listener.socket, "create_server", forbid)
    with refused("server.port-unusable", complaint="Access is forbidden"):
        Listener([0], False)


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\office\camp\week 1.backup"), "file:////office/camp/week%201.backup"),
        (PureWindowsPath(r"E:\Zoë #2?.backup"), "file:///E:/Zo%C3%AB%20%232%3F.backup"),
        (PurePosixPath("/camp/100%.backup"), "file:///camp/100%25.backup"),
    ],
)
def test_a_path_becomes_a_uri_with_no_server_for_sqlite_to_refuse(path, uri):
    assert uri_of(path) == uri
    with pytest.raises(sqlite3.OperationalError, match="unable to open"):
        sqlite3.connect(f"{uri}?mode=ro", uri=True)


def test_a_mac_is_told_to_write_through_to_the_disk(database):
    with database.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_the_hotspot_comes_first_and_a_disconnected_adapter_not_at_all(monkeypatch):
    found = {"lo": "127.0.0.1", "Ethernet": "10.0.0.2", "Ethernet 2": "192.168.56.1"}
    found |= {"vEthernet (WSL)": "172.17.0.1", "usb": "169.254.1.1", "Wi-Fi": "10.0.0.7"}
    found |= {"Local Area Connection* 2": "192.168.137.1"}
    adapters = {x: [SimpleNamespace(family=socket.AF_INET, address=found[x])] for x in found}
    states = {name: SimpleNamespace(isup=name != "Ethernet") for name in found}
    monkeypatch.setattr(networks.psutil, "net_if_addrs", lambda: adapters)
    monkeypatch.setattr(networks.psutil, "net_if_stats", lambda: states)
    best = ["192.168.137.1", "10.0.0.7", "169.254.1.1", "192.168.56.1", "172.17.0.1"]
    assert Addresses(1, True).shared_origins() == [f"http://{each}:1" for each in best]
    firsts = [networks.networks(picked)[0].address for picked in ("Wi-Fi", "Ethernet")]
    assert (firsts, Addresses(1).shared_origins()) == (["10.0.0.7", "192.168.137.1"], [])


@pytest.mark.parametrize("is_granted", [True, False])
def test_the_computer_is_kept_awake_for_as_long_as_a_tournament_runs(
    tmp_path, monkeypatch, is_granted
):
    asked = []

    @contextmanager
    def presenting(on_fail):
        asked.append("stay awake")
        yield SimpleNamespace(active=is_granted)
        asked.append("as you were")

    monkeypatch.setattr(wake_lock.keep, "presenting", presenting)
    monkeypatch.setattr(hosting, "_WAKE_CHECK_SECONDS", 0.02)
    with watched_server(tmp_path) as server:
        cup = RunningTournament(server, FORTY[:2])
        told = f'data-held="{str(is_granted).lower()}"'
        eventually(lambda: told in server.host().get("/hosting").text)
        cup.play(1)
        eventually(lambda: "data-held" not in server.host().get("/hosting").text)
    assert asked == ["stay awake", "as you were"]


def test_the_styles_use_nothing_that_safari_16_lacks():
    newer = re.findall(
        r"color-mix|light-dark\(|@scope|@starting-style", (BUNDLE / "style.css").read_text("utf-8")
    )
    assert newer == []


def test_only_one_module_changes_the_address_since_safari_may_refuse():
    users = [each.name for each in WEB.rglob("*.ts") if "replaceState" in each.read_text("utf-8")]
    assert users == ["address.ts"]


def test_the_icons_for_a_home_screen_are_there_at_their_sizes(server):
    home = server.get("/").text
    apples, manifest = (
        re.search(f'rel="{x}" href="(.*?)"', home)[1] for x in ("apple-touch-icon", "manifest")
    )
    icons = {f"/static/{x['src']}": x["sizes"] for x in server.get(manifest).json()["icons"]}
    for path, sizes in {apples: "180x180", **icons}.items():
        assert "{}x{}".format(*Image.open(io.BytesIO(server.get(path).content)).size) == sizes
