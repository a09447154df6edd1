"""A real `rumpus serve` on loopback, and the devices that speak to it."""

import json
import re
import secrets
import ssl
import subprocess
import sys
from contextlib import contextmanager
from itertools import count
from time import monotonic, sleep

import httpx
from websockets.sync.client import connect

from rumpus.server.middleware.identity import DEVICE_COOKIE, HOST_COOKIE
from tests.forms import led_to

PATIENCE = 120  # Seconds. The first action may wait for the compiler.
_NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # Loading certificates takes longer than a test.
THINKS_FOR_EVER = (
    "BotPool, Event = the('rumpus.service.matches.bot_pool:BotPool'), the('asyncio:Event')",
    "BotPool.think = lambda *_, **__: Event().wait()",
)


def patched(*statements):
    """The command for a server with a limit or a wait made smaller."""
    script = ";".join(["from pkgutil import resolve_name as the", *statements])
    return sys.executable, "-c", f"{script};the('rumpus.cli:main')()"


def eventually(condition):
    deadline = monotonic() + PATIENCE
    while not condition():
        assert monotonic() < deadline
        sleep(0.02)


class Device:
    def __init__(self, server, cookies=None):
        self.server, self.token = server, secrets.token_hex(24)
        self.cookies = {DEVICE_COOKIE: self.token, **(cookies or {})}

    @property
    def headers(self):
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}

    def request(self, method, path, headers=None, **body):
        options = {"timeout": PATIENCE, "trust_env": False, "verify": _NO_TLS}
        headers = self.headers | (headers or {})
        return httpx.request(method, self.server.url + path, headers=headers, **options, **body)

    def get(self, path, **headers):
        return self.request("GET", path, headers)

    def post(self, path, /, **form):
        return self.request("POST", path, data=form)

    def upload(self, data):
        return self.request("POST", "/matches", files={"record": ("match.json", data)})

    def go(self, path, /, **form):
        """Posts a form that should work, and returns the path that it leads to."""
        return led_to(self.post(path, **form))

    def open_record(self, record):
        """Returns the replay's path."""
        return led_to(self.upload(json.dumps(record).encode()))

    def new_match(self, game, **form):
        """Returns the match's path."""
        return self.go(f"/games/{game}/new", **form)

    def return_code(self):
        return "".join(
            re.search(r'id="return-code">(\d+) (\d+)', self.get("/return").text).groups()
        )

    def win(self, path):
        """Beats one of Carpetball's first rivals, taking back each throw that downs nothing."""
        with self.screen(path) as screen:
            while not screen.view["winner"]:
                if screen.view["turn"] == "B":
                    screen.receive()
                    continue
                before = screen.view["status"]["score"]["B"]
                screen.tap("throw", speed=6)
                if screen.view["status"]["score"]["B"] == before:
                    screen.tap("undo")
            return screen.view

    def socket(self, path, **options):
        address = f"{self.server.url.replace('http', 'ws', 1)}{path}/socket"
        return connect(address, proxy=None, additional_headers=self.headers, **options)

    @contextmanager
    def screen(self, path, **options):
        with self.socket(path, max_queue=None, **options) as socket:
            yield Screen(socket)


class RunningServer(Device):
    """It is also one ordinary device, for the tests that need no other."""

    def __init__(self, data_dir, command=(sys.executable, "-m", "rumpus"), env=None, options=()):
        super().__init__(self)
        self.data_dir, self.command, self.env, self.options = data_dir, command, env, options
        self.port, self.errors = 0, data_dir.with_suffix(".log")

    def start(self):
        """On any free port the first time, and on that same port afterwards."""
        options = ["--port", str(self.port), "--data-dir", str(self.data_dir), "--no-browser"]
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*self.command, "serve", *options, *self.options],
                cwd=self.data_dir.parent,
                env=self.env,
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
                errors="replace",
            )
        self.announcement = ""
        while "Ctrl-C" not in self.announcement and (line := self.process.stdout.readline()):
            self.announcement += line
        announced = re.search(r"(http://127\.0\.0\.1:(\d+))/host/(\w+)", self.announcement)
        assert announced, self.errors.read_text()
        self.url, self.port, self.host_token = announced[1], int(announced[2]), announced[3]
        assert self.get("/healthz").status_code == 200

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        assert self.errors.read_text() == ""

    def stranger(self):
        return Device(self)

    def host(self):
        return Device(self, {HOST_COOKIE: self.host_token})

    def online_match(self, game, **form):
        """Returns its path, and the devices of Al, who has side A, and Bo."""
        al, bo = self.stranger(), self.stranger()
        path = al.new_match(game, opponent="online", name_a="Al", **form)
        bo.go(f"{path}/accept", name="Bo")
        return path, al, bo


class Screen:
    _requests = count()

    def __init__(self, socket):
        self.socket = socket
        self.greeting = self.receive()

    def receive(self, skipping=("warming", "heartbeat", "presence")):
        """The next update. A receipt comes as its refusal, and is skipped if it has none."""
        deadline = monotonic() + PATIENCE
        while True:
            update = self._next(deadline)
            update = update["refusal"] if update["type"] == "receipt" else update
            if update and update["type"] not in skipping:
                return update

    def _next(self, deadline):
        update = json.loads(self.socket.recv(deadline - monotonic()))
        if "view" in update or update["type"] == "scoresheet":
            self.view = update.get("view", update)
        return update

    def presence(self, **expected):
        """Reads on until the news of who is there says this, and returns all of it."""
        for _ in range(20):
            update = self.receive(skipping=("warming",))
            if update["type"] == "presence" and expected.items() <= update.items():
                return update
        raise AssertionError(f"No news says {expected}")

    def send(self, kind, request=None, **values):
        request = request or f"request-{next(self._requests)}"
        act = {"number": self.view["number"], "request": request, "type": kind, "values": values}
        self.socket.send(json.dumps(act))
        return request

    def tap(self, kind, **values):
        """Waits for an act's receipt. Returns the refusal's code, or None if it counted."""
        request, deadline = self.send(kind, **values), monotonic() + PATIENCE
        while (update := self._next(deadline)).get("request") != request:
            pass
        return update["refusal"] and update["refusal"]["code"]

    def call(self, call, *picked):
        return self.tap("call", call=call, picked=picked)

    def act(self, kind, **values):
        self.send(kind, **values)
        return self.receive()
