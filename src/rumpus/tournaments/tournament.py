"""A tournament, as one value. It is stored as it is here, so a new field needs a default."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

MIN_ENTRANTS, MAX_ENTRANTS = 2, 256
MAX_TABLES = 16
MAX_LENGTH = 5_000
RECENT_ON_A_LADDER = 10

Entrant = int
"""A person or a team, by id."""
Pair = tuple[Entrant, Entrant]
Score = tuple[int, int]
FormatName = Literal["single", "double", "round-robin", "winner-stays", "groups", "ladder"]
Source = tuple[Literal["entrant", "winner", "loser", "group winner", "group runner-up"], int]
"""Who fills a place in a bracket: that entrant, or somebody from that node or that group."""
Part = Literal["winners", "losers", "final", "second final", "third place"]


@dataclass(frozen=True)
class Node:
    """A game of a bracket. There is none for a bye."""

    sources: tuple[Source, Source]
    part: Part
    is_for_latecomer: bool = False

    @property
    def earlier(self) -> list[int]:
        """The nodes that it waits for."""
        return [key for kind, key in self.sources if kind in ("winner", "loser")]


@dataclass(frozen=True)
class Pairing:
    """Two who are due to meet."""

    key: str
    """Its place in the format, which never changes and which no other pairing has."""
    players: Pair
    after: str | None = None
    """The key of the bout whose winner stays on for this one, until this one has been played."""


@dataclass(frozen=True)
class Slot:
    """A pairing that is lined up for a busy table."""

    pairing: Pairing
    table: int
    turn: int
    """Of a table's slots, from whichever tournaments, the lowest is called first."""


@dataclass(frozen=True)
class Bout:
    """A pairing that has been called to a table. It is one game, or the best of several."""

    number: int
    """Never given twice, so that a report from an old page cannot land on another bout."""
    pairing: Pairing
    table: int
    """Where it was last called. A ladder's games have 0."""
    wins: Score = (0, 0)
    winner: Entrant | None = None
    is_forfeit: bool = False
    match: str | None = None
    """The id of the match in which its next game is being scored or played."""
    counted: tuple[str, ...] = ()
    """The matches whose results are among `wins`."""
    finished_at: float | None = field(default=None, compare=False)
    """When its result was first stored, in seconds since 1970. Version 1.0.0 kept none."""

    @property
    def key(self) -> str:
        return self.pairing.key

    @property
    def players(self) -> Pair:
        return self.pairing.players

    @property
    def loser(self) -> Entrant | None:
        return None if self.winner is None else opponent_of(self.winner, self.players)

    @property
    def ranked(self) -> Pair:
        """Of a result: the winner, and then the loser."""
        return self.players if self.winner == self.players[0] else self.players[::-1]

    @property
    def has_begun(self) -> bool:
        """Whether Rumpus knows of any play in it."""
        return self.winner is not None or any(self.wins) or self.match is not None

    def score(self, wins_needed: int) -> Score:
        """Of a result, the winner's games first. A forfeit is a loss by the full score."""
        return wins_needed, 0 if self.is_forfeit else min(self.wins)


def walkover(winner: Entrant, loser: Entrant, key: str = "") -> Bout:
    """A win over somebody who had withdrawn. It is a forfeit whose number and table are 0."""
    return Bout(0, Pairing(key, (winner, loser)), 0, winner=winner, is_forfeit=True)


@dataclass(frozen=True)
class Standing:
    """A row of the standings."""

    entrant: Entrant
    place: int | None
    """None while it is open, and for somebody whose games are struck out."""
    wins: int
    losses: int
    note: str = ""
    points: int | None = None
    """Only on a ladder."""


