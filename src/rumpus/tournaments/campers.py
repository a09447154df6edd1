"""Tells people apart: two with one name on a roster, and one who comes back for another event."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, product

from rumpus.core.record import MAX_NAME_LENGTH

CABIN_WORD = re.compile(r"\b(cabin|bunk|tent|group|team)\b", re.IGNORECASE)
SUFFIX = re.compile(r",? \b([JS]r\.?|II|III|IV)(?=,|$)", re.IGNORECASE)


@dataclass(frozen=True)
class RosterEntry:
    """A name on a roster, with its cabin if it has one."""

    name: str
    cabin: str = ""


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
    aliases: tuple[RosterEntry, ...] = ()
    """What else they have been called, before a renaming or a merger."""

    @property
    def former_names(self) -> list[RosterEntry]:
        return [RosterEntry(self.roster_name, self.cabin), *self.aliases]


def campers_for(
    entries: Sequence[RosterEntry],
    known: Iterable[Camper] = (),
    are_teams: bool = False,
    settled: Mapping[int, Camper | None] | None = None,
) -> list[Camper]:
    """The same name is the same person, unless both have a cabin and those differ.

    A team is never a person. `settled` says who some entries are, or that they are new.
    """
    known, settled = list(known), settled or {}
    now, once = _indexes_of(known, are_teams)
    found = {index: camper for index, camper in settled.items() if camper}
    claimed = {each.id for each in found.values()}
    # Whoever has a name now comes before whoever once had it.
    for is_exact, by_name in product((True, False), (now, once)):
        for index, entry in enumerate(entries):
            for spelling, camper in by_name[_key_of(entry, are_teams)]:
                is_free = index not in found and index not in settled and camper.id not in claimed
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


def namesakes_of(entry: RosterEntry, known: Iterable[Camper], is_team: bool) -> list[Camper]:
    """All whom a name could mean."""
    now, once = (each[_key_of(entry, is_team)] for each in _indexes_of(known, is_team))
    alike = (each for spelling, each in now or once if _is_same(entry, spelling, False, is_team))
    return list(dict.fromkeys(alike))


def called_the_same(entries: Sequence[RosterEntry], known: Iterable[Camper]) -> list[list[Camper]]:
    """For each entry, the people who have had its name, in whatever cabin."""
    indexes = _indexes_of(known, are_teams=False)
    return [
        list(dict.fromkeys(each for index in indexes for _, each in index[_key_of(entry, False)]))
        for entry in entries
    ]


def moved_to(cabin: str, camper: Camper, known: Iterable[Camper]) -> Camper:
    """In another cabin. If the old one told them from a namesake, the new one does."""
    plain, name = unmarked(camper.name), camper.name
    if name == _marked(plain, camper.cabin):
        taken = {each.name.casefold() for each in known if each.id != camper.id}
        names = _names_for(RosterEntry(plain, cabin), True, False)
        name = next(each for each in names if each.casefold() not in taken)
    return replace(camper, name=name, cabin=cabin)


def name_while_in(cabin: str, name: str, present_cabin: str) -> str:
    """If their cabin tells them from a namesake, the one that they were then in."""
    is_marked = cabin and cabin != present_cabin and name == _marked(unmarked(name), present_cabin)
    has_moved = is_marked and not is_same_cabin(cabin, present_cabin)
    return _marked(unmarked(name), cabin) if has_moved else name


def unmarked(name: str) -> str:
    """Without the cabin or the number that tells it from a namesake's."""
    return re.sub(r"(?<=\S) \([^()]*\)$", "", name)


def given_name_first(name: str) -> str:
    """Turns "Lee, Sam" round to "Sam Lee". A suffix such as "Jr." goes last."""
    suffix = SUFFIX.search(name)
    parts = [each.strip() for each in SUFFIX.sub("", name).split(",")]
    if len(parts) != 2 or not all(parts):
        return name
    return " ".join([parts[1], parts[0], *(suffix.groups() if suffix else ())])


def is_same_cabin(one: str, another: str) -> bool:
    """So that "Oak" is "Oak Cabin", though "Tent 1" is not "Cabin 1"."""
    texts = folded(one), folded(another)
    kinds = {word for each in texts for word in CABIN_WORD.findall(each)}
    first, second = (CABIN_WORD.sub("", each).split() or [each] for each in texts)
    return first == second and (len(kinds) < 2 or texts[0] == texts[1])


def folded(label: str) -> str:
    """A cabin or a division without the ways in which two people may type it differently."""
    return unicodedata.normalize("NFKC", label).casefold().replace("’", "'").strip(" .,;:")


_Index = defaultdict[str, list[tuple[RosterEntry, Camper]]]


def _indexes_of(known: Iterable[Camper], are_teams: bool) -> tuple[_Index, _Index]:
    """By the names that they have now, and by their former ones."""
    now, once = _Index(list), _Index(list)
    for camper in (each for each in known if each.is_team == are_teams):
        present = RosterEntry(camper.name, camper.cabin)
        now[_key_of(present, are_teams)].append((present, camper))
        for former in camper.former_names:
            once[_key_of(former, are_teams)].append((former, camper))
    return now, once


def _key_of(entry: RosterEntry, is_team: bool) -> str:
    """A phone types a curly apostrophe where a spreadsheet has a straight one."""
    name = given_name_first(entry.name).casefold().replace("’", "'")
    return CABIN_WORD.sub("", name).strip() if is_team else name


def _is_same(entry: RosterEntry, namesake: RosterEntry, is_exact: bool, is_team: bool) -> bool:
    if is_team and not is_same_cabin(entry.name, namesake.name):
        return False
    if is_exact:
        return is_same_cabin(entry.cabin, namesake.cabin)
    return not entry.cabin or not namesake.cabin


def _marked(name: str, mark: str) -> str:
    ending = f" ({mark[: MAX_NAME_LENGTH // 3]})"
    return name[: MAX_NAME_LENGTH - len(ending)].rstrip() + ending


def _names_for(entry: RosterEntry, has_namesake: bool, is_team: bool) -> Iterator[str]:
    marked = partial(_marked, entry.name)
    if not (has_namesake and entry.cabin):
        yield entry.name
    if entry.cabin:
        yield marked(entry.cabin)
    if is_team:
        yield marked("team")
    yield from (marked(str(number)) for number in count(2))
