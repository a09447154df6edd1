"""The rules that a game can be played by: the sheet's, the presets, and those saved here."""

from dataclasses import dataclass

from rumpus.core.errors import BadInput, NotAllowed, NotFound
from rumpus.core.game import AnyGame
from rumpus.core.house import House, house_of, shipped_houses
from rumpus.service.visitor import Visitor
from rumpus.store.houses import HouseStore, StoredHouse
from rumpus.store.matches import EVERYONE

SHEET = "sheet"


@dataclass(frozen=True)
class HouseOnOffer:
    key: str
    house: House
    is_saved: bool = False
    is_yours: bool = False
    """Whether this visitor may change it."""


class Houses:
    """The host's are offered to everybody, and a device's own to that device."""

    def __init__(self, store: HouseStore) -> None:
        self._store = store

    def offered(self, game: AnyGame, visitor: Visitor) -> list[HouseOnOffer]:
        stored = self._store.kept_by(game.name, {EVERYONE, visitor.device})
        saved = sorted(
            (_on_offer(game, each, visitor) for each in stored), key=lambda each: each.house.name
        )
        sheet, *shipped = _built_in(game).values()
        return [sheet, *saved, *shipped]

    def find(self, game: AnyGame, key: str, visitor: Visitor) -> HouseOnOffer:
        if key == SHEET:
            return HouseOnOffer(SHEET, house_of(game, {}))
        if stored := self._store.find(game.name, key):
            return _on_offer(game, stored, visitor)
        if built_in := _built_in(game).get(key):
            return built_in
        raise NotFound("Those house rules are not on this computer. They may have been deleted.")

    def save(self, original: HouseOnOffer, house: House, visitor: Visitor) -> str:
        """In the original's place if that is the visitor's, and else beside it. Returns its key."""
        for each in self.offered(house.game, visitor):
            is_replaced = original.is_yours and each.key == original.key
            if each.is_yours and each.house == house and not original.is_yours:
                return each.key
            if each.house.name.casefold() == house.name.casefold() and not is_replaced:
                or_else = ", or open those and change them" if each.is_yours else ""
                raise BadInput(
                    f"There are rules called {house.name} already. Pick another name{or_else}."
                )
        if original.is_yours:
            self._store.change(original.key, dict(house.fields))
            return original.key
        keeper = EVERYONE if visitor.is_host else visitor.device
        return self._store.add(house.game.name, dict(house.fields), keeper)

    def delete(self, offered: HouseOnOffer) -> None:
        """Matches and tournaments keep their own copies."""
        if not offered.is_yours:
            raise NotAllowed("Those house rules are not yours to delete.")
        self._store.delete(offered.key)


def _built_in(game: AnyGame) -> dict[str, HouseOnOffer]:
    houses = {SHEET: house_of(game, {}), **shipped_houses(game)}
    return {key: HouseOnOffer(key, house) for key, house in houses.items()}


def _on_offer(game: AnyGame, stored: StoredHouse, visitor: Visitor) -> HouseOnOffer:
    is_yours = visitor.is_host or stored.keeper == visitor.device
    return HouseOnOffer(stored.id, house_of(game, stored.fields), True, is_yours)
