"""`rumpus referee`"""

import json
import os
from functools import partial
from pathlib import Path

import pytest

from tests.cli.running import as_a_process, invoked, json_lines

CARPETBALL = {
    "format": 1,
    "game": "carpetball",
    "first": "A",
    "names": {"A": "Zoë", "B": "Ben"},
    "actions": [
        {"type": "throw", "by": "A", "events": [{"event": "pocket", "ball": "B2"}]},
        {"type": "foul", "by": "B"},
    ],
}
MOVE_OR_SHOOT = {
    "format": 1,
    "game": "move-or-shoot",
    "first": "A",
    "board": {
        "columns": 3,
        "rows": 6,
        "zone_rows": 1,
        "holes": {"A": "b1", "B": "b6"},
        "pegs": {"A1": {"size": "large", "home": "a3"}, "B1": {"size": "large", "home": "a4"}},
    },
    "actions": [
        {"type": "move", "by": "A", "peg": "A1", "to": "a4"},
        {"type": "shot", "by": "B", "end": "hole_B"},
    ],
}
FILES = {
    "carpet.json": json.dumps(CARPETBALL),
    "pegs.json": json.dumps(MOVE_OR_SHOOT),
    "illegal.json": json.dumps({**CARPETBALL, "actions": CARPETBALL["actions"][:1] * 2}),
    "broken.json": '{"format": 1,\n"game" "carpetball"}',
    "cut.json": '{"format": 1, "ga',
    "mistyped.json": json.dumps({**CARPETBALL, "actions": [{"type": "foul", "by": 1}]}),
    "nested.json": "[" * 200_000,
    "empty.json": "",
}
UNREADABLE = {
    "broken.json": "Line 2, column 8: this is not JSON",
    "cut.json": "Line 1, column 15: the file stops before the record is complete",
    "mistyped.json": 'action 1, by: should be "A" or "B", not 1',
    "nested.json": "Line 1, column 51: lists or objects nest too deeply",
    "empty.json": "The file is empty",
    "picture.png": "The file is not text",
    "missing.json": "The file cannot be opened: No such file",
    "folder": "The file cannot be opened",
}


