"""What an organiser changes on the day: who is there, the tables, and the length."""

from dataclasses import replace
from typing import Literal

from rumpus.camp.calling import called, has_begun, without, without_stale
from rumpus.camp.formats import FORMATS, late_places
from rumpus.camp.formats.progress import meetings_in
from rumpus.camp.tournament import MAX_ENTRANTS, MAX_LENGTH, MAX_TABLES, Entrant, Tournament
from rumpus.core.errors import BadInput

Presence = Literal["here", "away", "withdrawn"]


def with_latecomer(tournament: Tournament, latecomer: Entrant) -> Tournament:
    _require_unfinished(tournament)
    if len(tournament.entrants) >= MAX_ENTRANTS:
        raise BadInput(f"A tournament has at most {MAX_ENTRANTS} players.")
    entrants, bracket = (*tournament.entrants, latecomer), tournament.bracket
    if bracket:
        begun = {key for key, each in meetings_in(tournament).items() if each.bout or each.winner}
        bracket = late_places.with_latecomer(bracket, entrants, begun)
    latecomers = tournament.latecomers + 1
    return called(replace(tournament, entrants=entrants, bracket=bracket, latecomers=latecomers))


def removable(tournament: Tournament) -> Entrant | None:
    """The last latecomer, while they could have been added by mistake and have not played."""
    last = tournament.entrants[-1]
    has_played = any(has_begun(bout) for bout in tournament.bouts.values() if last in bout.players)
    has_walked_over = any(
        each.winner for each in meetings_in(tournament).values() if last in each.players
    )
    is_removable = tournament.latecomers and not (has_played or has_walked_over)
    return last if is_removable else None


def without_latecomer(tournament: Tournament, latecomer: Entrant) -> Tournament:
    if latecomer not in tournament.entrants:
        return tournament
    if latecomer != removable(tournament):
        raise BadInput("Only the last latecomer can be removed, before they play. Withdraw them.")
    theirs = [key for key, bout in tournament.bouts.items() if latecomer in bout.players]
    after = replace(
        without(tournament, theirs),
        entrants=tournament.entrants[:-1],
        bracket=late_places.without_last_games(
            tournament.bracket, FORMATS[tournament.format].lives
        ),
        away=tuple(each for each in tournament.away if each != latecomer),
        withdrawn=tuple(each for each in tournament.withdrawn if each != latecomer),
        latecomers=tournament.latecomers - 1,
    )
    return called(without_stale(after))


def presence_of(tournament: Tournament, entrant: Entrant) -> Presence:
    if entrant in tournament.withdrawn:
        return "withdrawn"
    return "away" if entrant in tournament.away else "here"


def with_presence(tournament: Tournament, entrant: Entrant, presence: Presence) -> Tournament:
    """The games of one who is away wait for them. Those of one who withdraws are walkovers."""
    if entrant not in tournament.entrants:
        raise BadInput("That player is not in this tournament.")
    if presence == presence_of(tournament, entrant):
        return tournament
    if presence != "here":
        _require_unfinished(tournament)

    away = _listing(tournament.away, entrant, presence == "away")
    withdrawn = _listing(tournament.withdrawn, entrant, presence == "withdrawn")
    return called(without_stale(replace(tournament, away=away, withdrawn=withdrawn)))


def with_table(tournament: Tournament, table: int, is_open: bool) -> Tournament:
    """Opening the number after the last adds a table. A closed one's bout keeps its score."""
    if not 1 <= table <= min(tournament.tables + is_open, MAX_TABLES):
        raise BadInput(f"There is no table {table}. A tournament has at most {MAX_TABLES}.")
    closed = _listing(tournament.closed, table, not is_open)
    return called(replace(tournament, tables=max(tournament.tables, table), closed=closed))


def with_length(tournament: Tournament, length: int) -> Tournament:
    """For winner-stays-on. Games at the tables that no longer fit are called off."""
    played = len(tournament.results())
    if tournament.format != "winner-stays":
        raise BadInput("Only winner-stays-on has a number of games that can be changed.")
    if not max(played, 1) <= length <= MAX_LENGTH:
        raise BadInput(f"The number of games should be from {max(played, 1)} to {MAX_LENGTH:,}.")
    return called(without_stale(replace(tournament, length=length)))


def _listing(listed: tuple[int, ...], one: int, is_listed: bool) -> tuple[int, ...]:
    """With `one` at its end, or else without it."""
    others = tuple(each for each in listed if each != one)
    return (*others, one) if is_listed else others


def _require_unfinished(tournament: Tournament) -> None:
    if FORMATS[tournament.format].champion(tournament) is not None:
        raise BadInput("This tournament is over.")
