"""What a match hands to a program."""

import copy

import pytest

import rumpus
from rumpus.games import open_record


def emptied(value):
    """Clears every list and dict in it."""
    if isinstance(value, rumpus.Choice):
        emptied([value.values, value.ranges])
    elif isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            emptied(each)
        value.clear()


@pytest.mark.parametrize(
    ("name", "rules"),
    [("carpetball", {"overtime": [1, 3], "placement": "free"}), ("move-or-shoot", {})],
)
def test_changing_what_it_hands_out_leaves_a_match_as_it_was(name, rules):
    match = rumpus.new(name, first="A", names={"A": "Al", "B": "Bo"}, rules=rules)
    match.declare("override", note="A test", turn="A")

    def handed_out():
        details = [each.details for each in match.rulings]
        return [match.record, match.state, match.balls, match.legal(), match.rulings, details]

    before = copy.deepcopy(handed_out())
    emptied([*handed_out(), rules])
    assert handed_out() == before


def test_a_record_has_a_date_only_while_that_is_true():
    record = rumpus.new("carpetball").record
    assert not {"played_at", "computer"} & record.keys()
    record |= {"played_at": "2026-07-01T14:30Z", "computer": {"B": "expert"}}
    record["actions"].append({"type": "foul", "by": "A"})
    match = open_record(record)
    assert match.record == record
    match.declare("resign")
    assert ("played_at" in match.record, match.record["computer"]) == (False, {"B": "expert"})
