"""Runs tournaments whose entrants are 1, 2, 3…, with 1 the top seed."""

from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.ratings import ratings_after
from rumpus.tournaments.results import reported
from rumpus.tournaments.scheduling import begun
from rumpus.tournaments.tournament import Tournament


def started(format, size, tables=2, **settings):
    settings.setdefault("length", 2 * size)
    return begun(Tournament(format, tuple(range(1, size + 1)), tables, **settings))


def at_tables(tournament):
    return [tournament.bout_at(table).players for table in sorted(tournament.calls)]


def champion(tournament):
    return FORMATS[tournament.format].champion(tournament)


def standings(tournament):
    return FORMATS[tournament.format].standings(tournament)


def won(tournament, *winners):
    """Each wins a game at whichever table they are at."""
    for winner in winners:
        (bout,) = (
            each for each in map(tournament.bout_at, tournament.calls) if winner in each.players
        )
        tournament = reported(tournament, bout.number, bout.wins, winner)
    return tournament


def played_out(tournament, pick=min):
    """Every table's game ends at once, again and again. Returns the end, and how many times."""
    turns = 0
    while tournament.calls:
        tournament, turns = won(tournament, *map(pick, at_tables(tournament))), turns + 1
    return tournament, turns


def number_of(tournament, *players):
    """Of the first bout between them."""
    return next(each.number for each in tournament.bouts.values() if {*each.players} == {*players})


def ratings_from(tournaments):
    return ratings_after({}, [bout for each in tournaments for bout in each.results()])
