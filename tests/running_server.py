"""A real `rumpus serve` on loopback, and a client that speaks to its socket."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager
from itertools import count

import httpx
from websockets.sync.client import connect

PATIENCE = 120  # Seconds. The first action may wait for the compiler.


class RunningServer:
    def __init__(self, data_dir, command=(sys.executable, "-m", "rumpus"), env=None):
        self.data_dir, self.command, self.env, self.port = data_dir, command, env, 0
        self.errors = data_dir.with_suffix(".log")

    def start(self):
        """On any free port the first time, and on that same port afterwards."""
        options = ["--port", str(self.port), "--data-dir", str(self.data_dir), "--no-browser"]
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*self.command, "serve", *options],
                cwd=self.data_dir.parent,
                env=self.env,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )
        announced = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        assert announced, self.errors.read_text()
        self.url, self.port = announced[0], int(announced[1])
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

    def get(self, path):
        return httpx.get(self.url + path, timeout=PATIENCE, trust_env=False)

    def post(self, path, **form):
        return httpx.post(self.url + path, data=form, timeout=PATIENCE, trust_env=False)

    def upload(self, data):
        files = {"record": ("match.json", data)}
        return httpx.post(self.url + "/matches", files=files, timeout=PATIENCE, trust_env=False)

    def open_record(self, record):
        """Returns the replay's path."""
        response = self.upload(json.dumps(record).encode())
        assert response.status_code == 303, response.text
        return response.headers["location"]

    def new_match(self, game, **form):
        """Returns the match's path."""
        response = self.post(f"/games/{game}/new", **form)
        assert response.status_code == 303, response.text
        return response.headers["location"]

    @contextmanager
    def screen(self, match_path):
        with connect(f"ws://127.0.0.1:{self.port}{match_path}/socket", proxy=None) as socket:
            yield Screen(socket)


class Screen:
    _requests = count()

    def __init__(self, socket):
        self.socket = socket
        self.greeting = self.receive()

    def receive(self):
        while (update := json.loads(self.socket.recv(PATIENCE)))["type"] == "warming":
            pass
        if "view" in update:
            self.view = update["view"]
        return update

    def act(self, kind, **values):
        request = f"request-{next(self._requests)}"
        act = {"number": self.view["number"], "request": request, "type": kind, "values": values}
        self.socket.send(json.dumps(act))
        return self.receive()
