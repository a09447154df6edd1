"""A record that is good JSON but wrong is refused, in words that give the place and the cause."""

import copy
import json

import pytest

import rumpus
from rumpus import BadInput
from rumpus.core.record import MAX_ACTIONS
from rumpus.games import open_record
from tests.refusals import refused

CARPETBALL = {
    "format": 1,
    "game": "carpetball",
    "first": "A",
    "actions": [
        {"type": "foul", "by": "B"},
        {
            "type": "throw",
            "by": "A",
            "events": [
                {"event": "hit", "balls": ["white", "B1"]},
                {"event": "pocket", "ball": "B1"},
                {"event": "stopped", "by": "B", "toward_ball": False},
            ],
        },
    ],
}
MOVE_OR_SHOOT = {
    "format": 1,
    "game": "move-or-shoot",
    "board": {
        "columns": 5,
        "rows": 8,
        "zone_rows": 2,
        "holes": {"A": "c1", "B": "c8"},
        "pegs": {"A1": {"size": "small", "home": "b3"}, "B1": {"size": "large", "home": "d6"}},
    },
    "actions": [
        {"type": "lag", "by": "A", "distance": 0.02},
        {"type": "lag", "by": "B", "distance": None},
        {"type": "shot", "by": "A", "touched": ["A1"], "forward": False, "end": "field"},
        {"type": "move", "by": "B", "peg": "B1", "to": "d5"},
    ],
}
LEFT_OUT = object()

both_games = pytest.mark.parametrize("record", [CARPETBALL, MOVE_OR_SHOOT], ids=lambda r: r["game"])


def changed(record, path, value):
    """A copy with one value replaced. A path is like "actions.0.by"."""
    record = holder = copy.deepcopy(record)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        holder = holder[step]
    if value is LEFT_OUT:
        del holder[last]
    else:
        holder[last] = value
    return record


def complaint(record):
    with pytest.raises(BadInput) as caught:
        open_record(record)
    assert len(json.dumps(caught.value.details, allow_nan=False)) < 400
    return str(caught.value)


def values_in(data, prefix=""):
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield f"{prefix}{key}", value
            yield from values_in(value, f"{prefix}{key}.")


@both_games
def test_the_records_that_these_tests_break_are_sound(record):
    assert open_record(record).record["actions"] == record["actions"]


@pytest.mark.parametrize(("data", "found"), [([], "a list"), (None, "null"), ("hi", '"hi"')])
def test_a_record_is_an_object(data, found):
    assert complaint(data) == f"A record is a JSON object, not {found}."


@pytest.mark.parametrize(
    ("path", "value", "start"),
    [
        ("format", LEFT_OUT, "format: is missing, so this is not a Rumpus record."),
        ("format", 2, "format: 2 needs a newer Rumpus; this one reads 1."),
        ("format", 0, "format: should be 1, not 0."),
        ("format", "1", 'format: should be 1, not "1".'),
        ("format", True, "format: should be 1, not true."),
        ("game", LEFT_OUT, "game: is missing"),
        ("game", "chess", 'game: should be "carpetball" or "move-or-shoot", not "chess".'),
        ("first", LEFT_OUT, "first: is missing."),
        ("first", "a", 'first: should be "A" or "B", not "a".'),
        ("first", "O'Neil", 'first: should be "A" or "B", not "O\'Neil".'),
        ("frist", "A", '"frist" is not a field here; the fields are format, game, house, names'),
        ("seed", -1, "seed: should be at least 0, not -1."),
        ("seed", 2**53, "seed: should be at most 9007199254740991"),
        ("names", {"C": "Cy"}, 'names, C: should be "A" or "B"'),
        ("names", {"A": " "}, "names, A: should not be empty."),
        ("names", {"A": "x" * 41}, "names, A: should be at most 40 characters"),
        ("names", {"B": "Ben\nBen"}, "names, B: should be one line of text"),
        ("rules", {"balls": 0}, "rules, balls: should be at least 1, not 0."),
        ("rules", {"balls": 8}, "rules, balls: should be at most 7, not 8."),
        ("rules", {"balls": "5"}, 'rules, balls: should be a whole number, not "5".'),
        ("rules", {"balls": True}, "rules, balls: should be a whole number, not true."),
        ("rules", {"parking_limit": 3}, 'rules: "parking_limit" is not a field here'),
        ("actions", LEFT_OUT, "actions: is missing."),
        ("actions", {}, "actions: should be a list, not an object."),
        ("actions.1", 3, "action 2: should be an object, not 3."),
        ("actions.1.type", LEFT_OUT, 'action 2: has no "type".'),
        ("actions.1.type", "shot", 'action 2: its type should be one of "throw", "place"'),
        ("actions.1.by", LEFT_OUT, "action 2, by: is missing."),
        ("actions.1.events", LEFT_OUT, "action 2, events: is missing."),
        ("actions.1.events.1.event", "sunk", "action 2, event 2: its event should be one of"),
        ("actions.1.events.1.ball", 1, "action 2, event 2, ball: should be text, not 1."),
        ("actions.1.events.0.balls", ["B1"], "action 2, event 1, balls, item 2: is missing."),
        ("actions.1.events.0.balls", ["B1"] * 3, "action 2, event 1, balls: should have at most 2"),
        ("actions.1.events.2.toward_ball", "no", "action 2, event 3, toward_ball: should be true"),
    ],
)
def test_a_fault_in_a_carpetball_record_is_named(path, value, start):
    assert complaint(changed(CARPETBALL, path, value)).startswith(start)