@dataclass(frozen=True)
class Tournament:
    format: FormatName
    entrants: tuple[Entrant, ...]
    """Top seed first."""
    tables: int
    best_of: int = 1
    streak_cap: int = 3
    length: int = 0
    """Only winner-stays-on reads these two: the wins in a row allowed, and the bouts in all."""
    minutes_a_game: float = 0
    bracket: dict[int, Node] = field(default_factory=dict)
    bouts: dict[str, Bout] = field(default_factory=dict)
    """By key. Those with a winner are in the order that they ended."""
    calls: dict[int, str] = field(default_factory=dict)
    """The key of the bout at each busy table."""
    closed: tuple[int, ...] = ()
    away: tuple[Entrant, ...] = ()
    withdrawn: tuple[Entrant, ...] = ()
    """In the order that they left."""
    bouts_called: int = 0
    latecomers: int = 0
    """How many of the last entrants joined after the start."""
    struck: tuple[Entrant, ...] = ()
    """Those of the withdrawn whose games, in a round robin, count for nobody."""
    is_for_teams: bool = False
    teams: dict[Entrant, tuple[int, ...]] = field(default_factory=dict)
    """The members of each team that has any, in the order that they throw."""
    cabins: dict[Entrant, str] = field(default_factory=dict)
    """Its people's, as they were at the time. A team has one if its members share it."""
    has_third_place: bool = False
    group_size: int = 4
    through: int = 2
    """The largest group that is drawn, and how many of each reach the knockout: 1 or 2."""
    groups: tuple[tuple[Entrant, ...], ...] = ()
    is_finished: bool = False
    """Only a ladder has to be told so, when its week closes."""
    lineup: tuple[Slot, ...] = ()
    is_shared: bool = False
    """Whether other tournaments use its tables, so that it cannot fill them by itself."""

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1

    @property
    def open_tables(self) -> list[int]:
        return [table for table in range(1, self.tables + 1) if table not in self.closed]

    @property
    def unavailable(self) -> set[Entrant]:
        playing = (player for key in self.calls.values() for player in self.bouts[key].players)
        return {*playing, *self.away, *self.withdrawn}

    @property
    def people(self) -> list[int]:
        return self.people_in(self.entrants)

    def people_in(self, entrants: Iterable[Entrant]) -> list[int]:
        """The entrants, with its members in the place of each team that has any."""
        return [person for each in entrants for person in self.teams.get(each, (each,))]

    def entrant_of(self, person: int) -> Entrant | None:
        return next((each for each in self.entrants if person in self.people_in([each])), None)

    def with_cabins(self, cabins: Mapping[int, str]) -> "Tournament":
        """With these people's cabins, and those that follow for their teams."""
        found = {
            each: {cabins.get(x, "") for x in self.people_in([each])} for each in self.entrants
        }
        shared = {each: min(its) for each, its in found.items() if len(its) == 1 and all(its)}
        members = {x: cabins[x] for team in self.teams.values() for x in team if cabins.get(x)}
        return replace(self, cabins=shared | members)

    def in_waves(self, bouts: int) -> list[int]:
        """A number of bouts as lots, in each of which everybody plays once."""
        at_once = max((len(self.entrants) - len(self.withdrawn)) // 2, 1)
        whole, rest = divmod(bouts, at_once)
        return [at_once] * whole + [rest]

    def results(self) -> list[Bout]:
        return self._results

    @cached_property
    def _results(self) -> list[Bout]:
        return [bout for bout in self.bouts.values() if bout.winner is not None]

    def counts(self, bout: Bout) -> bool:
        """Whether its result is in the standings."""
        return not self.struck or set(self.struck).isdisjoint(bout.players)

    def has_leaver(self, bout: Bout) -> bool:
        return not set(bout.players).isdisjoint(self.withdrawn)

    def unfinished(self) -> Iterator[Bout]:
        return (bout for bout in self.bouts.values() if bout.winner is None)

    def bout_at(self, table: int) -> Bout | None:
        return self.bouts[self.calls[table]] if table in self.calls else None

    def numbered(self, number: int) -> Bout | None:
        return next((bout for bout in reversed(self.bouts.values()) if bout.number == number), None)

    def is_recent(self, bout: Bout) -> bool:
        """Whether it is the last at its table, or among the last few on a ladder."""
        if self.format == "ladder":
            return bout in self.results()[-RECENT_ON_A_LADDER:]
        return self.latest_at(bout.table) == bout

    def stamped(self, before: "Tournament", now: float) -> "Tournament":
        """With the time on each result that is new since then."""
        blank = [bout for bout in self.results() if bout.finished_at is None]
        old = {bout.number for bout in before.results()} if blank else set()
        new = {x.key: replace(x, finished_at=now) for x in blank if x.number not in old}
        return replace(self, bouts=self.bouts | new) if new else self

    def latest_at(self, table: int) -> Bout | None:
        """The last there that has a result, or part of one."""
        there = (bout for bout in reversed(self.bouts.values()) if bout.table == table)
        return next((bout for bout in there if bout.winner is not None or any(bout.wins)), None)


@dataclass(frozen=True)
class Stage:
    """A part of a tournament, such as one group, as if it were a tournament of its own."""

    title: str
    tournament: Tournament


def opponent_of(player: Entrant, players: Pair) -> Entrant:
    return players[1] if player == players[0] else players[0]
