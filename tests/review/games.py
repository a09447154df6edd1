"""Short games with something planted in them, and their reviews."""

import rumpus
from rumpus.bots.player import attempt_turn
from rumpus.files.rules import usual_house
from rumpus.games import GAMES
from rumpus.review.highlights import highlights_of
from rumpus.review.ratings import appraising, ratings_of


def begun(game, **fields):
    """As the pages play it. Move or Shoot is to 3 goals."""
    house = usual_house(GAMES[game]).fields
    rules = {} if game == "carpetball" else {"goals_to_win": 3}
    return rumpus.new(game, **{**house, "first": "A", "seed": 4, "rules": rules, **fields})


def play_on(match, actions, level="expert"):
    for _ in range(actions):
        if match.turn:
            match.accept(attempt_turn(match, level)[0])
    return match


def with_a_dribble(**fields):
    """A game of Carpetball in which A's second throw, action 3, gets nowhere. B then gives up."""
    match = play_on(begun("carpetball", **fields), 2)
    match.play("throw", speed=0.6)
    play_on(match, 1).declare("resign", by="B")
    return match


def reviewed(match, sides="AB"):
    """Its ratings, and its highlights by their numbers."""
    appraisals = [appraising(match, played)() for played in range(len(match.steps) + 1)]
    ratings = ratings_of(match, appraisals)
    highlights = highlights_of(match, appraisals, ratings, sides)
    return ratings, {each.rating.number: each for each in highlights}
