"""`rumpus fit` and its page. benchmarks/studies/measuring.py measures how honest the fit is."""

import json
import re
import tomllib
from pathlib import Path

import numpy as np
import pytest
import tomli_w

import rumpus
from rumpus.games.carpetball.rules.table import Table
from rumpus.games.carpetball.sim.fitting import _students_t
from tests.cli.running import invoked
from tests.forms import form_in, refusal_in, words_in

ROOT = Path(__file__).parents[2]
SAMPLE = re.search(r"```toml\n(.*?)```", (ROOT / "docs/measuring.md").read_text("utf-8"), re.S)[1]


def fit(folder, document, *flags):
    (file := folder / "Porch.toml").write_text(tomli_w.dumps(document))
    return invoked("fit", file, *flags).output


def changed(name, number, **readings):
    document = tomllib.loads(SAMPLE)
    document[name][number - 1] |= readings
    return document


@pytest.mark.parametrize(("friction", "bounce"), [(0.03, 0.7), (0.08, 0.4)])
def test_a_simulated_table_is_recovered(tmp_path, monkeypatch, friction, bounce):
    monkeypatch.syspath_prepend(ROOT / "benchmarks/studies")
    from measuring import measurements

    true = {"rolling_friction": friction, "back_restitution": bounce}
    document = json.loads(json.dumps(measurements(Table(**true), 30, np.random.default_rng(1))))
    found = json.loads(fit(tmp_path, document, "--json"))
    assert {name: found[name]["value"] for name in found} == pytest.approx(true, rel=0.04)
    assert all(
        low < each["value"] < high for each in found.values() for low, high in [each["interval"]]
    )


def test_it_prints_a_rules_file_that_keeps_the_rules_that_it_started_from(tmp_path):
    (rules := tmp_path / "rules.toml").write_text(
        fit(tmp_path, tomllib.loads(SAMPLE), "--rules", "quick")
    )
    ours, quick = (rumpus.new("carpetball", house=each).record for each in (rules, "quick"))
    figures = json.loads(fit(tmp_path, tomllib.loads(SAMPLE), "--json"))
    assert ours["rules"] == quick["rules"]
    assert ours["equipment"] == quick["equipment"] | {x: figures[x]["value"] for x in figures}


def test_rolls_alone_give_the_carpet(tmp_path):
    document = tomllib.loads(SAMPLE) | {"bounces": []}
    assert [*json.loads(fit(tmp_path, document, "--json"))] == ["rolling_friction"]


@pytest.mark.parametrize(
    ("document", "code", "where"),
    [
        (changed("rolls", 2, distance=2400), "carpetball.longer-than-the-table", "Roll 2"),
        (changed("rolls", 1, seconds=0.3), "carpetball.no-such-carpet", "Roll 1"),
        (changed("rolls", 3, seconds=4.5), "carpetball.unlike-the-rest", "Roll 3"),
        (changed("rolls", 3, seconds=-1), "file.bad-reading", "Roll 3: seconds"),
        (changed("rolls", 3, secs=1), "file.unknown-measurement", "secs"),
        (changed("bounces", 2, back=300, seconds=2.9), "carpetball.came-back-too-far", "Bounce 2"),
        (changed("bounces", 3, back=129), "carpetball.bounces-disagree", "bounce 3"),
        (changed("bounces", 1, back=0.38), "carpetball.came-back-too-little", "Bounce 1"),
        (changed("bounces", 2, seconds=0.1), "carpetball.too-quick-a-roll", "Bounce 2"),
        (tomllib.loads(SAMPLE) | {"unit": "m"}, "carpetball.longer-than-the-table", "Roll 1"),
        (tomllib.loads(SAMPLE) | {"unit": "in"}, "file.bad-unit", 'not "in"'),
        (tomllib.loads(SAMPLE) | {"rolls": [1, 2, 3]}, "file.bad-trials", "rolls"),
        ({"unit": "m"}, "file.too-few-trials", "3 rolls"),
        (tomllib.loads(SAMPLE) | {"game": "move-or-shoot"}, "file.nothing-to-measure", "Porch"),
    ],
)
def test_what_cannot_be_true_is_refused_by_name(tmp_path, document, code, where):
    with pytest.raises(rumpus.BadInput, match=where) as refusal:
        fit(tmp_path, document)
    assert refusal.value.code == code


def test_times_that_happen_to_agree_leave_some_doubt(tmp_path):
    document = {"unit": " CM", "rolls": [{"distance": 205, "seconds": 2.9}] * 3}
    low, high = json.loads(fit(tmp_path, document, "--json"))["rolling_friction"]["interval"]
    assert high / low == pytest.approx(1.11, abs=0.01)


def test_the_intervals_are_students():
    assert [_students_t(each) for each in (2, 7, 100)] == pytest.approx(
        [4.303, 2.365, 1.984], abs=0.005
    )


def test_the_page_works_it_out_keeps_what_was_typed_and_saves_rules_that_play(guest, tmp_path):
    document = tomllib.loads(SAMPLE)
    typed = {
        f"{name}.{row}.{reading}": str(value).replace(".", ",")
        for name in ("rolls", "bounces")
        for row, trial in enumerate(document[name], start=1)
        for reading, value in trial.items()
    }
    form = form_in(guest, "/games/carpetball/houses/sheet/measure", "Work it out")
    wrong = form.send(**typed | {"rolls.1.seconds": "two"})
    assert (refusal_in(wrong), "Roll 2: Seconds" in wrong.text) == ((400, "file.bad-reading"), True)
    assert re.findall(r'name="(\S+)"[^>]*aria-invalid', wrong.text) == [
        "rolls.1.distance",
        "rolls.1.seconds",
    ]
    worked_out = form_in(guest, wrong, "Work it out").send(
        **{"rolls.1.seconds": typed["rolls.1.seconds"]}
    )
    save = form_in(guest, worked_out, "Save")
    saved = save.go(house="Porch")
    assert saved == save.go(house="Porch")
    assert "Saved as Porch" in words_in(guest.get(saved))
    assert form_in(guest, saved, "Work it out").fields.items() >= typed.items()
    path = guest.new_match("carpetball", house=saved.split("/")[4])
    record = guest.get(f"{path}/record").json()
    figures = json.loads(fit(tmp_path, document, "--json"))
    assert record["equipment"].items() >= {x: figures[x]["value"] for x in figures}.items()
