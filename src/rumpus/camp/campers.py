"""Tells people apart: two with one name on a roster, and one who comes back for another event."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from rumpus.camp.roster.entries import Entry
from rumpus.camp.roster.remarks import CABIN_WORD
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


def campers_for(entries: Sequence[Entry], known: Iterable[Camper] = ()) -> list[Camper]:
    """The same name is the same person, unless both have a cabin and those differ."""
    unclaimed = list(known)
    taken = {each.name.casefold() for each in unclaimed}
    found: dict[int, Camper] = {}
    for is_exact in (True, False):
        for index, entry in enumerate(entries):
            alike = (each for each in unclaimed if _is_same(entry, each, is_exact))
            if index not in found and (camper := next(alike, None)):
                found[index] = camper
                unclaimed.remove(camper)

    namesakes = Counter(entry.name.casefold() for entry in entries)
    for index, entry in enumerate(entries):
        if index not in found:
            names = _names_for(entry, has_namesake=namesakes[entry.name.casefold()] > 1)
            name = next(each for each in names if each.casefold() not in taken)
            taken.add(name.casefold())
            found[index] = Camper(None, name, entry.name, entry.cabin)
    return [found[index] for index in range(len(entries))]


def _is_same(entry: Entry, camper: Camper, is_exact: bool) -> bool:
    if _plain(entry.name) not in (_plain(camper.roster_name), _plain(camper.name)):
        return False
    if is_exact:
        return _cabin_in(entry.cabin) == _cabin_in(camper.cabin)
    return not entry.cabin or not camper.cabin


def _plain(name: str) -> str:
    """A phone types a curly apostrophe where a spreadsheet has a straight one."""
    return name.casefold().replace("’", "'")


def _cabin_in(text: str) -> str:
    """So that "Oak Cabin" is "Oak"."""
    return _plain(CABIN_WORD.sub("", text)).strip() or text


def _names_for(entry: Entry, has_namesake: bool) -> Iterator[str]:
    def marked(mark: str) -> str:
        ending = f" ({mark[: MAX_NAME_LENGTH // 3]})"
        return entry.name[: MAX_NAME_LENGTH - len(ending)].rstrip() + ending

    if not (has_namesake and entry.cabin):
        yield entry.name
    if entry.cabin:
        yield marked(entry.cabin)
    yield from (marked(str(number)) for number in count(2))
