"""Makes teams out of people, and names them."""

import random
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from rumpus.core.errors import BadInput
from rumpus.core.record import MAX_NAME_LENGTH
from rumpus.tournaments.campers import is_same_cabin, unmarked

MAX_TEAM_SIZE = 8
TeamDraw = Literal["random", "cabin-mates", "listed", "cabins"]
JOINER = "&"


@dataclass(frozen=True)
class Team:
    members: tuple[int, ...]
    """In the order that they throw."""
    cabin: str = ""
    """If it is a whole cabin, which it is then named after."""


def drawn_teams(cabins: Mapping[int, str], size: int, draw: TeamDraw, seed: str) -> list[Team]:
    """Teams of the people in `cabins`. Anybody who is left over makes a team larger."""
    people = list(cabins)
    if draw in ("random", "cabin-mates"):
        random.Random(seed).shuffle(people)
    by_cabin = defaultdict[str, list[int]](list)
    for person in people:
        cabin = cabins[person] if draw in ("cabin-mates", "cabins") else ""
        by_cabin[next((x for x in by_cabin if is_same_cabin(x, cabin)), cabin)].append(person)
    if draw == "cabins":
        return [Team(tuple(members), cabin) for cabin, members in by_cabin.items()]
    pools = [each for each in by_cabin.values() if len(each) >= size]
    strays = [person for each in by_cabin.values() if len(each) < size for person in each]
    if len(strays) >= size or not pools:
        pools.append(strays)
    else:
        pools[-1] += strays
    return [team for pool in pools for team in _cut(pool, size)]


def _cut(people: Sequence[int], size: int) -> list[Team]:
    """In their order, with the larger teams last."""
    count = max(len(people) // size, 1)
    least, spare = divmod(len(people), count)
    starts = [least * n + max(n - (count - spare), 0) for n in range(count + 1)]
    return [Team(tuple(people[start:end])) for start, end in pairwise(starts)]


def teams_as_text(teams: Sequence[Team], names: Mapping[int, str]) -> str:
    return "\n".join(f" {JOINER} ".join(names[each] for each in team.members) for team in teams)


def teams_in(text: str, names: Mapping[int, str]) -> list[Team]:
    """The teams that were written out by hand, one to a line."""
    people = {name.casefold(): person for person, name in names.items()}
    teams, seen = [], set()
    for line in text.splitlines():
        members = []
        for name in _names_in(line, people):
            if (person := people.get(name.casefold())) is None:
                raise BadInput("tournament.not-in-field", name=name[:MAX_NAME_LENGTH])
            if person in seen:
                raise BadInput("tournament.in-two-teams", name=names[person])
            seen.add(person)
            members.append(person)
        teams += [Team(tuple(members))] if members else []
    return teams


def _names_in(line: str, known: Collection[str]) -> Iterator[str]:
    """A comma or "and" parts two names, unless it is within one."""
    for part in (" ".join(each.split()) for each in line.split(JOINER)):
        names = [part] if part.casefold() in known else re.split(r" and |[,;+/]", part)
        yield from filter(None, map(str.strip, names))


def team_name(members: Sequence[str]) -> str:
    """Their names, made as short as they have to be."""
    words = [unmarked(each).split() for each in members]
    initialled = [f"{first} {rest[-1][0]}." if rest else first for first, *rest in words]
    for names in (members, initialled, [each[0] for each in words]):
        if len(name := f" {JOINER} ".join(names)) <= MAX_NAME_LENGTH:
            return name
    others = f" {JOINER} {len(members) - 1} more"
    return initialled[0][: MAX_NAME_LENGTH - len(others)].rstrip() + others
