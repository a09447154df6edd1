"""Keeps the tables busy, and calls nobody to two of them."""

from collections.abc import Collection
from dataclasses import replace

from rumpus.tournaments.formats import FORMATS
from rumpus.tournaments.formats.draw import drawn_bracket
from rumpus.tournaments.tournament import Bout, Tournament


def begun(tournament: Tournament) -> Tournament:
    return called(drawn(tournament))


def drawn(tournament: Tournament) -> Tournament:
    lives = FORMATS[tournament.format].lives
    return replace(tournament, bracket=drawn_bracket(tournament.entrants, lives) if lives else {})


def called(tournament: Tournament) -> Tournament:
    """Frees the tables whose bouts are over or cannot go on, and fills every free one."""
    tournament = _cleared(tournament)
    for table in tournament.open_tables:
        if table not in tournament.calls:
            tournament = _filled(tournament, table)
            if table not in tournament.calls:
                break  # With nobody for this table, there is nobody for the next.
    return tournament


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
    absent = {*tournament.away, *tournament.withdrawn}
    going_on, ending = {}, []
    for table, key in tournament.calls.items():
        bout = tournament.bouts[key]
        if (
            bout.winner is None
            and table not in tournament.closed
            and absent.isdisjoint(bout.players)
        ):
            going_on[table] = key
        elif not bout.has_begun:
            ending.append(key)
    return without(replace(tournament, calls=going_on), ending)


def _filled(tournament: Tournament, table: int) -> Tournament:
    unavailable = tournament.unavailable
    pairings = FORMATS[tournament.format].pairings(tournament, table)
    pairing = next((each for each in pairings if unavailable.isdisjoint(each.players)), None)
    if pairing is None:
        return tournament
    if resumed := tournament.bouts.get(pairing.key):
        bout = replace(resumed, table=table)
    else:
        bout = Bout(tournament.bouts_called + 1, pairing, table)
    return replace(
        tournament,
        bouts={**tournament.bouts, bout.key: bout},
        calls={**tournament.calls, table: bout.key},
        bouts_called=max(tournament.bouts_called, bout.number),
    )
