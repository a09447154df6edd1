"""Which actions are picked, from ratings that are made up."""

from rumpus import Choice
from rumpus.core.simulator import Appraisal
from rumpus.review.highlights import highlights_of, summary_of
from rumpus.review.ratings import Rating
from tests.review.games import begun

BEST, PLAYED = Choice("best"), Choice("played")


def game_of(*plays):
    """Each play is a chance, a loss and luck. A has the odd numbers."""
    match, ratings = begun("carpetball"), []
    for number, (chance, loss, luck) in enumerate(plays, start=1):
        ratings.append(Rating(number, match.turn, chance, loss, luck, chance - loss + luck, True))
        match.declare("throw", events=[])
    return match, ratings


def picked(*plays, sides="A"):
    match, ratings = game_of(*plays)
    found = highlights_of(match, [Appraisal(0.5, BEST, PLAYED)] * len(plays), ratings, sides)
    assert all(all(each.words(match, "Why.")) for each in found)
    return {each.rating.number: each.kind for each in found}


QUIET = 0.5, 0, 0


def test_each_kind_is_told_apart():
    kinds = {
        (0.5, 0.2, 0.0): "better",
        (0.5, 0.05, -0.2): "mostly-luck",
        (0.5, 0.01, -0.2): "unlucky",
        (0.5, 0.1, 0.3): "bold",
        (0.5, 0.0, 0.2): "best-shot",
        (0.5, 0.1, 0.1): None,
        (0.5, 0.02, -0.02): None,
    }
    assert {play: picked(play).get(1) for play in kinds} == kinds


def test_a_review_is_chiefly_about_the_players_own_plays():
    plays = [(0.5, 0.06, 0), (0.5, 0.4, 0), (0.5, 0.05, 0), (0.5, 0, 0.45)] * 3
    found = picked(*plays)
    assert [number for number in found if number % 2 == 0] == [4]
    assert sum(number % 2 for number in found) == 3


def test_a_lopsided_game_still_has_a_lesson():
    assert picked(QUIET, QUIET, (0.02, 0.015, 0)) == {3: "better"}
    assert picked(QUIET, QUIET, (0.5, 0.015, 0)) == {}


def test_the_summary_counts_good_choices_and_never_says_none():
    assert "1 of 2" in summary_of(*game_of(QUIET, QUIET, (0.5, 0.2, 0)), "A")
    assert "0 of" not in summary_of(*game_of((0.5, 0.2, 0)), "A")
