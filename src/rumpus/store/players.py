"""The players on each device, and their bests."""

import secrets
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import ColumnElement, delete, func, select, update
from sqlalchemy.dialects.sqlite import insert

from rumpus.store.database import Store
from rumpus.store.schema import bests, people, players, seats

Feat = Literal["rival", "puzzle"]
"""What stars are won for."""


@dataclass(frozen=True)
class Player:
    id: str
    person: int
    holder: str
    picked: int
    """Of a device's players, the one with the highest is playing."""
    name: str
    stars: int
    """All that they have won."""


class PlayerStore(Store):
    def add(self, name: str, holder: str) -> None:
        with self._database.writing() as database:
            person = database.scalar(insert(people).values(name=name).returning(people.c.id))
            row = {"id": secrets.token_hex(8), "person_id": person, "holder": holder}
            database.execute(insert(players).values(**row, picked=_next_pick(holder)))

    def pick(self, player: Player) -> None:
        picking = update(players).filter_by(id=player.id).values(picked=_next_pick(player.holder))
        self._database.write(picking)

    def rename(self, player: Player, name: str) -> None:
        self._database.write(update(people).filter_by(id=player.person).values(name=name))

    def erase(self, player: Player) -> None:
        """Their matches have to go first."""
        self._database.write(
            delete(bests).filter_by(player_id=player.id),
            delete(players).filter_by(id=player.id),
            delete(people).filter_by(id=player.person),
        )

    def find(self, player_id: str) -> Player | None:
        return next(iter(self._where(players.c.id == player_id)), None)

    def held_by(self, holder: str) -> list[Player]:
        return self._where(players.c.holder == holder)

    def not_held_by(self, holder: str) -> list[Player]:
        return self._where(players.c.holder != holder)

    def seated_in(self, match_id: str) -> Player | None:
        seated = select(seats.c.person_id).filter_by(match_id=match_id)
        return next(iter(self._where(players.c.person_id.in_(seated))), None)

    def bests(self, player: Player, game: str, kind: Feat) -> dict[str, int]:
        wanted = select(bests).filter_by(player_id=player.id, game=game, kind=kind)
        return {row.key: row.stars for row in self._database.read(wanted)}

    def note_best(self, player: Player, game: str, kind: Feat, key: str, stars: int) -> None:
        adding = insert(bests).values(
            player_id=player.id, game=game, kind=kind, key=key, stars=stars
        )
        highest = {"stars": func.max(bests.c.stars, stars)}
        self._database.write(adding.on_conflict_do_update(set_=highest))

    def _where(self, condition: ColumnElement[bool]) -> list[Player]:
        """In the order that they were added."""
        won = select(func.coalesce(func.sum(bests.c.stars), 0)).filter_by(player_id=players.c.id)
        wanted = select(players, people.c.name, won.scalar_subquery()).join(people).where(condition)
        return [Player(*row) for row in self._database.read(wanted.order_by(people.c.id))]


def _next_pick(holder: str) -> ColumnElement[int]:
    """A count and not a time, since a camp's laptop may have any date."""
    others = players.alias()
    highest = select(func.coalesce(func.max(others.c.picked), 0)).where(others.c.holder == holder)
    return highest.scalar_subquery() + 1
