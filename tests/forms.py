"""Reads a page, and sends its forms as a browser would."""

import re
from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser


def words_in(response):
    return " ".join(unescape(re.sub("<[^>]*>", "", response.text)).split())


def refusal_in(response):
    """The status of a problem page or of one with a notice, and the code of what was refused."""
    return response.status_code, re.search('data-code="(.*?)"', response.text)[1]


def led_to(response):
    """The path that a form which has worked leads to."""
    assert response.status_code == 303, response.text
    return response.headers["location"]


def form_in(device, page, button):
    """The first form with this button, on the page at a path or in a response."""
    reader = _Reader(device)
    reader.feed((device.get(page) if isinstance(page, str) else page).text)
    form = next(each for each in reader.forms if button in each.buttons)
    form.fields |= form.buttons[button]
    return form


@dataclass
class Form:
    device: object
    action: str
    is_a_query: bool = False
    fields: dict = field(default_factory=dict)
    buttons: dict = field(default_factory=dict)
    """What each adds to the fields, by its words."""
    file_field: str | None = None

    def send(self, file=None, **typed):
        if self.is_a_query:
            return self.device.request("GET", self.action, params=self.fields | typed)
        files = file and {self.file_field: ("file.txt", file)}
        return self.device.request("POST", self.action, data=self.fields | typed, files=files)

    def go(self, **typed):
        """Sends a form that should work, and returns the path that it leads to."""
        return led_to(self.send(**typed))


class _Reader(HTMLParser):
    def __init__(self, device):
        super().__init__()
        self.device, self.forms = device, []
        self._select, self._button, self._words = None, {}, ""

    def handle_starttag(self, tag, attrs):
        has = dict(attrs)
        named = {has["name"]: has.get("value", "")} if "name" in has else {}
        if tag == "form":
            self.forms.append(Form(self.device, has.get("action"), has.get("method") == "get"))
        elif not self.forms:
            return
        form = self.forms[-1]
        if tag == "button":
            self._button, self._words = named, ""
        elif tag == "select":
            self._select = has.get("name")
        elif tag == "option" and ("selected" in has or self._select not in form.fields):
            form.fields[self._select] = has["value"]
        elif tag == "input" and has.get("type") == "file":
            form.file_field = has["name"]
        elif tag == "input" and (has.get("type") not in ("radio", "checkbox") or "checked" in has):
            form.fields |= named

    def handle_data(self, data):
        self._words += data

    def handle_endtag(self, tag):
        if tag == "button" and self.forms:
            self.forms[-1].buttons[" ".join(self._words.split())] = self._button