@pytest.mark.parametrize(
    ("path", "value", "start"),
    [
        ("board", LEFT_OUT, "board: is missing."),
        ("rules", {"goals_to_win": 0}, "rules, goals_to_win: should be at least 1, not 0."),
        ("rules", {"parking_limit": 0}, "rules, parking_limit: should be at least 1, not 0."),
        ("actions.0.distance", LEFT_OUT, "action 1, distance: is missing."),
        ("actions.0.distance", -0.5, "action 1, distance: should be at least 0"),
        ("actions.0.distance", "0,02", 'action 1, distance: should be a number, not "0,02".'),
        ("actions.2.end", LEFT_OUT, "action 3, end: is missing."),
        ("actions.2.end", "goal", 'action 3, end: should be "field", "zone_A", "zone_B"'),
        ("actions.2.touched", "A1", 'action 3, touched: should be a list, not "A1".'),
        ("actions.2.forward", 0, "action 3, forward: should be true or false, not 0."),
        ("actions.2.side_down", "up", 'action 3, side_down: should be "flat" or "round"'),
        ("actions.2.knockedout", ["A1"], 'action 3: "knockedout" is not a field here'),
        ("actions.3.to", "D5", 'action 4, to: should name a space, like "c3", not "D5".'),
    ],
)
def test_a_fault_in_a_move_or_shoot_record_is_named(path, value, start):
    assert complaint(changed(MOVE_OR_SHOOT, path, value)).startswith(start)


@pytest.mark.parametrize(
    ("path", "value", "start"),
    [
        ("columns", 0, "board, columns: should be at least 1, not 0."),
        ("columns", 27, "board, columns: should be at most 26, not 27."),
        ("rows", 10**9, "board, rows: should be at most 50"),
        ("zone_rows", 0, "board, zone_rows: should be at least 1, not 0."),
        ("zone_rows", 5, "board: two zones of 5 rows do not fit in 8 rows."),
        ("holes.A", "c3", "board: A's hole, c3, is not in A's zone."),
        ("holes.A", "f1", "board: A's hole, f1, is not in A's zone."),
        ("holes.B", "c1", "board: B's hole, c1, is not in B's zone."),
        ("holes.B", "c9", "board: B's hole, c9, is not in B's zone."),
        ("holes.B", LEFT_OUT, "board, holes, B: is missing."),
        ("pegs.A1.home", "c1", "board: A1's home, c1, is a hole or off the board."),
        ("pegs.A1.home", "f3", "board: A1's home, f3, is a hole or off the board."),
        ("pegs.A1.home", "d6", "board: A1 and B1 have the same home, d6."),
        ("pegs.A1.size", "huge", 'board, pegs, A1, size: should be "small", "medium" or "large"'),
        ("pegs.C1", {"size": "small", "home": "a3"}, "board, pegs, C1: a peg's name starts with"),
    ],
)
def test_a_board_that_cannot_be_played_on_is_refused_by_name(path, value, start):
    assert complaint(changed(MOVE_OR_SHOOT, f"board.{path}", value)).startswith(start)


