"""Groups, then a knockout: a round robin for each group, whose best fill a single elimination."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from string import ascii_uppercase

from rumpus.core.errors import BadInput
from rumpus.tournaments.caching import cached_by_identity
from rumpus.tournaments.formats import draw
from rumpus.tournaments.formats.elimination import Elimination, round_name
from rumpus.tournaments.formats.format import Format
from rumpus.tournaments.formats.group_draw import drawn_groups, knockout_seeds
from rumpus.tournaments.formats.round_robin import RoundRobin
from rumpus.tournaments.tournament import (
    Bout,
    Entrant,
    Pairing,
    Source,
    Stage,
    Standing,
    Tournament,
)

_ROUND_ROBIN, _KNOCKOUT = RoundRobin(), Elimination(lives=1)
_RANKS = "group winner", "group runner-up"


class Groups(Format):
    title = "Groups, then a knockout"
    blurb = "Everybody plays a few games, and the best go on."
    tie_breaks = (
        "A group is ranked as a round robin is: by wins, then wins between the tied players, then "
        "games won less games lost. Those who go out in the same round, or from the same place in "
        "their groups, share a place."
    )

    def drawn(self, tournament: Tournament) -> Tournament:
        groups = drawn_groups(tournament.entrants, tournament.cabins, tournament.group_size)
        seeds = knockout_seeds(len(groups), tournament.through)
        bracket = draw.drawn_bracket(seeds, 1, tournament.has_third_place)
        through = len(seeds) // len(groups)
        return replace(tournament, groups=groups, bracket=bracket, through=through)

    def stages(self, tournament: Tournament) -> list[Stage]:
        groups = enumerate(_groups_of(tournament))
        played = [Stage(group_name(index), group.tournament) for index, group in groups]
        return [*played, Stage("Knockout", _knockout_of(tournament))]

    def pairings(self, tournament: Tournament, table: int) -> Iterator[Pairing]:
        """A round of every group before the next of any, so that they end together."""
        rounds = [each for group in _groups_of(tournament) for each in group.left]
        yield from (pairing for _, pairing in sorted(rounds, key=lambda each: each[0]))
        yield from _KNOCKOUT.pairings(_knockout_of(tournament), table)

    def stale(self, tournament: Tournament) -> list[str]:
        return _KNOCKOUT.stale(_knockout_of(tournament))

    def champion(self, tournament: Tournament) -> Entrant | None:
        return _KNOCKOUT.champion(_knockout_of(tournament))

    def standings(self, tournament: Tournament) -> list[Standing]:
        later = {row.entrant: row for row in _KNOCKOUT.standings(_knockout_of(tournament))}
        rows = []
        for index, group in enumerate(_groups_of(tournament)):
            for rank, row in enumerate(group.standings):
                above = sum(min(len(each), rank) for each in tournament.groups)
                out = Standing(row.entrant, None if group.left else above + 1, 0, 0)
                end = later.get(row.entrant, out)
                wins, losses = row.wins + end.wins, row.losses + end.losses
                rows.append(Standing(row.entrant, end.place, wins, losses, group_name(index)))
        return sorted(rows, key=lambda row: (row.place or 0, -row.wins, row.losses))

    def walkovers(self, tournament: Tournament) -> list[Bout]:
        early = [each for group in _groups_of(tournament) for each in group.walkovers]
        return early + _KNOCKOUT.walkovers(_knockout_of(tournament))

    def label(self, tournament: Tournament, bout: Bout) -> str:
        if bout.key.isdigit():
            name = (
                f"Knockout game {bout.key}, {round_name(tournament.bracket, int(bout.key)).lower()}"
            )
        else:
            name = group_name(_group_with(tournament, bout.players[0]))
        return name if bout.number else f"{name}, walkover"

    def bouts_left(self, tournament: Tournament) -> int:
        return sum(self.waves(tournament))

    def waves(self, tournament: Tournament) -> list[int]:
        rounds = Counter(number for group in _groups_of(tournament) for number, _ in group.left)
        return [*rounds.values(), *_KNOCKOUT.waves(_knockout_of(tournament))]


def group_name(index: int) -> str:
    """After Z comes AA, and then BB."""
    laps, letter = divmod(index, len(ascii_uppercase))
    return f"Group {ascii_uppercase[letter] * (laps + 1)}"


def group_standings(tournament: Tournament, index: int) -> list[Standing]:
    rows = _groups_of(tournament)[index].standings
    return [replace(row, place=place) for place, row in enumerate(rows, start=1)]


def groups_with(tournament: Tournament, latecomer: Entrant) -> tuple[tuple[Entrant, ...], ...]:
    """With somebody in the smallest group that is still playing, away from their cabin-mates."""
    groups, cabins = tournament.groups, tournament.cabins
    playing = [each for each in groups if is_in_play(tournament, each[0])]
    if not playing:
        raise BadInput("tournament.groups-over")

    def crowding(group: tuple[Entrant, ...]) -> tuple[int, int]:
        return len(group), sum(cabins.get(each) == cabins.get(latecomer, "") for each in group)

    joined = min(reversed(playing), key=crowding)
    return tuple((*each, latecomer) if each == joined else each for each in groups)


def is_in_play(tournament: Tournament, entrant: Entrant) -> bool:
    """Whether their group has games left, so that nothing in the knockout rests on it."""
    return bool(_groups_of(tournament)[_group_with(tournament, entrant)].left)


def _group_with(tournament: Tournament, entrant: Entrant) -> int:
    return next(index for index, group in enumerate(tournament.groups) if entrant in group)


@dataclass(frozen=True)
class _Group:
    tournament: Tournament
    left: list[tuple[int, Pairing]]
    """What is still to be played, each with the round that it falls in."""
    standings: list[Standing]
    """Whoever left with games to play comes last."""
    walkovers: list[Bout]


@cached_by_identity
def _groups_of(tournament: Tournament) -> list[_Group]:
    homes = {each: group for group in tournament.groups for each in group}
    results, leavers = defaultdict(list), defaultdict(list)
    for bout in tournament.results():
        if not bout.key.isdigit():
            results[homes[bout.players[0]]].append(bout)
    for leaver in tournament.withdrawn:
        leavers[homes[leaver]].append(leaver)
    return [
        _group(each, tuple(results[each]), tuple(leavers[each]), tournament.best_of)
        for each in tournament.groups
    ]


@lru_cache(maxsize=512)
def _group(
    entrants: tuple[Entrant, ...],
    results: tuple[Bout, ...],
    leavers: tuple[Entrant, ...],
    best_of: int,
) -> _Group:
    whole = Tournament("round-robin", entrants, 0, best_of, bouts={x.key: x for x in results})
    # Once a group is over, a later withdrawal must not change who went through.
    versions = [replace(whole, withdrawn=leavers[:count]) for count in range(len(leavers) + 1)]
    group = next((each for each in versions if not _ROUND_ROBIN.bouts_left(each)), versions[-1])
    played = Counter(player for bout in results for player in bout.players)
    quitters = {each for each in group.withdrawn if played[each] < len(entrants) - 1}
    due = enumerate(_ROUND_ROBIN.pairings(group, 1), start=len(results))
    return _Group(
        group,
        [(number // (len(entrants) // 2), pairing) for number, pairing in due],
        sorted(_ROUND_ROBIN.standings(group), key=lambda row: row.entrant in quitters),
        _ROUND_ROBIN.walkovers(group),
    )


@cached_by_identity
def _knockout_of(tournament: Tournament) -> Tournament:
    qualified = {
        (rank, index): row.entrant
        for index, group in enumerate(_groups_of(tournament))
        for rank, row in zip(_RANKS[: tournament.through], group.standings, strict=False)
        if not group.left
    }

    def filled(source: Source) -> Source:
        return ("entrant", qualified[source]) if source in qualified else source

    return replace(
        tournament,
        format="single",
        entrants=tuple(qualified.values()),
        groups=(),
        bracket={
            key: replace(node, sources=(filled(node.sources[0]), filled(node.sources[1])))
            for key, node in tournament.bracket.items()
        },
        bouts={key: bout for key, bout in tournament.bouts.items() if key.isdigit()},
        calls={table: key for table, key in tournament.calls.items() if key.isdigit()},
    )
