import csv
import json
from collections import Counter
from statistics import median

import pytest

import rumpus
from rumpus.lab.tally import Share
from tests.cli.running import complaint, invoked, json_lines


def run(*arguments):
    result = invoked(*arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_the_report_agrees_with_the_saved_records(game, tmp_path):
    options = "--a", "regular", "--b", "regular", "--games", 2, "--seed", 5, "--save", tmp_path
    report = json.loads(run("match", game.name, *options, "--json"))
    files = sorted(tmp_path.iterdir())
    verdicts = json_lines(run("referee", "--json", *files))
    matches = [rumpus.load(file) for file in files]

    assert [match.record["first"] for match in matches] == ["A", "B"]
    assert Counter(report["wins"]) == Counter(verdict["winner"] for verdict in verdicts)
    assert report["unfinished"] == 0
    assert report["median_actions"] == median(len(match.steps) for match in matches)
    fired = Counter(ruling.rule.number for match in matches for ruling in match.rulings)
    assert Counter(report["rules"]) == fired


def test_the_csv_has_a_row_a_game_and_the_intervals_are_of_those_rows(tmp_path):
    files = "--csv", tmp_path / "games.csv", "--plot", tmp_path / "games.png"
    report = json.loads(run("match", "carpetball", "--a", "strong", "--games", 9, *files, "--json"))
    rows = list(csv.DictReader(files[1].read_text().splitlines()))
    assert [row["number"] for row in rows] == list("123456789")
    assert [row["starter"] for row in rows] == list("ABABABABA")
    won = sum(row["winner"] == "A" for row in rows)
    started = sum(row["winner"] == row["starter"] for row in rows)
    assert report["win_rates"]["A"] == Share(won, 9).as_json()
    assert report["starter"] == {"wins": started, **Share(started, 9).as_json()}
    assert files[3].read_bytes().startswith(b"\x89PNG")


def test_a_seed_repeats_a_series_and_another_does_not():
    first, again, other = (
        run("match", "carpetball", "--games", 3, "--seed", seed, "--workers", workers)
        for seed, workers in ((1, 1), (1, 2), (2, 2))
    )
    assert first == again
    assert first.splitlines()[1:] != other.splitlines()[1:]


def test_games_that_reach_the_cap_are_unfinished():
    report = json.loads(run("match", "move-or-shoot", "--games", 2, "--cap", 4, "--json"))
    assert (report["wins"], report["unfinished"], report["cap"]) == ({"A": 0, "B": 0}, 2, 4)


def test_the_parking_limit_can_be_switched_off():
    options = "--games", 1, "--cap", 1, "--set", "parking_limit=none", "--json"
    assert "parking_limit" not in json.loads(run("match", "move-or-shoot", *options))["house_rules"]


def test_a_rules_file_is_honoured_and_kept_in_the_record_and_set_goes_before_it(tmp_path):
    (file := tmp_path / "Pine Lake.toml").write_text("[rules]\nballs = 2\nrebounds = 'live'")
    options = "--rules", file, "--set", "final_throw=none", "--set", "rebounds=dead"
    run("match", "carpetball", "--games", 1, *options, "--save", tmp_path / "games")
    match = rumpus.load(*(tmp_path / "games").iterdir())
    wanted = {"balls": 2, "final_throw": "none", "rebounds": "dead"}
    assert match.record["house"] == "Pine Lake"
    assert match.record["rules"].items() >= wanted.items()
    assert match.rulings[-1].rule.name == "no-final-throw"


def test_computer_games_of_move_or_shoot_have_the_parking_limit(tmp_path):
    run("match", "move-or-shoot", "--games", 1, "--cap", 1, "--save", tmp_path)
    (file,) = tmp_path.iterdir()
    assert rumpus.load(file).record["rules"]["parking_limit"] == 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["chess"], 'game: should be "carpetball" or "move-or-shoot", not "chess".'),
        (["carpetball", "--a", "wizard"], 'not "wizard".'),
        (["carpetball", "--save", __file__], "cannot be used as a folder"),
        (["carpetball", "--csv", f"{__file__}/games.csv"], "cannot be written"),
        (["carpetball", "--plot", "games.doc"], "should end in .png, .svg or .pdf"),
        (["carpetball", "--set", "balls"], "should be RULE=VALUE"),
        (["carpetball", "--set", "goals_to_win=3"], "goals_to_win"),
    ],
)
def test_a_bad_argument_gets_one_plain_line(arguments, message):
    assert message in complaint("match", *arguments)