@pytest.mark.parametrize(
    ("game", "field", "value"),
    [
        ("carpetball", "length", 0.8),
        ("carpetball", "width", 0.3),
        ("carpetball", "wall_height", 0.01),
        ("carpetball", "pocket_length", 0.05),
        ("carpetball", "pocket_depth", 0.01),
        ("carpetball", "ball_diameter", 0),
        ("carpetball", "ball_restitution", 1),
        ("carpetball", "rolling_friction", 0),
        ("carpetball", "rack_side", 0.07),
        ("carpetball", "rack_distance", 0.1),
        ("carpetball", "release_depth", 2),
        ("carpetball", "min_speed", 9),
        ("carpetball", "max_speed", float("inf")),
        ("move-or-shoot", "hole_diameter", 0.02),
        ("move-or-shoot", "pitch", 0.03),
        ("move-or-shoot", "margin", 0.01),
        ("move-or-shoot", "flat_friction", 0),
        ("move-or-shoot", "min_speed", 3),
        ("move-or-shoot", "small", {"diameter": 0}),
    ],
)
def test_equipment_that_cannot_be_played_with_is_refused_by_name(game, field, value):
    with pytest.raises(BadInput) as caught:
        rumpus.new(game, equipment={field: value})
    details = caught.value.details
    assert [*details["place"], details.get("field")][:2] == ["equipment", field]


@both_games
def test_a_value_of_the_wrong_type_anywhere_is_refused_with_its_place(record):
    for path, right in values_in(record):
        first, *rest = path.split(".")
        place = f"action {int(rest[0]) + 1}" if first == "actions" and rest else first
        for wrong in (True, "1", 1.5, [[]], {"x": {}}):
            if type(wrong) is not type(right) and (right, wrong) != (None, 1.5):
                assert complaint(changed(record, path, wrong)).startswith(place), (path, wrong)


@pytest.mark.parametrize("path", ["first", "game", "actions.1.type", "actions.1.events.1.event"])
@pytest.mark.parametrize(
    "value", ["x" * 100_000, "\x1b[2J\n", "\ud800", 10**999, float("nan")], ids=range(5)
)
def test_a_message_is_one_short_printable_line_whatever_it_quotes(path, value):
    message = complaint(changed(CARPETBALL, path, value))
    assert message.isprintable()
    assert len(message) < 200


def test_a_match_at_the_limit_on_actions_can_only_be_given_up(tmp_path):
    fouls = CARPETBALL["actions"][:1] * MAX_ACTIONS
    match = open_record({**CARPETBALL, "actions": fouls})
    with refused("core.too-many-actions", BadInput, limit=10_000):
        match.declare("foul", by="B")
    with refused("core.too-many-actions", BadInput):
        open_record({**CARPETBALL, "actions": [*fouls, fouls[0]]})
    match.declare("resign", by="B", absent=True)
    match.save(tmp_path / "long.json")
    assert rumpus.load(tmp_path / "long.json").winner == "A"
    with refused("core.too-many-actions", BadInput):
        match.declare("override", winner="B")


@pytest.mark.parametrize("when", ["2026-07-01T14:30", "1 July", "0001-01-01T00:00Z", 1782916200])
def test_a_time_that_could_be_misread_is_refused(when):
    assert complaint({**CARPETBALL, "played_at": when}).startswith("played_at: should be")


def test_a_declared_action_is_checked_like_one_in_a_file():
    with refused("invalid.missing", BadInput, place=["events", 0, "ball"]):
        rumpus.new("carpetball").declare("throw", events=[{"event": "pocket"}])
