import doctest
import json
import re
from pathlib import Path

import pytest

import rumpus
from rumpus.files.rules import house_in, shipped_houses
from rumpus.games import GAMES, open_record
from rumpus.lab.scenes import checked_scenes, roll_scene

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in text_of(page)], ids=lambda page: page.name
)
def test_the_examples_print_what_they_say(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


def test_the_sample_records_are_legal():
    samples = re.findall(r"```json\n(.*?)```", text_of(ROOT / "docs/record.md"), re.DOTALL)
    assert [open_record(json.loads(sample)).turn for sample in samples] == ["B", "A"]


def test_the_sample_house_rules_are_read_and_every_rule_and_preset_is_listed():
    manual = text_of(ROOT / "docs/house-rules.md")
    samples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    for game, sample in zip(GAMES.values(), samples, strict=True):
        assert house_in(game, sample.encode(), "").opening().turn == "A"
        names = [*game.house_parts["rules"].model_fields, *shipped_houses(game)]
        assert [name for name in names if f"`{name}`" not in manual] == []


def test_the_sample_scene_rolls():
    (sample,) = re.findall(r"```json\n(.*?)```", text_of(ROOT / "docs/physics.md"), re.DOTALL)
    scenes = checked_scenes(json.loads(sample))
    assert roll_scene(scenes, scenes.scenes[0])[0] == [[0, 1]]


def test_every_link_leads_to_a_file_and_its_heading():
    def leads_somewhere(page, link):
        path, _, anchor = link.partition("#")
        file = page.parent / path if path else page
        return file.exists() and (not anchor or anchor in anchors_of(file))

    links = [(page, to) for page in PAGES for to in re.findall(r"]\(([^)]+)", text_of(page))]
    assert [link for link in links if not leads_somewhere(*link)] == []


def test_every_public_name_is_in_the_manual():
    manual = text_of(ROOT / "docs/python-api.md")
    assert [name for name in rumpus.__all__ if not re.search(rf"[`.]{name}\b", manual)] == []
