"""Holds the source and the catalogues to each other."""

import ast
import pickle
import re
from pathlib import Path

import pytest
from jinja2.meta import find_undeclared_variables

import rumpus
from rumpus.core.wording import CODE, catalogue, environment
from rumpus.games import GAMES

ROOT = Path(__file__).parents[2] / "src/rumpus"
AREAS = [file.name.partition(".")[0] for file in ROOT.rglob("*.en.toml")]
TEMPLATES = {f"{area}.{name}": text for area in AREAS for name, text in catalogue(area).items()}
TEXTS = [
    file.read_text("utf-8") for kind in ("py", "html", "toml") for file in ROOT.rglob(f"*.{kind}")
]
CALLS = [
    (file.name, node)
    for file in ROOT.rglob("*.py")
    for node in ast.walk(ast.parse(file.read_text("utf-8")))
    if isinstance(node, ast.Call)
]


def callee_of(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def test_every_code_has_words_and_all_words_have_a_use():
    quoted = {each for text in TEXTS for each in re.findall(f"""["']({CODE.pattern})["']""", text)}
    areas = tuple(f"{area}." for area in AREAS)
    used = {
        each for each in quoted if each.startswith(areas) and not each.endswith((".html", ".csv"))
    }
    used |= {f"{rule.area}.rule-{rule.name}" for game in GAMES.values() for rule in game.rules}
    assert used == {code for code in TEMPLATES if not code.endswith(".macros")}


def test_no_ruling_or_refusal_is_made_of_words():
    makers = "BadInput|IllegalAction|Not[AF]\\w+|Busy|StoreError|[Rr]uling|refusal|problem|within"
    made = (each for each in CALLS if re.fullmatch(makers, callee_of(each[1])) and each[1].args)
    texts = [(file, ast.unparse(call.args[0])) for file, call in made]
    assert len(texts) > 200
    assert [each for each in texts if re.match(r"f?['\"][^'\"]* ", each[1])] == []


def test_every_error_is_given_the_details_that_its_words_need():
    missing = []
    for file, call in CALLS:
        code = getattr(call.args[0], "value", None) if call.args else None
        given = {each.arg for each in call.keywords}
        callee = callee_of(call)
        given |= {"Ruling": {"rule"}, "ruling": {"names"}, "refusal": {"names"}}.get(callee, set())
        is_direct = re.fullmatch("[A-Z].*|say|problem|ruling|refusal", callee) and None not in given
        if is_direct and isinstance(code, str) and code in TEMPLATES:
            needed = find_undeclared_variables(environment().parse(TEMPLATES[code]))
            macros = re.findall(r"macro (\w+)", TEMPLATES.get(f"{code.split('.')[0]}.macros", ""))
            missing += [(file, code, each) for each in needed - given - set(macros)]
    assert missing == []


@pytest.mark.parametrize(
    "error",
    [
        rumpus.BadInput("model.pt").within("core.in-file", file="bot.py"),
        rumpus.IllegalAction("No.", rumpus.new("carpetball").rulings[0].rule, 3),
        rumpus.SimulationFailed(9, 2),
    ],
)
def test_an_error_comes_whole_from_another_process(error):
    copy = pickle.loads(pickle.dumps(error))
    copy.details.clear()
    assert copy.args == (error.message,)
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))
