"""The scripts that the computer spars with do what they say, or beating them would show nothing."""

from importlib import import_module
from pathlib import Path

import pytest

import rumpus

NO_PEGS = {f"{side}{number}": None for side in "AB" for number in range(1, 8)}


@pytest.fixture
def tricks(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent.parent / "benchmarks/studies")
    return vars(import_module("peg_tricks")) | vars(import_module("ball_tricks"))


def with_pegs(**pegs):
    match = rumpus.new("move-or-shoot", first="A", seed=1, rules={"parking_limit": 3})
    match.declare("override", pegs=NO_PEGS | pegs)
    return match


def spaces_after(trick, match):
    """Where A's pegs stand once the trick has no more to say, if B never plays."""
    for _ in range(20):
        if not (choice := trick(match)):
            break
        match.play(choice)
        match.declare("override", turn="A")
    return {at for peg, at in match.state["pegs"].items() if peg[0] == "A"}


def test_looking_one_capture_ahead_takes_a_safe_peg_shuns_a_trade_and_saves_one(tricks):
    ahead = tricks["one_capture_ahead"]
    assert ahead(with_pegs(A2="d6", B3="d8")).values == {"peg": "A2", "to": "d8"}
    defended = with_pegs(A2="d6", B3="d8", B4="d9")
    assert (ahead(defended), tricks["any_capture"](defended).values["to"]) == (None, "d8")
    assert ahead(with_pegs(A3="d6", A1="a1", B2="d8")).values["peg"] == "A3"


@pytest.mark.parametrize(
    ("trick", "posts"),
    [("guard", {"d2"}), ("wall", {"c2", "d2", "e2"}), ("ring", {"c1", "d2", "e1"})],
)
def test_pegs_walk_to_their_posts(tricks, trick, posts):
    assert spaces_after(tricks[trick], rumpus.new("move-or-shoot", first="A")) >= posts


def test_the_raider_hunts_a_guard_down(tricks):
    match = with_pegs(A1="a6", B3="d12")
    match.declare("override", pegs={f"A{number}": f"g{number}" for number in range(2, 8)})
    assert "d12" in spaces_after(tricks["raid"], match)


def test_the_ball_is_parked_chipped_and_passed(tricks):
    parked, passing = (with_pegs(A3="c4", A4="e4", B1="a10") for _ in range(2))
    assert tricks["chip"](parked).values["loft"] >= 10
    parked.play(tricks["park"](parked))
    assert (parked.state["ball"], parked.turn) == ("zone_A", "B")
    flick = tricks["sure_pass"](passing)
    twins = [passing.fork(seed) for seed in range(20)]
    assert sum(twin.play(flick)[0].rule.name == "pass" for twin in twins) >= 14
