"""The shape of a bracket: who meets whom, whatever the results."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from rumpus.core.errors import BadInput
from rumpus.tournaments.caching import cached_by_identity
from rumpus.tournaments.tournament import Entrant, Node, Part, Source

Bracket = Mapping[int, Node]
_Feed = Source | None
"""None is a bye."""


def seed_order(entrants: int) -> list[int]:
    """The seeds from the top of the draw down, from 0, and the byes. The top seeds meet last."""
    if (size := 1 << (entrants - 1).bit_length()) == 1:
        return [0]
    return [each for seed in seed_order(size // 2) for each in (seed, size - 1 - seed)]


def drawn_bracket(seeds: Sequence[Source], lives: int, has_third_place: bool) -> dict[int, Node]:
    """A game for third place needs two semi-finals, and one life."""
    nodes: dict[int, Node] = {}

    def play(feeds: Sequence[_Feed], part: Part) -> tuple[list[_Feed], list[_Feed]]:
        """Neighbours meet. Returns the winners and the losers."""
        winners: list[_Feed] = []
        losers: list[_Feed] = []
        for one, another in zip(feeds[::2], feeds[1::2], strict=True):
            if one and another:
                nodes[len(nodes) + 1] = Node((one, another), part)
            winners.append(("winner", len(nodes)) if one and another else one or another)
            losers.append(("loser", len(nodes)) if one and another else None)
        return winners, losers

    order = seed_order(len(seeds))
    upper, lower = play([seeds[each] if each < len(seeds) else None for each in order], "winners")
    dropping = lower
    for round_number in range(len(order).bit_length() - 2):
        if has_third_place and lives == 1 and len(upper) == 2:
            play(dropping, "third place")
        upper, dropping = play(upper, "winners")
        if lives == 2:
            lower, _ = play(lower, "losers")
            arrivals = zip(_far_from_home(dropping, round_number), lower, strict=True)
            lower, _ = play([each for pair in arrivals for each in pair], "losers")
    if lives == 2:
        winners, losers = play(upper + lower, "final")
        play(winners + losers, "second final")
    return nodes


def _far_from_home(dropping: list[_Feed], round_number: int) -> list[_Feed]:
    """The losers, sent to another part of the draw so that few meet the same opponent soon."""
    half = len(dropping) // 2
    swapped = dropping[half:] + dropping[:half]
    return (dropping[::-1], swapped[::-1], swapped, dropping)[round_number % 4]


def last_of(bracket: Bracket, part: Part) -> int | None:
    """The node that the others of its part lead to."""
    feeding = {key for node in bracket.values() if node.part == part for key in feeders_of(node)}
    ends = (key for key, node in bracket.items() if node.part == part and key not in feeding)
    return next(ends, None)


def feeders_of(node: Node) -> list[int]:
    return [key for kind, key in node.sources if kind == "winner"]


def depths(bracket: Bracket, part: Part) -> dict[int, int]:
    """How many more wins the winner of each node of a part needs to win that part."""
    last = last_of(bracket, part)
    found: dict[int, int] = {}
    layer = [] if last is None else [last]
    for depth in range(len(bracket)):
        found |= dict.fromkeys(layer, depth)
        feeders = (each for key in layer for each in feeders_of(bracket[key]))
        if not (layer := [key for key in feeders if bracket[key].part == part]):
            break
    return found


@cached_by_identity
def urgencies(bracket: Bracket) -> dict[int, int]:
    """The longest chain of games that waits on each node."""
    waiting: dict[int, list[int]] = {key: [] for key in bracket}
    for key, node in bracket.items():
        for source in node.earlier:
            waiting[source].append(key)
    found: dict[int, int] = {}

    def chain_after(key: int) -> int:
        if key not in found:
            found[key] = max((1 + chain_after(later) for later in waiting[key]), default=0)
        return found[key]

    return {key: chain_after(key) for key in bracket}


def with_latecomer(
    bracket: Bracket, entrants: Sequence[Entrant], begun: Collection[int]
) -> dict[int, Node]:
    """With an extra game for the last entrant, for a place in a node that has not begun."""
    upper, lower = (_open_places(bracket, part, begun) for part in ("winners", "losers"))
    if last_of(bracket, "third place"):  # It is for those who lose the games before the final.
        upper = {place: depth for place, depth in upper.items() if depth}
    if not upper:
        raise BadInput("tournament.too-late-to-join")

    def fairness(place: tuple[int, int]) -> tuple[int, ...]:
        """A bye goes first, and the lowest seed's. Failing that, the earliest round."""
        kind, source = bracket[place[0]].sources[place[1]]
        return (
            (0, upper[place], -entrants.index(source)) if kind == "entrant" else (1, -upper[place])
        )

    grown = _with_extra_game(
        bracket, min(upper, key=fairness), ("entrant", entrants[-1]), "winners"
    )
    final = last_of(bracket, "final")
    if final is None:
        return grown

    def crowding(place: tuple[int, int]) -> tuple[int, int]:
        node = bracket[place[0]]
        nearby = [node, *(bracket[key] for key in feeders_of(node))]
        return sum(each.is_for_latecomer for each in nearby), -lower[place]

    place = min(lower, key=crowding, default=(final, 1))
    return _with_extra_game(grown, place, ("loser", len(grown)), "losers")


def without_last_games(bracket: Bracket, count: int) -> dict[int, Node]:
    """Undoes `with_latecomer`, which adds one game for each life."""
    kept = dict(bracket)
    for extra in range(len(bracket), len(bracket) - count, -1):
        holder = kept.pop(extra).sources[0]
        for key, node in kept.items():
            first, second = (holder if each == ("winner", extra) else each for each in node.sources)
            kept[key] = replace(node, sources=(first, second))
    return kept


def _open_places(
    bracket: Bracket, part: Part, begun: Collection[int]
) -> dict[tuple[int, int], int]:
    """The places still to be played for, each a node and a source's index, with their depths."""
    nodes = depths(bracket, part).items()
    return {(key, index): depth for key, depth in nodes if key not in begun for index in (0, 1)}


def _with_extra_game(
    bracket: Bracket, place: tuple[int, int], challenger: Source, part: Part
) -> dict[int, Node]:
    (key, index), extra = place, len(bracket) + 1
    sources = list(bracket[key].sources)
    holder, sources[index] = sources[index], ("winner", extra)
    return {
        **bracket,
        key: replace(bracket[key], sources=(sources[0], sources[1])),
        extra: Node((holder, challenger), part, is_for_latecomer=True),
    }
