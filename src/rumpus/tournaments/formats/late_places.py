"""Makes room in a bracket for a latecomer, without undoing any game."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from rumpus.core.errors import BadInput
from rumpus.tournaments.formats.draw import Bracket, depths, feeders_of, last_of
from rumpus.tournaments.tournament import Entrant, Node, Part, Source


def with_latecomer(
    bracket: Bracket, entrants: Sequence[Entrant], begun: Collection[int]
) -> dict[int, Node]:
    """The last entrant plays an extra game for a place in a node that has not begun."""
    upper, lower = (_open_places(bracket, part, begun) for part in ("winners", "losers"))
    if not upper:
        raise BadInput("It is too late to join: the last unbeaten players have been called.")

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
    """Each as a node and which of its sources, with the node's depth."""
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
