"""Keeps the tables busy, and calls nobody to two of them."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.hall import Hall
from rumpus.tournaments.tournament import Tournament


def begun(tournament: Tournament) -> Tournament:
    return called(FORMATS[tournament.format].drawn(tournament))


def called(tournament: Tournament) -> Tournament:
    """Frees the tables whose bouts are over or cannot go on, and fills those that are its own."""
    cleared = _cleared(tournament)
    return cleared if tournament.is_shared else called_together([cleared])[0]


def called_together(tournaments: Sequence[Tournament]) -> list[Tournament]:
    """With their free tables filled. One that gets nothing new is returned as it is."""
    hall = Hall(tournaments)
    hall.fill()
    return hall.tournaments


def without_stale(tournament: Tournament) -> Tournament:
    """Without the bouts that the results no longer lead to."""
    # One bout's going can strand another, as it may be all that kept a leaver in the bracket.
    while stale := FORMATS[tournament.format].stale(tournament):
        tournament = without(tournament, stale)
    return tournament


def without(tournament: Tournament, keys: Collection[str]) -> Tournament:
    if not keys:
        return tournament
    return replace(
        tournament,
        bouts={key: bout for key, bout in tournament.bouts.items() if key not in keys},
        calls={table: key for table, key in tournament.calls.items() if key not in keys},
    )


def _cleared(tournament: Tournament) -> Tournament:
    """A bout whose table has closed is kept, and so has the next free one."""
    absent = {*tournament.away, *tournament.withdrawn}
    going_on, ending = {}, []
    for table, key in tournament.calls.items():
        bout = tournament.bouts[key]
        if not absent.isdisjoint(bout.players):
            ending += [] if bout.has_begun else [key]
        elif bout.winner is None and table not in tournament.closed:
            going_on[table] = key
    return without(replace(tournament, calls=going_on), ending)
