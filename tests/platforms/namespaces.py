"""Computers of the test's own, as network namespaces that reach nothing but each other."""

import ctypes
import secrets
import subprocess
from contextlib import contextmanager
from pathlib import Path

_NETWORK = 0x40000000  # CLONE_NEWNET


class Computer:
    def __init__(self):
        self.name = f"rumpus-{secrets.token_hex(4)}"

    def ip(self, words):
        subprocess.run(["ip", "-netns", self.name, *words.split()], check=True)

    def connect(self, adapter, address, other, their_address):
        """A cable from here to another computer."""
        self.ip(f"link add {adapter} type veth peer name {adapter} netns {other.name}")
        for computer, its_address in ((self, address), (other, their_address)):
            computer.ip(f"address add {its_address}/24 dev {adapter}")
            computer.ip(f"link set {adapter} up")

    @contextmanager
    def sat_at(self):
        """The sockets and the processes that this thread makes meanwhile are that computer's."""
        with Path("/proc/thread-self/ns/net").open() as before:
            with Path("/run/netns", self.name).open() as there:
                _enter(there)
            try:
                yield
            finally:
                _enter(before)


@contextmanager
def computer():
    new = Computer()
    subprocess.run(["ip", "netns", "add", new.name], check=True)
    try:
        new.ip("link set lo up")
        yield new
    finally:
        subprocess.run(["ip", "netns", "delete", new.name], check=True)


def _enter(namespace):
    assert ctypes.CDLL(None).setns(namespace.fileno(), _NETWORK) == 0
