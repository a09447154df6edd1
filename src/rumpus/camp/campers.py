"""Tells people apart: two with one name on a roster, and one who comes back for another event."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from rumpus.camp.roster.entries import Entry
from rumpus.camp.roster.remarks import CABIN_WORD, is_same_cabin
from rumpus.core.record import MAX_NAME_LENGTH


@dataclass(frozen=True)
class Camper:
    """A person or a team."""

    id: int | None
    """None until they are stored."""
    name: str
    """As it is shown. No two campers have the same."""
    roster_name: str
    cabin: str
    is_team: bool = False
    aliases: tuple[Entry, ...] = ()
    """What else they have been called, before a renaming or a merger."""

    @property
    def names(self) -> list[Entry]:
        return [Entry(self.name, self.cabin), Entry(self.roster_name, self.cabin)]


def campers_for(
    entries: Sequence[Entry], known: Iterable[Camper] = (), are_teams: bool = False
) -> list[Camper]:
    """The same name is the same person, unless both have a cabin and those differ.

    A team is never a person.
    """
    known = list(known)
    peers = [each for each in known if each.is_team == are_teams]
    # Those who have a name now come before those who once had it.
    spellings = [(name, each) for each in peers for name in each.names]
    spellings += [(name, each) for each in peers for name in each.aliases]
    by_name = defaultdict(list)
    for spelling, camper in spellings:
        by_name[_key_of(spelling, are_teams)].append((spelling, camper))

    found: dict[int, Camper] = {}
    claimed: set[int | None] = set()
    for is_exact in (True, False):
        for index, entry in enumerate(entries):
            for spelling, camper in by_name[_key_of(entry, are_teams)]:
                is_free = index not in found and camper.id not in claimed
                if is_free and _is_same(entry, spelling, is_exact, are_teams):
                    found[index] = camper
                    claimed.add(camper.id)

    taken = {each.name.casefold() for each in known}
    namesakes = Counter(entry.name.casefold() for entry in entries)
    for index, entry in enumerate(entries):
        if index not in found:
            names = _names_for(entry, namesakes[entry.name.casefold()] > 1, are_teams)
            name = next(each for each in names if each.casefold() not in taken)
            taken.add(name.casefold())
            found[index] = Camper(None, name, entry.name, entry.cabin, are_teams)
    return [found[index] for index in range(len(entries))]


def _key_of(entry: Entry, is_team: bool) -> str:
    """A phone types a curly apostrophe where a spreadsheet has a straight one."""
    name = entry.name.casefold().replace("’", "'")
    return CABIN_WORD.sub("", name).strip() if is_team else name


def _is_same(entry: Entry, namesake: Entry, is_exact: bool, is_team: bool) -> bool:
    if is_team and not is_same_cabin(entry.name, namesake.name):
        return False
    if is_exact:
        return is_same_cabin(entry.cabin, namesake.cabin)
    return not entry.cabin or not namesake.cabin


def _names_for(entry: Entry, has_namesake: bool, is_team: bool) -> Iterator[str]:
    def marked(mark: str) -> str:
        ending = f" ({mark[: MAX_NAME_LENGTH // 3]})"
        return entry.name[: MAX_NAME_LENGTH - len(ending)].rstrip() + ending

    if not (has_namesake and entry.cabin):
        yield entry.name
    if entry.cabin:
        yield marked(entry.cabin)
    if is_team:
        yield marked("team")
    yield from (marked(str(number)) for number in count(2))
