"""The shape of a bracket: who meets whom, whatever the results."""

from collections.abc import Mapping, Sequence

from rumpus.tournaments.caching import cached_by_identity
from rumpus.tournaments.tournament import Entrant, Node, Part, Source

Bracket = Mapping[int, Node]
_Feed = Source | None
"""None is a bye."""


def seed_order(size: int) -> list[int]:
    """From the top of the draw down, counting from 0. The top seeds meet last."""
    if size == 1:
        return [0]
    return [each for seed in seed_order(size // 2) for each in (seed, size - 1 - seed)]


def drawn_bracket(entrants: Sequence[Entrant], lives: int) -> dict[int, Node]:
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

    seeds = seed_order(1 << (len(entrants) - 1).bit_length())
    first: list[_Feed] = [
        ("entrant", entrants[seed]) if seed < len(entrants) else None for seed in seeds
    ]
    upper, lower = play(first, "winners")
    for round_number in range(len(seeds).bit_length() - 2):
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
    """Losers go to another part of the draw, so that few meet the same opponent again soon."""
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
        for kind, source in node.sources:
            if kind != "entrant":
                waiting[source].append(key)
    found: dict[int, int] = {}

    def chain_after(key: int) -> int:
        if key not in found:
            found[key] = max((1 + chain_after(later) for later in waiting[key]), default=0)
        return found[key]

    return {key: chain_after(key) for key in bracket}
