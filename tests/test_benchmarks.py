"""Runs every benchmark and study at a tiny size, for the shape of its output and not its time."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent.parent / "benchmarks"
SHARE = r"#% \(#% to #%\)"
PRINTS = {
    "camp_day": r"double: # taps.* failures 0.*week: .* failures 0.*after #: .*people.*experts",
    "computer_games": r'"carpetball".*"referee_agrees": 1}.*"move-or-shoot".*"referee_agrees": 1}',
    "crash": r"1 kills, # acknowledged actions, 0 lost or doubled.*, 0 faults",
    "environments": r"carpetball: # steps a second.*# MB.*move-or-shoot: 2 games.* 0 disagree",
    "fit_chances": r"# positions\. Slope and shift: #, #; now",
    "fit_leaves": r"# positions\. Weights: \[",
    "frames": r"light: # ms, # times a5fdc89's; 0 frames at rest.*loads # kB",
    "fuzz": r"Records: {'.*Requests: {#: #.*Answers to messages: {'",
    "growth": r"Acting, .* # times.*The host's list, .* # times",
    "large_batch": r"carpetball, #: # s \+ # s, # MB.*move-or-shoot: ten times the shots take #",
    "load": r"\n0 errors; at most # MB.*Actions: #, median # ms",
    "power": r"\| 8 m/s \| # \| #% \| #% \| #% \|",
    "reviews": r"mean loss #.*To 11 goals, .* begins within # s.*three reviews: median # ms",
    "soak": r"# shots, overlap # mm, most legs +#, faults: none",
    "start_up": r"move-or-shoot, afterwards: home page # s, first shot # s",
    "thinking_time": r"move-or-shoot: # decisions, mean # s",
    "work_per_throw": r"#  plan_meetings",
    "studies/calibration": rf"carpetball, # positions: said #%, won {SHARE}.*move-or-shoot, #",
    "studies/expert_games": r"expert v expert, 1 games.*Of the moves, #% are captures.*fewest #",
    "studies/hands": rf"fixed at 6 m/s beats regular {SHARE}.*steady beats strong {SHARE}",
    "studies/ladder": rf"move-or-shoot .*expert beats strong {SHARE}",
    "studies/measuring": r"8 of each, rolling_friction: worst of 2 #%.*covered #%",
    "studies/move_or_flick": r"11 to go: a move is better from #% of the places",
    "studies/moves_matter": rf"MovesWhenForced {SHARE}.*11}}.*MovesWhenForced {SHARE}",
    "studies/rivals": rf"duckling beats a child {SHARE}.*banks #%.*bear beats wolf.*raids #%",
    "studies/sparring": rf"Open field to 11, .* alone: won # of 1, {SHARE}.*all-rounder: won",
    "studies/starter": rf"expert beats expert {SHARE}.*Rulings: {{",
    "studies/throw_power": rf"beginner: best at # m/s.*FullPower {SHARE}",
}
"""Patterns, in which # is a number."""
BESIDE_THE_RELEASE = "environments", "frames", "studies/sparring"
"""These also build version 1.0.0, so scripts/test-platforms runs them."""


def test_every_benchmark_is_tried():
    files = (file for pattern in ("*.py", "studies/*.py") for file in FOLDER.glob(pattern))
    texts = {file.relative_to(FOLDER).as_posix()[:-3]: file.read_text("utf-8") for file in files}
    imported = set(re.findall(r"^from (\w+) import", "".join(texts.values()), re.MULTILINE))
    parts = {*imported, "handicapped", "pooltool_side", "released_side", "versus_pooltool"}
    assert {name for name in texts if Path(name).name not in parts} == set(PRINTS)


def assert_prints_its_figures(name, tmp_path):
    command, env = [sys.executable, FOLDER / f"{name}.py"], os.environ | {"RUMPUS_TRIAL": "1"}
    printed = subprocess.check_output(command, cwd=tmp_path, env=env, text=True, timeout=300)
    assert re.search(PRINTS[name].replace("#", r"-?\d[\d,.]*"), printed, re.DOTALL), printed
    has_a_plot = "PLOTS" in (FOLDER / f"{name}.py").read_text("utf-8")
    assert len(list(tmp_path.glob("*.png"))) == has_a_plot


@pytest.mark.parametrize("name", [each for each in PRINTS if each not in BESIDE_THE_RELEASE])
def test_a_trial_run_prints_its_figures(name, tmp_path):
    assert_prints_its_figures(name, tmp_path)


def test_our_half_of_the_comparison_with_pooltool_runs(monkeypatch, capsys):
    """pooltool itself is too large to install here."""

    def in_pooltool(shots, figures, table):
        results = ({"pocketed": [], "contacts": [[0, 1]], "positions": 0} for _ in shots)
        return {"seconds": 1, "results": list(results)}

    monkeypatch.syspath_prepend(FOLDER)
    script = runpy.run_path(FOLDER / "versus_pooltool.py")["compare_speed"].__globals__
    script |= {"in_pooltool": in_pooltool, "THROWS": 5, "FLAT_SCENES": 20}
    script["compare_speed"]()
    script["compare_results"]()
    assert re.search(r"pooltool 5\n.*Of 20 flat scenes, [1-9]", capsys.readouterr().out, re.DOTALL)
