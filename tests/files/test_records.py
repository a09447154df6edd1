"""Reading and writing a record's file, whatever state it is in."""

import codecs
import json
import random

import pytest

import rumpus
from rumpus import BadInput
from rumpus.files.records import MAX_MEGABYTES
from tests.refusals import refused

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
NO_SUCH_FILE = "No such file or directory"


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
def fault(load):
    def fault(content):
        with pytest.raises(BadInput) as caught:
            load(content)
        return caught.value

    return fault


def told(error):
    return error.code, error.details["line"], error.details["column"]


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
    def test_it_is_called_that_wherever_the_cut_falls(self, fault, encoding):
        data = TEXT.encode(encoding)
        assert {fault(data[:length]).code for length in range(1, len(data))} == {"file.cut-short"}

    def test_in_utf_16_it_is_refused_with_a_line_wherever_the_cut_falls(self, fault):
        data = TEXT.encode("utf-16")
        assert all("line" in fault(data[:length]).details for length in range(4, len(data)))

    @pytest.mark.parametrize("ending", [r'"Zo\u00', "2e", "2e-"])
    def test_it_is_called_that_inside_an_escape_or_an_exponent(self, fault, ending):
        assert fault(f'{{"format": {ending}').code == "file.cut-short"

    def test_the_place_is_where_it_stops(self, fault):
        assert told(fault('{\n  "format": 1,\n  "game":')) == ("file.cut-short", 3, 10)


class TestBrokenJson:
    @pytest.mark.parametrize("content", [b"", b" \r\n", codecs.BOM_UTF8, codecs.BOM_UTF16_LE])
    def test_an_empty_file_is_called_empty(self, fault, content):
        assert fault(content).code == "file.empty"

    @pytest.mark.parametrize("newline", ["\n", "\r\n"])
    @pytest.mark.parametrize(
        ("right", "wrong", "place", "found"),
        [
            ("0.25},", "0.25}", (6, 5), "expecting ',' delimiter"),
            ("0.25", "0,25", (5, 46), "25}"),
            ("null", "None", (6, 44), "None"),
            ('"format"', "'format'", (2, 3), "double quotes"),
            ('"format"', "“format”", (2, 3), "“format”"),
            ('"format"', '// note\n"format"', (2, 3), "// note"),
        ],
    )
    def test_a_slip_is_shown_with_its_place(self, fault, right, wrong, place, found, newline):
        error = fault(TEXT.replace(right, wrong).replace("\n", newline))
        assert told(error) == ("file.not-json", *place)
        assert found in error.message

    @pytest.mark.parametrize("extra", [TEXT, "}", "."], ids=["record", "brace", "full stop"])
    def test_text_after_a_whole_record_is_called_that(self, fault, extra):
        assert told(fault(f"{TEXT}\n{extra}")) == ("file.text-after-record", 10, 1)

    def test_a_field_given_twice_is_refused_and_not_read_as_its_last_value(self, fault):
        error = fault(TEXT.replace("null", 'null, "distance": 0'))
        assert (*told(error), error.details["name"]) == ("file.repeated-field", 6, 50, "distance")

    @pytest.mark.parametrize("number", ["NaN", "Infinity", "1e999"])
    def test_a_number_that_is_not_finite_is_refused(self, load, number):
        with refused("invalid.not-finite", BadInput, place=["actions", 0, "distance"]):
            load(TEXT.replace("0.25", number))


class TestAFileThatIsNoRecord:
    def test_a_missing_file_or_a_folder_is_refused(self, path):
        with refused("file.unopened", BadInput, reason=NO_SUCH_FILE):
            rumpus.load(path)
        with refused("file.unopened", BadInput):
            rumpus.load(path.parent)

    @pytest.mark.parametrize(
        "content",
        [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\x03\x04\x14\0\0\0", bytes(512)],
        ids=["picture", "zip", "zeros"],
    )
    def test_a_binary_file_is_called_not_text(self, fault, content):
        assert fault(content).message == "The file is not text. A record is a JSON file."

    def test_random_bytes_get_one_short_printable_line(self, fault):
        chance = random.Random(1)
        for length in range(1, 200):
            message = fault(chance.randbytes(length)).message
            assert message.isprintable()
            assert len(message) < 200


class TestLimits:
    def test_a_file_is_read_up_to_the_size_limit_and_refused_past_it(self, load, fault):
        padded = TEXT.encode().ljust(MAX_MEGABYTES * 1_000_000)
        assert load(padded).state["score"] == {"A": 1, "B": 0}
        assert fault(padded + b" ").code == "file.record-too-large"

    @pytest.mark.parametrize("opening", ["[", '{"a":'])
    def test_bottomless_nesting_is_refused(self, fault, opening):
        assert fault(opening * 200_000).code == "file.too-deep"

    @pytest.mark.parametrize("value", ['"shot"', '"hole_B"', "0.25"])
    def test_deep_nesting_inside_a_field_is_refused_at_that_action(self, fault, value):
        details = fault(TEXT.replace(value, "[" * 500 + "]" * 500)).details
        assert (details["place"][0], details["found"]) == ("actions", [])

    def test_a_number_with_thousands_of_digits_is_refused(self, fault):
        assert fault(TEXT.replace("0.25", "9" * 10_000)).code == "file.too-many-digits"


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
        path = tmp_path / "nowhere" / "match.json"
        with refused("file.unwritable", BadInput, file=str(path), reason=NO_SUCH_FILE):
            rumpus.new("carpetball").save(path)

    def test_a_failed_save_leaves_nothing_behind(self, path):
        path.mkdir()
        with refused("file.unwritable", BadInput):
            rumpus.new("carpetball").save(path)
        assert list(path.parent.iterdir()) == [path]
