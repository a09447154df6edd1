import re
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import numpy as np
from nbclient import NotebookClient

import rumpus
from tests.refusals import refused

NOTEBOOK = Path(__file__).parents[2] / "examples/first_study.ipynb"


def test_the_notebook_runs_and_draws_its_matches_shots_and_plots():
    notebook = NotebookClient(nbformat.read(NOTEBOOK, 4), timeout=300).execute()
    outputs = [each for cell in notebook.cells for each in cell.get("outputs", ())]
    kinds = [kind for each in outputs for kind in each.get("data", ())]
    assert (kinds.count("image/svg+xml"), kinds.count("image/png")) == (3, 3)
    assert re.search(r"wins [5-9]\d%", "".join(each.get("text", "") for each in outputs))


def test_a_name_stays_text_in_a_drawing(any_game):
    drawing = rumpus.new(any_game.name, names={"A": "<b>Al & Bo"})._repr_svg_()
    assert "<b>Al & Bo" in ElementTree.fromstring(drawing)[-1].text


def test_a_trace_with_a_persons_wobble_is_the_shot_that_is_then_played(game):
    match = rumpus.new(game.name, seed=3, first="A")
    choice = rumpus.Choice(match.legal()[0].type, {"speed": 2})
    shot = rumpus.trace(match, choice, wobble=1)
    assert match.steps == []
    assert (match.play(choice), match.record["actions"], match.state) == (
        shot.rulings,
        [shot.facts],
        shot.state,
    )
    assert len(ElementTree.fromstring(shot._repr_svg_()).findall("{*}polyline")) == len(shot.paths)


def test_a_trace_has_each_path_and_contact_as_arrays():
    match = rumpus.new("carpetball")
    shot = rumpus.trace(match, "throw", speed=4)
    released, hit = shot.facts["motion"]["release"], shot.facts["events"][0]
    assert (released["speed"], released["loft"]) == (4, 0)
    assert np.allclose(shot.paths["white"][0, :3], (0, released["x"], released["y"]), atol=1e-4)
    first = shot.events[shot.events["on"] == "piece"][:2]
    assert sorted(first["piece"]) == sorted(hit["balls"])
    assert np.allclose(sorted(first[["x", "y"]].tolist()), sorted(hit["at"]), atol=2e-3)
    assert (np.diff(shot.events["time"]) >= 0).all()


def test_a_move_has_an_empty_trace_and_a_bad_wobble_is_refused():
    match = rumpus.new("move-or-shoot", first="A")
    shot = rumpus.trace(match, match.legal()[-1])
    assert (shot.paths, len(shot.events), shot.facts["type"]) == ({}, 0, "move")
    with refused("lab.bad-wobble", rumpus.BadInput):
        rumpus.trace(match, "flick", speed=1, wobble=-1)
