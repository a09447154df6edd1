"""Tells who on a new week's roster has been to camp before."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rumpus.tournaments.campers import (
    Camper,
    RosterEntry,
    called_the_same,
    campers_for,
    is_same_cabin,
)

NEW = 0
"""The organiser's answer for a child who only shares a name with an earlier one."""


@dataclass(frozen=True)
class Arrival:
    """A name on the roster, and who it is taken to be."""

    entry: RosterEntry
    division: str
    camper: Camper
    earlier: list[Camper]
    """Those with this name whom it could be."""
    is_in_doubt: bool
    """It could be somebody who was in another cabin, and the organiser has not said."""

    @property
    def has_same_cabin(self) -> bool:
        """As the only one whom it could be."""
        return [is_same_cabin(x.cabin, self.entry.cabin) for x in self.earlier] == [True]


def arrivals_of(
    entries: Sequence[RosterEntry],
    divisions: Sequence[str],
    known: Sequence[Camper],
    answers: Mapping[int, int],
    are_all_back: bool = False,
) -> list[Arrival]:
    """`answers` has a person's id, or NEW, for some entries. `are_all_back` is for the rest."""
    namesakes = called_the_same(entries, known)
    settled: dict[int, Camper | None] = {}
    for index, answer in answers.items():
        meant = next((each for each in namesakes[index] if each.id == answer), None)
        if answer == NEW or (meant and meant not in settled.values()):
            settled[index] = meant

    def arrivals() -> list[Arrival]:
        campers = campers_for(entries, known, settled=settled)
        claimed, found = {each.id for each in campers}, []
        for index, camper in enumerate(campers):
            free = [x for x in namesakes[index] if x.id == camper.id or x.id not in claimed]
            is_in_doubt = bool(free) and not camper.id and index not in settled
            found.append(Arrival(entries[index], divisions[index], camper, free, is_in_doubt))
        return found

    for index, each in enumerate(arrivals() if are_all_back else []):
        rivals = sum(each.earlier[0] in its for its in namesakes) if each.is_in_doubt else 0
        if len(each.earlier) == 1 and rivals == 1:
            settled[index] = each.earlier[0]
    return arrivals()
