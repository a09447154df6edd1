"""Reading and writing a record's file, whatever state it is in."""

import codecs
import json
import random
import re

import pytest

import rumpus
from rumpus import BadInput
from rumpus.files.records import MAX_MEGABYTES

# It holds each kind of JSON value, so that a cut can fall inside every one.
TEXT = """{
  "format": 1, "game": "move-or-shoot", "names": {"A": "Zoë", "B": "D’Arcy"},
  "board": {"columns": 2, "rows": 4, "zone_rows": 1, "holes": {"A": "a1", "B": "a4"}, "pegs": {}},
  "actions": [
    {"type": "lag", "by": "A", "distance": 0.25},
    {"type": "lag", "by": "B", "distance": null},
    {"type": "shot", "by": "A", "forward": true, "entered_zone": false, "end": "hole_B"}
  ]
}"""
CUT_SHORT = r"Line \d+, column \d+: the file stops before the record is complete\."


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.json"


@pytest.fixture
def load(path):
    def load(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return rumpus.load(path)

    return load


@pytest.fixture
def complaint(load):
    def complaint(content):
        with pytest.raises(BadInput) as caught:
            load(content)
        return str(caught.value)

    return complaint


SAVED_AS = {
    "UTF-8 with a BOM": TEXT.encode("utf-8-sig"),
    "UTF-16 LE with a BOM": codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
    "UTF-16 BE with a BOM": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "UTF-16 with no BOM": TEXT.encode("utf-16-le"),
    "UTF-32": TEXT.encode("utf-32"),
    "Windows-1252": TEXT.encode("cp1252"),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "UTF-16 with CRLF": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "blank lines and tabs": f"\n\n\t{TEXT}\n\n",
    "one line of ASCII": json.dumps(json.loads(TEXT)),
    "sorted keys": json.dumps(json.loads(TEXT), sort_keys=True),
}


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=SAVED_AS)
def test_a_file_saved_another_way_reads_like_the_clean_one(load, content):
    match = load(content)
    assert match.record == load(TEXT).record
    assert match.record["names"] == {"A": "Zoë", "B": "D’Arcy"}
    assert match.state["score"] == {"A": 1, "B": 0}


class TestAFileCutShort:
    @pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
    def test_it_is_called_that_wherever_the_cut_falls(self, complaint, encoding):
        data = TEXT.encode(encoding)
        for length in range(1, len(data)):
            assert re.fullmatch(CUT_SHORT, complaint(data[:length])), data[:length]

    def test_in_utf_16_it_is_refused_with_a_line_wherever_the_cut_falls(self, complaint):
        data = TEXT.encode("utf-16")
        for length in range(4, len(data)):
            assert complaint(data[:length]).startswith("Line "), length

    @pytest.mark.parametrize("ending", [r'"Zo\u00', "2e", "2e-"])
    def test_it_is_called_that_inside_an_escape_or_an_exponent(self, complaint, ending):
        assert re.fullmatch(CUT_SHORT, complaint(f'{{"format": {ending}'))

    def test_the_place_is_where_it_stops(self, complaint):
        assert complaint('{\n  "format": 1,\n  "game":').startswith("Line 3, column 10: ")


class TestBrokenJson:
    @pytest.mark.parametrize("content", [b"", b" \r\n", codecs.BOM_UTF8, codecs.BOM_UTF16_LE])
    def test_an_empty_file_is_called_empty(self, complaint, content):
        assert complaint(content) == "The file is empty."

    @pytest.mark.parametrize("newline", ["\n", "\r\n"])
    @pytest.mark.parametrize(
        ("right", "wrong", "place", "found"),
        [
            ("0.25},", "0.25}", "Line 6, column 5", "expecting ',' delimiter"),
            ("0.25", "0,25", "Line 5, column 46", "25}"),
            ("null", "None", "Line 6, column 44", "None"),
            ('"format"', "'format'", "Line 2, column 3", "double quotes"),
            ('"format"', "“format”", "Line 2, column 3", "“format”"),
            ('"format"', '// note\n"format"', "Line 2, column 3", "// note"),
        ],
    )
    def test_a_slip_is_shown_with_its_line_and_column(
        self, complaint, right, wrong, place, found, newline
    ):
        message = complaint(TEXT.replace(right, wrong).replace("\n", newline))
        assert message.startswith(f"{place}: this is not JSON: ")
        assert found in message

    @pytest.mark.parametrize("extra", [TEXT, "}", "."], ids=["record", "brace", "full stop"])
    def test_text_after_a_whole_record_is_called_that(self, complaint, extra):
        assert complaint(f"{TEXT}\n{extra}").startswith(
            "Line 10, column 1: there is more text after the end of the record"
        )

    def test_a_field_given_twice_is_refused_and_not_read_as_its_last_value(self, complaint):
        assert '"distance" appears twice' in complaint(TEXT.replace("null", 'null, "distance": 0'))

    def test_a_field_given_twice_is_refused_with_its_place(self, complaint):
        message = complaint(TEXT.replace("null", 'null, "distance": 0'))
        assert re.search("line 6|action 2", message, re.IGNORECASE)

    @pytest.mark.parametrize("number", ["NaN", "Infinity", "1e999"])
    def test_a_number_that_is_not_finite_is_refused(self, complaint, number):
        message = complaint(TEXT.replace("0.25", number))
        assert message.startswith("action 1, distance: should be a finite number")


