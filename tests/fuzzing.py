"""Spoils good input at random, and gives it to our own reader, routes and sockets.

Each fuzzer returns how often each kind of answer came, and raises at a crash.
"""

import copy
import json
import re
from collections import Counter
from functools import cache
from urllib.parse import quote

import rumpus
from rumpus.core.errors import RumpusError
from rumpus.files.records import document_in
from rumpus.games import GAMES, open_record
from rumpus.service.sessions.views import entry_of, view_of

WORDS = ["", " ", "A", "B", "A1", "B3", "white", "d7", "z99", "0", "1", "-1", "3", "9" * 30]
WORDS += ["\0", "é", "²", "<b>", "=1+1", "%", "..", "'", "x" * 300, "rock", "online", "friend"]
NUMBERS = [0, -1, 1, 3, 0.5, 1e-320, 1e308, -1e308, 10**30, float("nan"), float("inf")]
ODDITIES = [*WORDS, *NUMBERS, "\ud800", None, True, [], {}, [[]], [0, 0], {"A": None}]
ACTS = ["coach", "undo", "reset", "resign", "claim", "rematch", "ask_take_back", "allow_take_back"]


def spoiled(value, rng):
    """A copy with one part replaced, dropped, doubled or borrowed from elsewhere in it."""
    value, places = copy.deepcopy([value]), []

    def walk(holder):
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            places.append((holder, key))
            if isinstance(holder[key], dict | list):
                walk(holder[key])

    walk(value)
    (holder, key), (source, its_key) = rng.choice(places), rng.choice(places)
    harm = rng.randrange(6)
    if harm == 0 and holder is not value:
        del holder[key]
    elif harm == 1 and isinstance(holder, list):
        holder.insert(key, holder[key])
    else:
        holder[key] = copy.deepcopy(source[its_key] if harm == 2 else rng.choice(ODDITIES))
    return value[0]


def garbled(data, rng):
    start = rng.randrange(len(data))
    return data[:start] + rng.randbytes(rng.randrange(3)) + data[start + rng.randrange(20) :]


@cache
def good_record(game):
    match = rumpus.new(game, seed=5)
    while match.turn and len(match.steps) < 6:
        match.play(rumpus.suggest(match, "beginner"))
    match.declare("override", turn="A", note="Agreed")
    match.declare("resign")
    return match.record


def spoiled_record(rng):
    record = spoiled(good_record(rng.choice(list(GAMES))), rng)
    data = json.dumps(record).encode()
    return garbled(data, rng) if rng.random() < 0.2 else data


def fuzz_reader(rng, rounds):
    answers = Counter()
    for _ in range(rounds):
        try:
            match = open_record(document_in(spoiled_record(rng)))
            for step in match.steps:
                view_of(match, step.after, 0).model_dump_json(), entry_of(match, step)
                match.game.simulator().reenact(step.before, step.action)
            answers["opened"] += 1
        except RumpusError as error:
            answers[type(error).__name__] += 1
    return answers


def fuzz_routes(rng, rounds, server, routes, known):
    """`known` gives good values for the routes' parameters and for their forms' fields."""
    answers, devices = Counter(), [server, server.stranger(), server.host()]

    def value_of(name):
        good = known.get(name)
        return rng.choice(good if good and rng.random() < 0.85 else WORDS)

    for _ in range(rounds):
        method, pattern = rng.choice(routes)
        path = re.sub(r"{(\w+)}", lambda field: quote(value_of(field[1]), safe=""), pattern)
        fields = {name: value_of(name) for name in rng.sample(sorted(known), rng.randrange(4))}
        bodies = [{"data": fields}] * 6 + [
            {"json": fields},
            {"files": {rng.choice(["record", "file", "name"]): ("file", spoiled_record(rng))}},
            {"content": rng.randbytes(40), "headers": {"Content-Type": "multipart/form-data"}},
        ]
        body = rng.choice(bodies) if method == "POST" else {"params": fields}
        response = rng.choice(devices).request(method, path, **body)
        assert response.status_code < 500, (method, path, body, server.errors.read_text())
        answers[response.status_code] += 1
    return answers


def fuzz_sockets(rng, rounds, server):
    answers = Counter()
    while answers.total() < rounds:
        path, device = _any_table(server, rng)
        with device.screen(path) as screen:
            for _ in range(40):
                screen.socket.send(_spoiled_message(screen.view, rng))
                # Some messages get no answer, but this one always does, and after theirs.
                screen.socket.send('{"the end": 0}')
                while "the end" not in (update := screen.receive()).get("text", ""):
                    answers[update["type"]] += 1
    return answers


def _any_table(server, rng):
    game = rng.choice(list(GAMES))
    return rng.choice(
        [
            lambda: server.online_match(game, start="A")[:2],
            lambda: (server.new_match(game, opponent="friend"), server),
            lambda: (server.go(f"/games/{game}/practice"), server),
            lambda: (f"/games/{game}/lesson/1", server),
            lambda: (server.new_match(game, opponent="real"), server),
        ]
    )()


def _any_tap(sheet, rng):
    pad = rng.choice(sheet["pads"])
    keys = [key["id"] for group in pad["pieces"] for key in group["keys"]] or ["A1"]
    picked = [f"{rng.choice([*pad['tags'], {'id': ''}])['id']}:{rng.choice(keys)}".lstrip(":")]
    call = {"call": rng.choice(pad["calls"] + pad["rare_calls"])["id"], "picked": picked}
    answers = {each["path"]: each["answer"] for each in sheet["override"]}
    kind, values = rng.choice([("call", call), ("override", {"answers": answers})])
    return {"type": kind, "values": values, "ranges": {}}


def _spoiled_message(view, rng):
    choices = [_any_tap(view, rng)] if "pads" in view else view["choices"]
    choice = rng.choice(choices or [{"type": "throw", "values": {}, "ranges": {}}])
    shot = {name: rng.uniform(*limits) for name, limits in choice["ranges"].items()}
    kind, values = rng.choice(
        [(choice["type"], choice["values"] | shot)] * 6
        + [
            (rng.choice(ACTS), {}),
            ("arrange", {"piece": rng.choice(["A1", "B3", "ball"]), "at": [0.1, 0.2]}),
            ("give_turn", {"side": "B"}),
            ("exercise", {"step": 2}),
        ]
    )
    act = {"number": view["number"], "request": str(rng.random()), "type": kind, "values": values}
    aim = {"type": "aim", "number": view["number"], "ball": [0, 0], "degrees": 1, "power": 1}
    message = rng.choice([act] * 9 + [aim])
    text = json.dumps(spoiled(message, rng) if rng.random() < 0.8 else message)
    return garbled(text.encode(), rng).decode(errors="replace") if rng.random() < 0.1 else text
