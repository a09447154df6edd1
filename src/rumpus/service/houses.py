"""The rules that a game can be played by: the sheet's, the presets, and those saved here."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rumpus.core.errors import BadInput, NotAllowed, NotFound
from rumpus.core.game import Game
from rumpus.core.house import House, house_of
from rumpus.files.rules import houses_for_pages, usual_house
from rumpus.service.visitor import Visitor
from rumpus.store.database import Database
from rumpus.store.houses import HouseStore, StoredHouse
from rumpus.store.matches import EVERYONE

STANDARD_KEY = "sheet"


@dataclass(frozen=True)
class HouseOption:
    """House rules as they are offered to one visitor."""

    key: str
    house: House
    is_saved: bool = False
    is_yours: bool = False
    """Whether this visitor may change it."""
    has_namesake: bool = False
    """It is a device's own, and the host has given other rules its name."""

    @property
    def title(self) -> str:
        preset = self.house.game.rules_form.usual_preset
        if self.key == STANDARD_KEY and preset:
            return preset.replace("-", " ").capitalize()
        return f"{self.house.name} (yours)" if self.has_namesake else self.house.name

    @property
    def takes_settings(self) -> bool:
        """Whether a form picks the game's settings: it is built in, and changes no rule."""
        sheet = house_of(self.house.game, {})
        return not self.is_saved and self.house.fields["rules"] == sheet.fields["rules"]

    def with_settings(self, settings: Mapping[str, int]) -> House:
        house = self.house
        is_open = settings and self.takes_settings
        return house_of(house.game, house.beneath({"rules": settings})) if is_open else house


class HouseService:
    """Finds and saves house rules. The host's are offered to all, and a device's own to it."""

    def __init__(self, database: Database) -> None:
        self._database, self._store = database, HouseStore(database)

    def offered(self, game: Game, visitor: Visitor) -> list[HouseOption]:
        stored = self._store.kept_by(game.name, {EVERYONE, visitor.device})
        hosts = {_name_of(each) for each in stored if each.keeper == EVERYONE}
        saved = [
            replace(
                _on_offer(game, each, visitor),
                has_namesake=each.keeper != EVERYONE and _name_of(each) in hosts,
            )
            for each in stored
        ]
        sheet, *shipped = _built_in(game).values()
        return [sheet, *sorted(saved, key=lambda each: each.title), *shipped]

    def find(self, game: Game, key: str, visitor: Visitor) -> HouseOption:
        if key in (STANDARD_KEY, game.rules_form.usual_preset):
            return HouseOption(STANDARD_KEY, usual_house(game))
        if stored := self._store.find(game.name, key):
            return _on_offer(game, stored, visitor)
        if built_in := _built_in(game).get(key):
            return built_in
        raise NotFound("service.no-such-house")

    def save(self, key: str, house: House, visitor: Visitor, is_from_a_file: bool = False) -> str:
        """Saves rules in the place of those with this key if they are the visitor's, else beside.

        Returns its key. Saving the same rules again adds nothing.
        """
        with self._database.writing():
            original = self._yours(house.game, key, visitor)
            # The host may since have used the name too, and that is no reason to refuse.
            if not original or _name_of(original) != house.name.casefold():
                namesakes = self._called(house.name, house.game, visitor)
                same = (each for each in namesakes if each.is_yours and each.house == house)
                if not original and (saved := next(same, None)):
                    return saved.key
                if namesakes:
                    is_yours = any(each.is_yours for each in namesakes)
                    details = {"is_yours": is_yours, "is_from_a_file": is_from_a_file}
                    raise BadInput("service.house-name-taken", name=house.name, **details)
            if original:
                self._store.change(key, dict(house.fields))
                return key
            return self._store.add(house.game.name, dict(house.fields), visitor.keeper)

    def take_in(self, key: str, house: House, visitor: Visitor) -> str:
        """Saves a file's rules. They replace those with this key only if they have their name."""
        with self._database.writing():
            original = self._yours(house.game, key, visitor)
            is_theirs = original and _name_of(original) == house.name.casefold()
            key = key if is_theirs else STANDARD_KEY
            return self.save(key, house, visitor, is_from_a_file=True)

    def delete(self, game: Game, key: str, visitor: Visitor) -> None:
        """Deletes saved rules. Matches and tournaments keep their own copies."""
        with self._database.writing():
            if not self.find(game, key, visitor).is_yours:
                raise NotAllowed("service.house-not-yours")
            self._store.delete(key)

    def _yours(self, game: Game, key: str, visitor: Visitor) -> StoredHouse | None:
        stored = self._store.find(game.name, key)
        return stored if stored and _may_change(stored, visitor) else None

    def _called(self, name: str, game: Game, visitor: Visitor) -> list[HouseOption]:
        """The rules with a name. It builds no others, since every writer waits for this."""
        stored, name = self._store.kept_by(game.name, {EVERYONE, visitor.device}), name.casefold()
        built_in = _built_in(game).values()
        return [
            *(_on_offer(game, each, visitor) for each in stored if _name_of(each) == name),
            *(
                each
                for each in built_in
                if name in map(str.casefold, (each.house.name, each.title))
            ),
        ]


def _built_in(game: Game) -> dict[str, HouseOption]:
    """The sheet first. It stands for the usual preset, which is the same game."""
    houses, usual = houses_for_pages(game), game.rules_form.usual_preset
    houses = {STANDARD_KEY: usual_house(game), **houses}
    return {key: HouseOption(key, house) for key, house in houses.items() if key != usual}


def _name_of(stored: StoredHouse) -> str:
    return str(stored.fields["house"]).casefold()


def _may_change(stored: StoredHouse, visitor: Visitor) -> bool:
    return visitor.is_host or stored.keeper == visitor.device


def _on_offer(game: Game, stored: StoredHouse, visitor: Visitor) -> HouseOption:
    house = house_of(game, stored.fields)
    return HouseOption(stored.id, house, True, _may_change(stored, visitor))
