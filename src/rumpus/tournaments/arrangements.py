"""What an organiser changes on the day: who is there, the tables, and the length."""

from dataclasses import replace
from typing import Literal

from rumpus.core.errors import BadInput
from rumpus.tournaments.formats import FORMATS, draw, round_robin
from rumpus.tournaments.formats.progress import meetings_in
from rumpus.tournaments.scheduling import called, without, without_stale
from rumpus.tournaments.tournament import (
    MAX_ENTRANTS,
    MAX_LENGTH,
    MAX_TABLES,
    Bout,
    Entrant,
    Node,
    Tournament,
)

Presence = Literal["here", "away", "withdrawn", "struck"]
"""Somebody who is struck has withdrawn from a round robin, and none of their games counts."""


def with_latecomer(tournament: Tournament, latecomer: Entrant) -> Tournament:
    _require_unfinished(tournament)
    if len(tournament.entrants) >= MAX_ENTRANTS:
        raise BadInput("tournament.full", limit=MAX_ENTRANTS)
    entrants, bracket = (*tournament.entrants, latecomer), tournament.bracket
    if bracket:
        meetings = meetings_in(tournament).items()
        begun = {key for key, each in meetings if each.bout or each.loser is not None}
        bracket = draw.with_latecomer(bracket, entrants, begun)
    latecomers = tournament.latecomers + 1
    return called(replace(tournament, entrants=entrants, bracket=bracket, latecomers=latecomers))


def removable(tournament: Tournament) -> Entrant | None:
    """The last latecomer, while they could have been added by mistake and have not played."""
    if not tournament.latecomers:
        return None
    last = tournament.entrants[-1]
    has_played = any(bout.has_begun for bout in tournament.bouts.values() if last in bout.players)
    theirs = (each for each in meetings_in(tournament).values() if last in each.players)
    has_walked_over = any(each.loser is not None for each in theirs)
    return None if has_played or has_walked_over else last


def without_latecomer(tournament: Tournament, latecomer: Entrant) -> Tournament:
    if latecomer not in tournament.entrants:
        return tournament
    if latecomer != removable(tournament):
        raise BadInput("tournament.not-removable")
    theirs = [key for key, bout in tournament.bouts.items() if latecomer in bout.players]
    after = replace(
        without(tournament, theirs),
        entrants=tournament.entrants[:-1],
        bracket=draw.without_last_games(tournament.bracket, FORMATS[tournament.format].lives),
        away=_listing(tournament.away, latecomer, False),
        withdrawn=_listing(tournament.withdrawn, latecomer, False),
        struck=_listing(tournament.struck, latecomer, False),
        latecomers=tournament.latecomers - 1,
    )
    return called(without_stale(after))


def presence_of(tournament: Tournament, entrant: Entrant) -> Presence:
    if entrant in tournament.withdrawn:
        return "struck" if entrant in tournament.struck else "withdrawn"
    return "away" if entrant in tournament.away else "here"


def with_presence(tournament: Tournament, entrant: Entrant, presence: Presence) -> Tournament:
    """With somebody here, away or gone. An absentee's games wait, and a leaver's are walkovers."""
    if entrant not in tournament.entrants:
        raise BadInput("tournament.not-entered")
    if presence == presence_of(tournament, entrant):
        return tournament
    if presence == "struck" and tournament.format != "round-robin":
        raise BadInput("tournament.cannot-strike")
    is_gone = presence in ("withdrawn", "struck")
    # What a leaver's games count for can still be decided after the last game.
    if presence != "here" and not (is_gone and entrant in tournament.withdrawn):
        _require_unfinished(tournament)

    after = replace(
        tournament,
        away=_listing(tournament.away, entrant, presence == "away"),
        withdrawn=_listing(tournament.withdrawn, entrant, is_gone),
        struck=_listing(tournament.struck, entrant, presence == "struck"),
    )
    return called(without_stale(after))


def with_table(tournament: Tournament, table: int, is_open: bool) -> Tournament:
    """With a table opened, added after the last, or closed. A closed one's bout keeps its score."""
    if not 1 <= table <= min(tournament.tables + is_open, MAX_TABLES):
        raise BadInput("tournament.no-such-table", table=table, limit=MAX_TABLES)
    closed = _listing(tournament.closed, table, not is_open)
    return called(replace(tournament, tables=max(tournament.tables, table), closed=closed))


def with_length(tournament: Tournament, length: int) -> Tournament:
    """With this many bouts of winner-stays-on. Those that no longer fit are called off."""
    played = len(tournament.results())
    if tournament.format != "winner-stays":
        raise BadInput("tournament.fixed-length")
    if not max(played, 1) <= length <= MAX_LENGTH:
        raise BadInput("tournament.bad-length", least=max(played, 1), most=MAX_LENGTH)
    return called(without_stale(replace(tournament, length=length)))


def with_person_replaced(tournament: Tournament, old: Entrant, new: Entrant) -> Tournament:
    """With one id in another's place, for two people who turn out to be one."""

    def who(each: Entrant) -> Entrant:
        return new if each == old else each

    def node_after(node: Node) -> Node:
        one, another = ((kind, who(n) if kind == "entrant" else n) for kind, n in node.sources)
        return replace(node, sources=(one, another))

    def bout_after(bout: Bout) -> Bout:
        players = who(bout.players[0]), who(bout.players[1])
        key = round_robin.key_for(players) if tournament.format == "round-robin" else bout.key
        pairing = replace(bout.pairing, key=key, players=players)
        return replace(bout, pairing=pairing, winner=bout.winner and who(bout.winner))

    bouts = {key: bout_after(each) for key, each in tournament.bouts.items()}
    return replace(
        tournament,
        entrants=tuple(map(who, tournament.entrants)),
        bracket={key: node_after(each) for key, each in tournament.bracket.items()},
        bouts={each.key: each for each in bouts.values()},
        calls={table: bouts[key].key for table, key in tournament.calls.items()},
        away=tuple(map(who, tournament.away)),
        withdrawn=tuple(map(who, tournament.withdrawn)),
        struck=tuple(map(who, tournament.struck)),
    )


def _listing(listed: tuple[int, ...], one: int, is_listed: bool) -> tuple[int, ...]:
    """With `one` at its end, or else without it."""
    others = tuple(each for each in listed if each != one)
    return (*others, one) if is_listed else others


def _require_unfinished(tournament: Tournament) -> None:
    if FORMATS[tournament.format].champion(tournament) is not None:
        raise BadInput("tournament.over")
