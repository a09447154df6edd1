"""Certificates, for one tournament or for a whole week's."""

from collections.abc import Sequence
from dataclasses import dataclass

from rumpus.store.tournaments import StoredTournament
from rumpus.tournaments.campers import unmarked
from rumpus.tournaments.honours import honours_in
from rumpus.tournaments.week import natural_order


@dataclass(frozen=True)
class Certificate:
    name: str
    cabin: str
    places: list[tuple[int, str]]
    """Each first, second and third, with its tournament's name. The best comes first."""
    games: int
    wins: int


def certificates_for(tournaments: Sequence[StoredTournament]) -> list[Certificate]:
    """One for everybody who played a game, by cabin so that they are easy to hand out."""
    cabins = {x: its for each in tournaments for x, its in each.tournament.cabins.items()}
    titles = {each.id: each.name for each in tournaments}
    names = {
        x: name for each in tournaments for x, name in each.names.items() if x not in each.erased
    }
    made = (
        Certificate(
            unmarked(names[person]),
            cabins.get(person, ""),
            [(place, titles[key]) for place, key in honours.places],
            honours.games,
            honours.wins,
        )
        for person, honours in honours_in({x.id: x.tournament for x in tournaments}).items()
        if person in names
    )
    return sorted(made, key=lambda each: (natural_order(each.cabin), each.name.casefold()))
