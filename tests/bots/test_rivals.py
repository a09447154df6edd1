"""The trails. benchmarks/studies/rivals.py measures how strong each rival is."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

import rumpus
from rumpus.bots.player import attempt_turn, skill_at
from rumpus.core.match import Match
from rumpus.files.rules import usual_house
from rumpus.games import GAMES
from rumpus.games.move_or_shoot.rules.rulebook import CAPTURE
from rumpus.service.sessions.trail import stars_in
from tests.refusals import refused


def test_each_rival_has_a_face_and_no_steadier_a_hand_than_a_person(game):
    trail = game.presentation.trail
    symbols = ElementTree.fromstring(trail.faces.read_bytes()).findall("{*}symbol")
    assert sorted(each.get("id") for each in symbols) == sorted(each.key for each in trail.rivals)
    assert min(skill_at(game, each.key).shakiness for each in trail.rivals) == 1
    assert skill_at(game, trail.rivals[-1].key) == skill_at(game, "expert")


def test_a_rival_is_no_level_for_programs():
    with refused("lab.unknown-level", rumpus.BadInput, found="owl"):
        rumpus.suggest(rumpus.new("carpetball"), "owl")


@pytest.mark.parametrize(
    ("name", "rival", "habit", "plays"),
    [
        ("carpetball", "duckling", "soft", 8),
        ("carpetball", "moose", "full power", 8),
        ("carpetball", "frog", "jumps", 8),
        ("carpetball", "crab", "from the wing", 8),
        ("carpetball", "turtle", "backspin", 8),
        ("carpetball", "otter", "banks", 8),
        ("move-or-shoot", "squirrel", "jumps", 60),
        ("move-or-shoot", "boar", "knocks out", 400),
        ("move-or-shoot", "beaver", "has three guards", 60),
        ("move-or-shoot", "raccoon", "raids", 60),
    ],
)
def test_a_style_shows_beside_a_level(monkeypatch, name, rival, habit, plays):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks/studies")
    from habits import HABITS

    game, shown, seed = GAMES[name], {"A": [], "B": []}, 0
    while len(shown["A"]) + len(shown["B"]) < plays:
        seed += 1
        match = Match.begin(game, {**usual_house(game).fields, "first": "B", "seed": seed})
        while (side := match.turn) and len(match.steps) < plays:
            match.accept(attempt_turn(match, rival if side == "B" else "beginner")[0])
            shown[side].append(dict(HABITS[name](match.steps[-1], side)).get(habit, False))
    assert sum(shown["B"]) >= 2 + 1.5 * sum(shown["A"])


def test_the_badger_takes_an_open_capture_more_often_than_a_level():
    game, taken = GAMES["move-or-shoot"], {"badger": 0, "regular": 0}
    for seed in range(20):
        match = Match.begin(game, {**usual_house(game).fields, "first": "B", "seed": seed})
        while match.turn and len(match.steps) < 50:
            pegs = match.position.state.peg_on
            if any(each.values.get("to") in pegs for each in match.legal()):
                for level in taken:
                    rulings = attempt_turn(match, level)[0].rulings
                    taken[level] += any(each.rule == CAPTURE for each in rulings)
            match.accept(attempt_turn(match, "beginner")[0])
    badger, regular = taken.values()
    assert badger >= 2 + 1.5 * regular


@pytest.mark.parametrize(("standing", "stars"), [(1, 1), (2, 2), (3, 3), (5, 3)])
def test_carpetballs_stars_are_the_balls_left(standing, stars):
    match = rumpus.new("carpetball")
    match.declare("override", standing={"A": [f"A{n + 1}" for n in range(standing)]}, turn="B")
    assert stars_in(match) == 0
    match.declare("resign")
    assert stars_in(match) == stars


@pytest.mark.parametrize(("let_in", "stars"), [(0, 3), (1, 2), (2, 1)])
def test_each_goal_that_is_let_in_costs_a_star(let_in, stars):
    match = rumpus.new("move-or-shoot", first="B")
    match.declare("override", score={"A": 2, "B": let_in})
    match.declare("resign", by="B")
    assert stars_in(match) == stars
