"""Spoils good input with Hypothesis, and gives it to our own reader, routes and sockets.

Each fuzzer returns how often each kind of answer came, and raises at a crash.
"""

import copy
import json
import re
import secrets
from collections import Counter
from urllib.parse import quote

import hypothesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from rumpus.core.errors import RumpusError
from rumpus.files.records import document_in
from rumpus.games import GAMES, open_record
from rumpus.service.sessions.views import entry_of, view_of
from tests.fuzzed_server import ROUTES, TABLES, good_record, good_values

WORDS = ["", " ", "A", "B", "A1", "B3", "white", "d7", "z99", "0", "1", "-1", "3", "9" * 30]
WORDS += ["\0", "é", "²", "<b>", "=1+1", "%", "..", "'", "x" * 300, "rock", "online", "friend"]
NUMBERS = [0, -1, 1, 3, 0.5, 1e-320, 1e308, -1e308, 10**30, float("nan"), float("inf")]
ODDITIES = [*WORDS, *NUMBERS, "\ud800", None, True, [], {}, [[]], [0, 0], {"A": None}]
ACTS = ["coach", "undo", "reset", "resign", "claim", "rematch", "ask_take_back", "allow_take_back"]
MESSAGES_A_TABLE = 20

games = st.sampled_from(list(GAMES))
# A server's state differs from run to run, and what Hypothesis draws may not depend on it.
# So a strategy that needs a screen's view gives a function, which is shown the view later.
pickers = st.sampled_from(range(5040)).map(lambda n: lambda options: options[n % len(options)])


def mostly(usual, rare, one_in):
    return st.sampled_from([usual] * (one_in - 1) + [rare]).flatmap(lambda picked: picked)


