import json

import pytest

from rumpus.review.ratings import MAX_REVIEWED
from tests.cli.running import invoked
from tests.review.games import begun, with_a_dribble


@pytest.fixture
def file(tmp_path):
    return tmp_path / "match.json"


def test_json_has_every_action_and_the_story_has_the_highlights(file):
    with_a_dribble(names={"A": "Zoë", "B": "Bo"}).save(file)
    found = json.loads(invoked("review", file, "--json").stdout)
    assert [(each["number"], each["by"]) for each in found["actions"]] == [*enumerate("ABABB", 1)]
    assert max(found["actions"], key=lambda each: each["loss"])["number"] == 3
    assert {"chance", "luck", "after", "is_rated"} < found["actions"][0].keys()
    (lesson,) = (each for each in found["highlights"] if each["kind"] == "better")
    assert (lesson["number"], lesson["better"]["type"]) == (3, "throw")
    assert "  3. Zoë throws. There was a better way\n" in invoked("review", file).stdout


def test_it_says_what_it_cannot_review(file):
    match = begun("move-or-shoot")
    match.save(file)
    assert "Nothing was played" in invoked("review", file).stdout
    match.declare("goal", by="B")
    match.save(file)
    story = invoked("review", file).stdout
    assert "cannot tell choice from luck" in story
    assert "not over yet" in story


def test_a_file_that_is_missing_broken_or_too_long_is_refused_in_a_line(file):
    record = begun("carpetball").record
    too_long = record | {"actions": [{"type": "foul", "by": "B"}] * (MAX_REVIEWED + 1)}
    illegal = record | {"actions": [{"type": "throw", "by": "B", "events": []}]}
    texts = {None: "match.json", "{": "Line 1", json.dumps(illegal): "Action 1"}
    for text, cause in (texts | {json.dumps(too_long): "up to 2,000"}).items():
        if text:
            file.write_text(text)
        result = invoked("review", file, "--json")
        assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
        assert cause in result.stderr
