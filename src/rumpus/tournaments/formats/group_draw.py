"""Who goes into which group, and where a group's best go in the knockout."""

import math
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence

from rumpus.tournaments.formats.draw import seed_order
from rumpus.tournaments.tournament import Entrant, Source


def drawn_groups(
    entrants: Sequence[Entrant], cabins: Mapping[Entrant, str], largest: int
) -> tuple[tuple[Entrant, ...], ...]:
    """Groups that each take one from every pot of seeds, and share out every cabin evenly.

    Each entrant joins a pot to a cabin, so this colours the edges of a bipartite graph, which
    König's theorem says can always be done. A cabin with more than there are groups is split.
    """
    count = max(min(math.ceil(len(entrants) / largest), len(entrants) // 3), 1)
    ends: dict[Entrant, tuple[Hashable, Hashable]] = {}
    drawn_from = Counter[Hashable]()
    for seed, entrant in enumerate(entrants):
        cabin = cabins.get(entrant) or entrant
        ends[entrant] = seed // count, (cabin, drawn_from[cabin] // count)
        drawn_from[cabin] += 1

    group_of: dict[Entrant, int] = {}

    def holders(end: Hashable) -> dict[int, Entrant]:
        return {group: each for each, group in group_of.items() if end in ends[each]}

    def swap_along(end: Hashable, taken: int, free: int) -> None:
        """Frees a group at one end, by swapping two groups all along the chain that leaves it."""
        moves = {}
        while each := holders(end).get(taken):
            moves[each] = free
            (end,) = set(ends[each]) - {end}
            taken, free = free, taken
        group_of.update(moves)

    for seed, entrant in enumerate(entrants):
        pot, home = ends[entrant]
        snake = range(count)[:: -1 if seed // count % 2 else 1]
        in_pot, in_cabin = (
            [group for group in snake if group not in taken] for taken in map(holders, (pot, home))
        )
        group = next((each for each in in_pot if each in in_cabin), in_pot[0])
        swap_along(home, group, in_cabin[0])
        group_of[entrant] = group
    groups = (tuple(each for each in entrants if group_of[each] == n) for n in range(count))
    return tuple(sorted(groups, key=lambda group: entrants.index(group[0])))


def knockout_seeds(groups: int, through: int) -> list[Source]:
    """The winners first. A runner-up is in the other half from their group's winner."""
    winners: list[Source] = [("group winner", group) for group in range(groups)]
    if through == 1 and groups > 1:
        return winners
    order = seed_order(2 * groups)
    top = set(order[: len(order) // 2])
    waiting = {half: [n for n in range(groups) if (n in top) != half] for half in (True, False)}
    rest = (waiting[seed in top].pop(0) for seed in range(groups, 2 * groups))
    return [*winners, *(("group runner-up", group) for group in rest)]