def places_in(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from places_in(holder[key])


@st.composite
def spoilers(draw):
    """Functions that give a value's JSON with one part replaced, dropped, doubled or borrowed."""
    harm = draw(st.sampled_from(["replace"] * 3 + ["drop", "double", "borrow"]))
    target, lender, oddity = draw(pickers), draw(pickers), draw(st.sampled_from(ODDITIES))

    def spoiled(value):
        whole = copy.deepcopy([value])
        places = list(places_in(whole))
        (holder, key), (source, its_key) = target(places), lender(places)
        if harm == "drop" and holder is not whole:
            del holder[key]
        elif harm == "double" and isinstance(holder, list):
            holder.insert(key, holder[key])
        else:
            holder[key] = copy.deepcopy(source[its_key] if harm == "borrow" else oddity)
        return json.dumps(whole[0])

    return spoiled


@st.composite
def garblers(draw):
    """Functions that give a text's bytes with a stretch cut out or overwritten."""
    pick, noise, cut = draw(pickers), draw(st.binary(max_size=2)), draw(st.integers(0, 19))

    def garbled(text):
        data = text.encode()
        start = pick(range(len(data)))
        return data[:start] + noise + data[start + cut :]

    return garbled


@st.composite
def spoiled_records(draw):
    spoil, encode = draw(spoilers()), draw(mostly(st.just(str.encode), garblers(), one_in=5))
    return encode(spoil(good_record(draw(games))))


@st.composite
def requests(draw, known):
    """A method, a path and a body. `known` has good values for parameters and fields."""

    def value_of(name):
        good = st.sampled_from(known.get(name) or WORDS)
        return draw(mostly(good, st.sampled_from(WORDS), one_in=7))

    method, pattern = draw(st.sampled_from(ROUTES))
    path = re.sub(r"{(\w+)}", lambda field: quote(value_of(field[1]), safe=""), pattern)
    names = draw(st.lists(st.sampled_from(sorted(known)), max_size=3))
    fields = {name: value_of(name) for name in names}
    if method != "POST":
        return method, path, {"params": fields}
    match draw(st.sampled_from(["data"] * 6 + ["json", "files", "content"])):
        case "files":
            name = draw(st.sampled_from(["record", "file", "name"]))
            return method, path, {"files": {name: ("file", draw(spoiled_records()))}}
        case "content":
            headers = {"Content-Type": "multipart/form-data"}
            return method, path, {"content": draw(st.binary(max_size=40)), "headers": headers}
        case encoding:
            return method, path, {encoding: fields}


@st.composite
def plays(draw):
    """Functions that give the type and values of a play or a tap that a view offers."""
    pick, pick_tag, pick_key, pick_call = (draw(pickers) for _ in range(4))
    shares, overrules = draw(st.tuples(*[st.floats(0, 1)] * 4)), draw(st.booleans())

    def tap(sheet):
        if overrules:
            answers = {each["path"]: each["answer"] for each in sheet["override"]}
            return "override", {"answers": answers}
        pad = pick(sheet["pads"])
        keys = [key["id"] for group in pad["pieces"] for key in group["keys"]] or ["A1"]
        picked = pick_tag([*(f"{tag['id']}:" for tag in pad["tags"]), ""]) + pick_key(keys)
        call = pick_call(pad["calls"] + pad["rare_calls"])
        return "call", {"call": call["id"], "picked": [picked]}

    def play(view):
        choice = pick(view["choices"] or [{"type": "throw", "values": {}, "ranges": {}}])
        ranges = zip(choice["ranges"].items(), shares, strict=False)
        shot = {name: low + share * (high - low) for (name, (low, high)), share in ranges}
        return choice["type"], choice["values"] | shot

    return lambda view: tap(view) if "pads" in view else play(view)


commands = st.one_of(
    st.sampled_from([(kind, {}) for kind in ACTS]),
    st.sampled_from([("arrange", {"piece": x, "at": [0.1, 0.2]}) for x in ("A1", "B3", "ball")]),
    st.just(("give_turn", {"side": "B"})),
    st.just(("exercise", {"step": 2})),
).map(lambda command: lambda view: command)


@st.composite
def messages(draw):
    """Functions that give an act or an aim in answer to a view, and mostly spoil it."""
    act_for, is_aim = draw(mostly(plays(), commands, one_in=3)), draw(st.integers(0, 9)) == 9
    as_json = draw(mostly(spoilers(), st.just(json.dumps), one_in=4))
    encode = draw(mostly(st.just(str.encode), garblers(), one_in=10))

    def text_for(view):
        kind, values = act_for(view)
        act = {"request": secrets.token_hex(8), "type": kind, "values": values}
        aim = {"type": "aim", "ball": [0, 0], "degrees": 1, "power": 1}
        message = {"number": view["number"], **(aim if is_aim else act)}
        return encode(as_json(message)).decode(errors="replace")

    return text_for


def counted(answers_to, seed, rounds, *strategies):
    """Counts all that `answers_to` yields, over so many examples."""
    answers = Counter()

    @hypothesis.seed(seed)
    @settings(
        max_examples=rounds,
        phases=[Phase.generate],  # A server that has moved on cannot replay a smaller example.
        report_multiple_bugs=False,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.tuples(*strategies))
    def run(example):
        answers.update(answers_to(*example))

    run()
    return answers


def fuzz_reader(seed, rounds):
    def answers_to(data):
        try:
            match = open_record(document_in(data))
            for step in match.steps:
                view_of(match, step.after, 0).model_dump_json(), entry_of(match, step)
                match.game.simulator().reenact(step.before, step.action)
            yield "opened"
        except RumpusError as error:
            yield type(error).__name__

    return counted(answers_to, seed, rounds, spoiled_records())


def fuzz_routes(seed, rounds, server):
    def answers_to(request, device):
        method, path, body = request
        response = device.request(method, path, **body)
        assert response.status_code < 500, server.errors.read_text()
        yield response.status_code

    devices = st.sampled_from([server, server.stranger(), server.host()])
    return counted(answers_to, seed, rounds, requests(good_values(server)), devices)


def fuzz_sockets(seed, rounds, server):
    def answers_to(open_table, game, texts):
        path, device = open_table(server, game)
        with device.screen(path) as screen:
            for text_for in texts:
                screen.socket.send(text_for(screen.view))
                # Some messages get no answer, but this one always does, and after theirs.
                screen.socket.send('{"the end": 0}')
                while "the end" not in (update := screen.receive()).get("text", ""):
                    yield update["type"]

    texts = st.tuples(*[messages()] * MESSAGES_A_TABLE)
    tables = max(rounds // (MESSAGES_A_TABLE * len(TABLES)), 1)
    by_kind = (counted(answers_to, seed, tables, st.just(each), games, texts) for each in TABLES)
    return sum(by_kind, Counter())