@pytest.fixture(autouse=True)
def _in_a_folder_of_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("folder").mkdir()
    Path("picture.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="utf-8")


referee = partial(invoked, "referee")


class TestJson:
    def test_each_file_gets_one_line_in_the_order_given(self):
        result = referee("pegs.json", "carpet.json", "--json")
        assert (result.exit_code, result.stderr) == (0, "")
        assert json_lines(result.stdout) == [
            {
                "winner": None,
                "turn": "A",
                "phase": "choose",
                "score": {"A": 1, "B": 0},
                "ball": "hand",
                "side_down": "flat",
                "pegs": {"A1": "a4", "B1": None},
            },
            {
                "winner": None,
                "turn": "A",
                "phase": "throw",
                "overtime": 0,
                "standing": {"A": ["A1", "A2", "A3", "A4", "A5"], "B": ["B1", "B3", "B4", "B5"]},
            },
        ]

    def test_an_illegal_action_is_given_with_its_number_and_rule(self):
        result = referee("--json", "illegal.json")
        assert result.exit_code == 1
        details = {"names": CARPETBALL["names"], "turn": "B"}
        error = {"action": 2, "message": "It is Ben's turn.", "rule": "2"}
        [verdict] = json_lines(result.stdout)
        assert verdict == {"error": error | {"code": "core.out-of-turn", "details": details}}

    @pytest.mark.parametrize(("file", "start"), UNREADABLE.items(), ids=UNREADABLE)
    def test_a_file_that_cannot_be_read_has_no_action_number(self, file, start):
        result = referee("--json", file)
        [verdict] = json_lines(result.stdout)
        assert (result.exit_code, result.stderr, verdict["error"]["action"]) == (1, "", None)
        assert verdict["error"]["message"].startswith(start)

    def test_a_refused_file_fails_the_run_but_the_rest_are_judged(self):
        result = referee("--json", "carpet.json", "missing.json", "illegal.json", "carpet.json")
        assert result.exit_code == 1
        assert ["error" in each for each in json_lines(result.stdout)] == [False, True, True, False]


class TestPlainWords:
    def test_a_carpetball_match_is_told_with_each_rule_and_whose_it_is(self):
        result = referee("carpet.json")
        assert result.exit_code == 0
        assert result.stdout.strip().splitlines() == [
            "carpet.json: Carpetball",
            "       Each side starts with 5 balls. (rule 1)",
            "       Zoë throws first. (rule 10)",
            "  1. Zoë throws",
            "       Ben's ball 2 is down! (rule 2a)",
            "  2. Ben fouls",
            "       Foul by Ben. The balls go back and the throw is lost. (rule 9, ours)",
            "Zoë to throw. Balls standing: Zoë 5, Ben 4.",
        ]

    def test_a_move_or_shoot_match_is_told_the_same_way(self):
        assert referee("pegs.json").stdout.strip().splitlines() == [
            "pegs.json: Move or Shoot",
            "       The pegs are on their marks. (rule 2)",
            "       First to 11 goals wins. (rule 1)",
            "       A starts, with the ball in hand. (rule 3)",
            "  1. A moves",
            "       A's large peg goes from a3 to a4. (rule 5)",
            "       A captures B's large peg! (rule 8)",
            "       Now B has the ball in hand. (rule 6, ours)",
            "  2. B flicks",
            "       Own goal! That one counts for A. (rule 1, later edition)",
            "       A has the ball in hand. (rule 6)",
            "A to move or shoot. Goals, first to 11: A 1, B 0.",
        ]

    @pytest.mark.parametrize("record", [CARPETBALL, MOVE_OR_SHOOT], ids=lambda r: r["game"])
    def test_a_finished_match_ends_with_its_winner(self, record):
        actions = [{"type": "override", "turn": "B"}, {"type": "resign", "by": "A"}]
        finished = {**record, "names": {"B": "Ben"}, "actions": actions}
        Path("over.json").write_text(json.dumps(finished), encoding="utf-8")
        lines = referee("over.json").stdout.strip().splitlines()
        assert {"  1. Overruled", "  2. A gives up"} <= set(lines)
        assert lines[-1].startswith("Ben wins. ")

    def test_an_illegal_action_goes_to_stderr_with_its_file_number_and_rule(self):
        result = referee("illegal.json", "pegs.json")
        assert result.exit_code == 1
        assert result.stderr == "illegal.json: Action 2: It is Ben's turn. (rule 2)\n"
        assert result.stdout.startswith("pegs.json: Move or Shoot")

    def test_a_file_name_cannot_send_control_characters_to_the_terminal(self):
        assert referee("a\x1b[2Jb.json").stderr.startswith(r"a\x1b[2Jb.json: ")


def test_naming_no_file_is_a_usage_error():
    result = referee("--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "FILE" in result.stderr


class TestAsAProcess:
    def test_each_unreadable_file_gets_one_line_and_no_traceback(self):
        result = as_a_process("referee", *UNREADABLE)
        assert (result.returncode, result.stdout) == (1, "")
        for line, (file, start) in zip(result.stderr.splitlines(), UNREADABLE.items(), strict=True):
            assert line.startswith(f"{file}: {start}")

    def test_a_name_that_the_terminal_cannot_show_does_not_stop_the_story(self):
        Path("kanji.json").write_text(json.dumps({**CARPETBALL, "names": {"A": "花"}}), "utf-8")
        narrow = os.environ | {"PYTHONIOENCODING": "cp1252"}
        result = as_a_process("referee", "kanji.json", env=narrow)
        assert (result.returncode, result.stderr) == (0, "")
        assert r"\u82b1 throws first." in result.stdout

    @pytest.mark.parametrize(
        "arguments", [["--help"], ["referee", "carpet.json", "pegs.json"]], ids=["help", "referee"]
    )
    def test_numba_is_never_imported(self, arguments):
        result = as_a_process(*arguments, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
        imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
        assert result.returncode == 0
        assert "rumpus.cli.referee" in imported
        assert "numba" not in imported
