"""A house's rules: as presets, as files and as a form."""

import pytest

import rumpus
from rumpus.core.house import house_of
from rumpus.files.rules import MAX_BYTES, house_in, shipped_houses
from rumpus.games import GAMES, open_record
from rumpus.lab.series import Series
from tests.refusals import refused

CARPETBALL, MOVE_OR_SHOOT = GAMES.values()
PRESETS = [
    pytest.param(house, id=f"{game.name}-{name}")
    for game in GAMES.values()
    for name, house in shipped_houses(game).items()
]
CLEAN = 'name = "Zoë\'s café"\ngame = "carpetball"\n\n[rules]\nballs = 3\n'


def read(text):
    return house_in(CARPETBALL, text if isinstance(text, bytes) else text.encode(), "pine.toml")


@pytest.mark.parametrize("house", PRESETS)
def test_computer_games_finish_under_a_preset_and_their_records_carry_it(house):
    players = {"A": "beginner", "B": "regular"}
    series = Series(house.game.name, players, 2, seed=7, house=house.fields, keeps_records=True)
    for result in map(series.play, (1, 2)):
        assert result.winner is not None
        assert open_record(result.record).winner == result.winner
        assert result.record["house"] == house.name
        assert result.record["equipment"] == house.fields["equipment"]
        assert result.record["rules"].items() >= house.fields["rules"].items()


@pytest.mark.parametrize("house", PRESETS)
def test_a_preset_comes_back_whole_from_its_file_and_from_its_form(house):
    assert house_in(house.game, house.as_toml().encode(), "other.toml") == house
    answers = {each.path: each.answer for each in house.form_fields()}
    assert house.answered(answers) == house


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(each) for each in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252")),
        *(CLEAN.replace("\n", end).encode() for end in ("\r\n", "\r")),
        f"```toml\n{CLEAN}```".replace(" ", "\u00a0"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert read(data) == read(CLEAN)


@pytest.mark.parametrize("house", PRESETS)
def test_python_finds_a_preset_by_its_title(house):
    assert rumpus.new(house.game.name, house=house.name).record.items() >= house.fields.items()


def test_python_takes_a_rules_file_that_is_called_after_itself_and_keywords_go_first(tmp_path):
    (file := tmp_path / "pine.toml").write_text('[rules]\nballs = 3\nrebounds = "live"')
    for match in (
        rumpus.new("carpetball", house=file, rules={"balls": 2}, equipment=None),
        rumpus.env("carpetball", house=str(file), rules={"balls": 2}).match,
    ):
        assert match.record["house"] == "pine"
        assert match.record["rules"].items() >= {"balls": 2, "rebounds": "live"}.items()


@pytest.mark.parametrize(
    ("house", "code"), [("quik", "unopened"), (3, "not-a-house"), ("a\0", "null-in-name")]
)
def test_python_refuses_a_house_that_it_cannot_find(house, code):
    presets = None if house == 3 else [*shipped_houses(CARPETBALL)]
    with refused(f"file.{code}", rumpus.BadInput, presets=presets):
        rumpus.new("carpetball", house=house)


@pytest.mark.parametrize(
    ("text", "code", "details"),
    [
        ("", "file.no-rules", {}),
        ("balls = 3", "file.misplaced-rule", {"name": "balls", "part": "rules"}),
        ("[rule]\nballs = 3", "file.unknown-part", {"name": "rule"}),
        ("[rules]\nball = 3", "invalid.unknown-field", {"name": "ball"}),
        ('[rules]\nballs = "3"', "invalid.not-whole", {"place": ["rules", "balls"]}),
        ("[rules]\nballs = 2026-01-01", "invalid.not-whole", {"found": "2026-01-01"}),
        ("rules = 3", "invalid.not-an-object", {"place": ["rules"]}),
        ("name = “Pine”", "file.not-toml", {"has_curly_quotes": True}),
        ('name = ""', "invalid.empty", {"place": ["name"]}),
        ('game = "move-or-shoot"', "file.other-game", {"found": "move-or-shoot"}),
        ("a = " + "[" * 5000, "file.not-toml", {}),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "file.not-text", {}),
        ("#" * (MAX_BYTES + 1), "file.rules-too-large", {"kilobytes": 100}),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_file_is_refused_with_its_cause(text, code, details):
    with refused(code, rumpus.BadInput, **details):
        read(text)


def test_the_form_keeps_what_it_does_not_ask_about():
    house = read("[equipment]\nrolling_friction = 0.04").answered({"equipment.length": "3,05"})
    assert house.fields["equipment"].items() >= {"rolling_friction": 0.04, "length": 3.05}.items()


def test_the_form_describes_a_whole_board():
    answers = {"house": "Ours", "board.columns": "3", "equipment.rim_height": "12"}
    answers |= {"board.holes.A": "B1", "board.holes.B": "b13"}
    answers |= {"board.pegs#A": "Large: c4, small a4", "board.pegs#B": "medium b9"}
    fields = house_of(MOVE_OR_SHOOT, {}).answered(answers).fields
    assert fields["equipment"]["rim_height"] == 0.012
    assert fields["board"]["pegs"] == {
        "A1": {"size": "small", "home": "a4"},
        "A2": {"size": "large", "home": "c4"},
        "B1": {"size": "medium", "home": "b9"},
    }


@pytest.mark.parametrize(
    ("game", "answers", "cause"),
    [
        (CARPETBALL, {"house": " "}, "Name: should not be empty"),
        (CARPETBALL, {"rules.balls": "9"}, "Balls at each end: should be at most 7"),
        (CARPETBALL, {"rules.balls": ""}, "Balls at each end: needs a number"),
        (CARPETBALL, {"equipment.length": "12 ft"}, "Table length: should be a number"),
        (CARPETBALL, {"equipment.length": "12"}, "For 12 feet, type 3.66"),
        (CARPETBALL, {"equipment.width": "0.3"}, "Table width should be over 0.43"),
        (MOVE_OR_SHOOT, {"equipment.pitch": "25"}, "The gap between spaces is too small"),
        (CARPETBALL, {"rules.overtime": "1, x"}, "Balls in overtime: should be a number"),
        (MOVE_OR_SHOOT, {"board.pegs#B": "huge a1"}, 'Second player\'s pegs: .* has "huge"'),
        (MOVE_OR_SHOOT, {"board.rows": "9"}, "^The second player's hole, d13, is not in their"),
        (MOVE_OR_SHOOT, {"board.holes.A": ""}, "^First player's hole: should not be empty"),
        (MOVE_OR_SHOOT, {"board.pegs#A": "small a8"}, "^Two pegs are on a8"),
        (MOVE_OR_SHOOT, {"board.pegs#B": "small z9"}, "^The peg on z9 is in a hole or off the"),
        (MOVE_OR_SHOOT, {"board.pegs#B": "small a09"}, "^Second player's pegs"),
        (MOVE_OR_SHOOT, {"equipment.rim_height": "500"}, "0 to 100 millimetres, not 500"),
        (CARPETBALL, {"rules.overtime": ""}, "^Balls in overtime: should not be empty"),
        (CARPETBALL, {"rules.handicap.A": "5"}, "^A handicap should be less"),
    ],
)
def test_the_form_names_the_field_that_is_wrong(game, answers, cause):
    with pytest.raises(rumpus.BadInput, match=cause):
        house_of(game, {}).answered({"house": "Ours", **answers})
