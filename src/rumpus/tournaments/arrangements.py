"""What an organiser changes on the day: who is there, the tables, and the length."""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal

from rumpus.core.errors import BadInput
from rumpus.tournaments.formats import FORMATS, draw, groups, round_robin
from rumpus.tournaments.formats.progress import meetings_in
from rumpus.tournaments.scheduling import begun, called, without, without_stale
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


def with_seed(tournament: Tournament, entrant: Entrant, seed: int) -> Tournament:
    """Drawn again, with somebody moved to this seed. The top one is 1."""
    if entrant not in tournament.entrants:
        raise BadInput("tournament.not-entered")
    if not can_be_redrawn(tournament):
        raise BadInput("tournament.too-late-to-seed")
    if not 1 <= seed <= len(tournament.entrants):
        raise BadInput("tournament.no-such-seed", most=len(tournament.entrants))
    others = _listing(tournament.entrants, entrant, False)
    entrants = (*others[: seed - 1], entrant, *others[seed - 1 :])
    if entrants == tournament.entrants:
        return tournament
    return begun(
        replace(tournament, entrants=entrants, latecomers=0, bouts={}, calls={}, lineup=())
    )


def can_be_redrawn(tournament: Tournament) -> bool:
    has_begun = any(bout.has_begun for bout in tournament.bouts.values())
    return tournament.format != "ladder" and not has_begun


def with_latecomer(tournament: Tournament, latecomer: Entrant) -> Tournament:
    _require_unfinished(tournament)
    if len(tournament.entrants) >= MAX_ENTRANTS:
        raise BadInput("tournament.full", limit=MAX_ENTRANTS)
    entrants, bracket = (*tournament.entrants, latecomer), tournament.bracket
    if tournament.groups:
        tournament = replace(tournament, groups=groups.groups_with(tournament, latecomer))
    elif bracket:
        meetings = meetings_in(tournament).items()
        taken = {key for key, each in meetings if each.bout or each.loser is not None}
        bracket = draw.with_latecomer(bracket, entrants, taken)
    latecomers = tournament.latecomers + 1
    return called(replace(tournament, entrants=entrants, bracket=bracket, latecomers=latecomers))


def team_for(tournament: Tournament, cabin: str) -> Entrant:
    """The team that one latecomer joins: of those still in, their cabin's or the smallest."""
    _require_unfinished(tournament)
    rows = FORMATS[tournament.format].standings(tournament)
    out = {row.entrant for row in rows if row.place and tournament.bracket}

    def drawbacks(team: Entrant) -> tuple[bool, ...]:
        is_gone = team in out or team in tournament.withdrawn
        return is_gone, tournament.cabins.get(team) != cabin, team in tournament.unavailable

    return min(tournament.teams, key=lambda team: (drawbacks(team), len(tournament.teams[team])))


def without_people(tournament: Tournament, gone: Collection[int]) -> Tournament:
    """With whoever has gone withdrawn, unless it is over. A team plays on while it has a member."""
    for entrant in tournament.entrants if gone else ():
        is_gone = entrant in gone or all(each in gone for each in tournament.people_in([entrant]))
        is_due = is_gone and entrant not in tournament.withdrawn
        if is_due and FORMATS[tournament.format].champion(tournament) is None:
            tournament = with_presence(tournament, entrant, "withdrawn")
    return tournament


def removable(tournament: Tournament) -> Entrant | None:
    """The last latecomer, while they could have been added by mistake and have not played."""
    if not tournament.latecomers:
        return None
    last = tournament.entrants[-1]
    has_played = any(bout.has_begun for bout in tournament.bouts.values() if last in bout.players)
    if tournament.groups:
        return None if has_played or not groups.is_in_play(tournament, last) else last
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
        groups=tuple(_listing(each, latecomer, False) for each in tournament.groups),
        teams={team: its for team, its in tournament.teams.items() if team != latecomer},
        cabins={each: its for each, its in tournament.cabins.items() if each != latecomer},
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
    if tournament.is_shared:
        raise BadInput("tournament.shared-tables")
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
    """With one id in another's place, for two people who turn out to be one.

    Only a ladder may have both, and then none of its results may be between them.
    """

    def who(each: Entrant) -> Entrant:
        return new if each == old else each

    def node_after(node: Node) -> Node:
        one, another = ((kind, who(n) if kind == "entrant" else n) for kind, n in node.sources)
        return replace(node, sources=(one, another))

    def bout_after(bout: Bout) -> Bout:
        players = who(bout.players[0]), who(bout.players[1])
        key = bout.key if bout.key.isdigit() else round_robin.key_for(players)
        pairing = replace(bout.pairing, key=key, players=players)
        return replace(bout, pairing=pairing, winner=bout.winner and who(bout.winner))

    unplayed = [x.key for x in tournament.unfinished() if {*x.players} == {old, new}]
    tournament = without(tournament, unplayed)
    bouts = {key: bout_after(each) for key, each in tournament.bouts.items()}
    gone = tuple(x for x in tournament.withdrawn if x != old or new not in tournament.entrants)
    after = replace(
        tournament,
        entrants=tuple(dict.fromkeys(map(who, tournament.entrants))),
        groups=tuple(tuple(map(who, each)) for each in tournament.groups),
        teams={who(team): tuple(map(who, its)) for team, its in tournament.teams.items()},
        cabins={who(each): cabin for each, cabin in tournament.cabins.items()}
        | ({new: tournament.cabins[new]} if new in tournament.cabins else {}),
        lineup=(),
        bracket={key: node_after(each) for key, each in tournament.bracket.items()},
        bouts={each.key: each for each in bouts.values()},
        calls={table: bouts[key].key for table, key in tournament.calls.items()},
        away=tuple(map(who, tournament.away)),
        withdrawn=tuple(map(who, gone)),
        struck=tuple(map(who, tournament.struck)),
    )
    return called(after)


def _listing(listed: tuple[int, ...], one: int, is_listed: bool) -> tuple[int, ...]:
    """With `one` at its end, or else without it."""
    others = tuple(each for each in listed if each != one)
    return (*others, one) if is_listed else others


def _require_unfinished(tournament: Tournament) -> None:
    if FORMATS[tournament.format].champion(tournament) is not None:
        raise BadInput("tournament.over")
