"""A relay on loopback between one browser and the server, which can be cut as Wi-Fi is."""

import socket
from contextlib import suppress
from threading import Thread

from tests.browser.table_page import CAMP_NAME


class FlakyWifi:
    def __init__(self, server, name=CAMP_NAME):
        self._server, self._listener = server, socket.create_server(("127.0.0.1", 0))
        self.url = f"http://{name}:{self._listener.getsockname()[1]}"
        self._ends, self.carries = [], {"up", "down"}
        Thread(target=self._accept_all, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._ends.append(self._listener)
        self.cut()
        self._listener.close()

    def cut(self):
        self.carries = set()
        while self._ends:
            _hang_up(self._ends.pop())

    def mend(self):
        self.carries = {"up", "down"}

    def _accept_all(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                Thread(target=self._relay, args=(near,), daemon=True).start()

    def _relay(self, near):
        with near, suppress(OSError):
            if self.carries:
                with socket.create_connection(("127.0.0.1", self._server.port)) as far:
                    self._ends += [near, far]
                    Thread(target=self._pump, args=(far, near, "down"), daemon=True).start()
                    self._pump(near, far, "up")

    def _pump(self, source, sink, way):
        """What goes a way that is not carried vanishes, and neither end is told."""
        with suppress(OSError):
            while data := source.recv(65536):
                if way in self.carries:
                    sink.sendall(data)
        _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
