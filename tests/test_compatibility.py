"""Holds the code to docs/compatibility.md, and to files that earlier versions stored."""

import inspect
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from typer.main import get_command
from typer.testing import CliRunner

import rumpus
from rumpus.cli import app
from rumpus.core.record import FORMAT
from rumpus.files.rules import house_in
from rumpus.games import open_record
from rumpus.server.app import ROUTERS
from rumpus.store.database import versions
from scripts import record_schema
from tests.running_server import RunningServer

PAGE = (Path(__file__).parent.parent / "docs/compatibility.md").read_text(encoding="utf-8")
SAMPLES = Path(__file__).parent / "samples"
RELEASE = SAMPLES / "release-1.0.0"
"""Made with commit a5fdc89."""
FORMATS = [SAMPLES / f"format-{number}" for number in range(1, FORMAT + 1)]


def table(heading):
    """Each row's first cell, with its second."""
    section = PAGE.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    rows = [line.split("|")[1:3] for line in section.splitlines() if line.startswith("| ")]
    return {first.strip(" `"): second.strip() for first, second in rows[1:]}


def in_code_font(cell):
    return re.findall(r"`([^`]+)`", cell)


def read(file):
    return json.loads(file.read_text(encoding="utf-8"))


def holds(now, then):
    """A later version may add a field, such as a new house rule at its default."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], then[key]) for key in then)
    return now == then


def test_the_listed_names_are_the_ones_that_are_exported():
    assert sorted(table("Python")) == rumpus.__all__


@pytest.mark.parametrize("name", [each for each in rumpus.__all__ if each.islower()])
def test_a_function_takes_the_listed_arguments(name):
    typed = inspect.signature(getattr(rumpus, name)).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in typed])
    assert in_code_font(table("Python")[name]) == [str(bare)]


def test_each_class_has_the_listed_attributes():
    match = rumpus.new("carpetball")
    ruling = match.rulings[0]
    errors = rumpus.IllegalAction("No.", ruling.rule), rumpus.RumpusError()
    thoughts = rumpus.analyse(match), rumpus.advise(match)
    for one in (match, match.legal()[0], ruling, ruling.rule, *thoughts, *errors):
        listed = in_code_font(table("Python")[type(one).__name__])
        assert listed
        assert [name for name in listed if not hasattr(one, name)] == []


def test_the_listed_commands_and_flags_are_the_ones_that_exist():
    def flags(command):
        names = (name for each in command.params for name in (*each.opts, *each.secondary_opts))
        return [name for name in names if name.startswith("--")]

    root = get_command(app)
    existing = {f"rumpus {name}": flags(command) for name, command in root.commands.items()}
    rows = table("Commands").items()
    listed = {" ".join(usage.split()[:2]): in_code_font(cell) for usage, cell in rows}
    assert listed == existing | {"rumpus": flags(root)}


def test_each_listed_route_exists():
    def shape(path):
        return re.sub(r"{\w+}", "{}", path)

    routes = (route for router in ROUTERS for route in router.routes)
    served = {shape(each.path) for each in routes if "GET" in getattr(each, "methods", ())}
    assert "/healthz" in table("Routes")
    assert [path for path in table("Routes") if shape(path) not in served] == []


def test_the_listed_versions_are_the_present_ones():
    assert list(table("Stored formats").values()) == [str(FORMAT), str(FORMAT), "1", versions()[0]]


def test_the_published_schema_is_that_of_the_models():
    assert record_schema.FILE.read_text(encoding="utf-8") == record_schema.schema_text()


@pytest.mark.parametrize(
    ("change", "is_valid"),
    [
        ({}, True),
        ({"equipment": {"small": {"height": 0.02}}}, True),
        ({"colour": "red"}, False),
        ({"rules": {"goals_to_win": 0}}, False),
        ({"actions": [{"type": "throw", "by": "A", "events": []}]}, False),
    ],
)
def test_the_schema_and_rumpus_agree_on_a_records_shape(change, is_valid):
    record = read(FORMATS[-1] / "move-or-shoot.json") | change
    assert Draft202012Validator(read(record_schema.FILE)).is_valid(record) == is_valid
    if is_valid:
        open_record(record)
    else:
        with pytest.raises(rumpus.BadInput):
            open_record(record)


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_stored_record_and_rules_file_open_whole(game, folder):
    file, rules_file = (folder / f"{game.name}.{suffix}" for suffix in ("json", "toml"))
    match, house = rumpus.load(file), house_in(game, rules_file.read_bytes(), rules_file.name)
    assert holds(match.record, read(file))
    assert match.state == read(folder / "verdicts.json")[file.name]
    assert house.fields.items() <= match.record.items()
    Draft202012Validator(read(record_schema.FILE)).validate(match.record)


def test_a_released_program_prints_what_it_did_with_its_record_and_rules_file():
    printed = subprocess.check_output([sys.executable, "program.py"], cwd=RELEASE, text=True)
    assert printed == (RELEASE / "program.txt").read_text(encoding="utf-8")


def test_a_released_backup_is_restored_and_serves_what_it_did(tmp_path):
    backup = shutil.copy(RELEASE / "backup.sqlite", tmp_path)
    restore = ["restore", backup, "--data-dir", str(tmp_path / "data")]
    assert CliRunner().invoke(app, restore).exit_code == 0
    with RunningServer(tmp_path / "data") as server:
        for path, then in read(RELEASE / "served.json").items():
            now = server.host().get(path)
            if path.endswith(".csv"):
                old, new = (text.splitlines() for text in (then, now.text))
                assert [line.rpartition(",")[0] for line in new] == old
                assert "results" not in path or all(line.endswith(',""') for line in new[1:])
            else:
                assert holds(now.json(), json.loads(then))
