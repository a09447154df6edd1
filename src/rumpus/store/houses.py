"""The house rules that people have saved."""

import secrets
from dataclasses import dataclass

from sqlalchemy import delete, func, insert, select, update

from rumpus.core.errors import BadInput
from rumpus.store.database import Store
from rumpus.store.listing import Json
from rumpus.store.schema import houses

MAX_HOUSES_A_KEEPER = 50


@dataclass(frozen=True)
class StoredHouse:
    id: str
    game: str
    fields: Json
    keeper: str


class HouseStore(Store):
    def add(self, game: str, fields: Json, keeper: str) -> str:
        row = {"id": secrets.token_hex(6), "game": game, "fields": fields, "keeper": keeper}
        kept = select(func.count()).where(houses.c.keeper == keeper)
        with self._database.writing() as database:
            if database.execute(kept).scalar_one() >= MAX_HOUSES_A_KEEPER:
                raise BadInput("store.too-many-houses", limit=MAX_HOUSES_A_KEEPER)
            database.execute(insert(houses), row)
        return str(row["id"])

    def change(self, house_id: str, fields: Json) -> None:
        self._database.write(update(houses).filter_by(id=house_id).values(fields=fields))

    def delete(self, house_id: str) -> None:
        self._database.write(delete(houses).filter_by(id=house_id))

    def find(self, game: str, house_id: str) -> StoredHouse | None:
        rows = self._database.read(select(houses).filter_by(game=game, id=house_id))
        return StoredHouse(*rows[0]) if rows else None

    def kept_by(self, game: str, keepers: set[str]) -> list[StoredHouse]:
        wanted = select(houses).where(houses.c.game == game, houses.c.keeper.in_(keepers))
        return [StoredHouse(*row) for row in self._database.read(wanted)]