class TestAFileThatIsNoRecord:
    def test_a_missing_file_is_refused(self, path):
        with pytest.raises(BadInput, match="cannot be opened: No such file"):
            rumpus.load(path)

    def test_a_folder_is_refused(self, tmp_path):
        with pytest.raises(BadInput, match=r"cannot be opened: (Is a directory|Permission denied)"):
            rumpus.load(tmp_path)

    @pytest.mark.parametrize(
        "content",
        [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\x03\x04\x14\0\0\0", bytes(512)],
        ids=["picture", "zip", "zeros"],
    )
    def test_a_binary_file_is_called_not_text(self, complaint, content):
        assert complaint(content) == "The file is not text. A record is a JSON file."

    def test_random_bytes_get_one_short_printable_line(self, complaint):
        chance = random.Random(1)
        for length in range(1, 200):
            message = complaint(chance.randbytes(length))
            assert message.isprintable()
            assert len(message) < 200


class TestLimits:
    def test_a_file_is_read_up_to_the_size_limit_and_refused_past_it(self, load, complaint):
        padded = TEXT.encode().ljust(MAX_MEGABYTES * 1_000_000)
        assert load(padded).state["score"] == {"A": 1, "B": 0}
        assert f"larger than {MAX_MEGABYTES} MB" in complaint(padded + b" ")

    @pytest.mark.parametrize("opening", ["[", '{"a":'])
    def test_bottomless_nesting_is_refused(self, complaint, opening):
        assert "too deeply" in complaint(opening * 200_000)

    @pytest.mark.parametrize("value", ['"shot"', '"hole_B"', "0.25"])
    def test_deep_nesting_inside_a_field_is_refused_at_that_action(self, complaint, value):
        message = complaint(TEXT.replace(value, "[" * 500 + "]" * 500))
        assert re.fullmatch(r"action \d.* not a list\.", message)

    def test_a_number_with_thousands_of_digits_is_refused(self, complaint):
        assert "too many digits" in complaint(TEXT.replace("0.25", "9" * 10_000))


class TestSaving:
    def test_the_file_is_plain_utf_8_json_with_one_action_a_line(self, load, path):
        match = load(TEXT.replace("\n", "\r\n").encode("utf-16"))
        match.save(path)
        text = path.read_bytes().decode("utf-8")
        assert json.loads(text) == match.record
        assert "Zoë" in text
        assert "\r" not in text
        lines = [json.loads(line.rstrip(",")) for line in text.splitlines() if '"type"' in line]
        assert lines == match.record["actions"]

    @pytest.mark.parametrize("game", ["carpetball", "move-or-shoot"])
    def test_a_match_with_no_actions_loads_again(self, game, path):
        match = rumpus.new(game)
        match.save(str(path))
        assert rumpus.load(str(path)).record == match.record

    def test_a_loaded_match_can_be_played_on_and_saved_over_itself(self, load, path):
        match = load(TEXT)
        match.declare("shot", end="hole_A")
        match.save(path)
        assert rumpus.load(path).state["score"] == {"A": 1, "B": 1}
        assert list(path.parent.iterdir()) == [path]

    def test_a_missing_folder_is_refused_by_name(self, tmp_path):
        with pytest.raises(BadInput, match=r"nowhere.match\.json cannot be written: No such file"):
            rumpus.new("carpetball").save(tmp_path / "nowhere" / "match.json")

    def test_a_failed_save_leaves_nothing_behind(self, path):
        path.mkdir()
        with pytest.raises(BadInput, match="cannot be written"):
            rumpus.new("carpetball").save(path)
        assert list(path.parent.iterdir()) == [path]
