"""The rules that a game can be played by: the sheet's, the presets, and those saved here."""

from dataclasses import dataclass, replace

from rumpus.core.errors import BadInput, IllegalAction, NotAllowed, NotFound
from rumpus.core.game import AnyGame
from rumpus.core.house import House, house_of
from rumpus.core.match import Match
from rumpus.core.rulings import Rule, Ruling
from rumpus.core.scorekeeping import Dispute, Facts
from rumpus.files.rules import shipped_houses
from rumpus.service.visitor import Visitor
from rumpus.store.database import Database
from rumpus.store.houses import HouseStore, StoredHouse
from rumpus.store.matches import EVERYONE

STANDARD_KEY = "sheet"


@dataclass(frozen=True)
class HouseOption:
    key: str
    house: House
    is_saved: bool = False
    is_yours: bool = False
    """Whether this visitor may change it."""
    has_namesake: bool = False
    """It is a device's own, and the host has given other rules its name."""

    @property
    def title(self) -> str:
        return f"{self.house.name} (yours)" if self.has_namesake else self.house.name


class HouseService:
    """The host's are offered to everybody, and a device's own to that device."""

    def __init__(self, database: Database) -> None:
        self._database, self._store = database, HouseStore(database)

    def offered(self, game: AnyGame, visitor: Visitor) -> list[HouseOption]:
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

    def find(self, game: AnyGame, key: str, visitor: Visitor) -> HouseOption:
        if key == STANDARD_KEY:
            return HouseOption(STANDARD_KEY, house_of(game, {}))
        if stored := self._store.find(game.name, key):
            return _on_offer(game, stored, visitor)
        if built_in := _built_in(game).get(key):
            return built_in
        raise NotFound("Those house rules are not on this computer. They may have been deleted.")

    def save(
        self, key: str, house: House, visitor: Visitor, advice: str = "Pick another name"
    ) -> str:
        """In the place of the rules with this key if they are the visitor's, and else beside them.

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
                    or_else = ", or open those and change them" if is_yours else ""
                    raise BadInput(
                        f"There are rules called {house.name} already. {advice}{or_else}."
                    )
            if original:
                self._store.change(key, dict(house.fields))
                return key
            return self._store.add(house.game.name, dict(house.fields), visitor.keeper)

    def take_in(self, key: str, house: House, visitor: Visitor) -> str:
        """From a file, which replaces the rules with this key only if it has their name."""
        with self._database.writing():
            original = self._yours(house.game, key, visitor)
            is_theirs = original and _name_of(original) == house.name.casefold()
            advice = "Change the name inside the file"
            return self.save(key if is_theirs else STANDARD_KEY, house, visitor, advice)

    def delete(self, game: AnyGame, key: str, visitor: Visitor) -> None:
        """Matches and tournaments keep their own copies."""
        with self._database.writing():
            if not self.find(game, key, visitor).is_yours:
                raise NotAllowed("Those house rules are not yours to delete.")
            self._store.delete(key)

    def _yours(self, game: AnyGame, key: str, visitor: Visitor) -> StoredHouse | None:
        stored = self._store.find(game.name, key)
        return stored if stored and _may_change(stored, visitor) else None

    def _called(self, name: str, game: AnyGame, visitor: Visitor) -> list[HouseOption]:
        """It builds no other saved house, since every writer waits for this."""
        stored, name = self._store.kept_by(game.name, {EVERYONE, visitor.device}), name.casefold()
        return [
            *(_on_offer(game, each, visitor) for each in stored if _name_of(each) == name),
            *(each for each in _built_in(game).values() if each.house.name.casefold() == name),
        ]


def _built_in(game: AnyGame) -> dict[str, HouseOption]:
    houses = {STANDARD_KEY: house_of(game, {}), **shipped_houses(game)}
    return {key: HouseOption(key, house) for key, house in houses.items()}


def _name_of(stored: StoredHouse) -> str:
    """For comparing."""
    return str(stored.fields["house"]).casefold()


def _may_change(stored: StoredHouse, visitor: Visitor) -> bool:
    return visitor.is_host or stored.keeper == visitor.device


def _on_offer(game: AnyGame, stored: StoredHouse, visitor: Visitor) -> HouseOption:
    house = house_of(game, stored.fields)
    return HouseOption(stored.id, house, True, _may_change(stored, visitor))


_AS_USUAL = "Play on as usual"


@dataclass(frozen=True)
class Answer:
    words: str
    rulings: list[Ruling]
    is_allowed: bool
    next: str
    see_also: Rule | None


def answers_for(house: House) -> dict[str, list[Answer]]:
    """All at once, so that a page has them when the Wi-Fi is down."""
    return {
        topic: [answer for each in disputes if (answer := _answer(house, each))]
        for topic, disputes in house.game.scorekeeping.disputes.items()
    }


def _answer(house: House, dispute: Dispute) -> Answer | None:
    """None if the house's rules would have ended the game before it came to that."""
    game, scoring = house.game, house.game.scorekeeping
    rules = house.fields.get("rules", {})
    disputed = {name: rules[name] for name in rules if name not in scoring.undisputed_rules}
    match = Match.begin(game, {"first": "A", "names": dict(scoring.roles), "rules": disputed})
    for facts in ({"type": "override", **dispute.set_up}, *dispute.lead_up):
        _declare(match, facts)
    if match.winner:
        return None
    try:
        rulings, is_allowed = _declare(match, dispute.action), True
    except IllegalAction as refusal:
        rulings, is_allowed = [Ruling(refusal.code, refusal.rule, **refusal.details)], False
    status = game.presentation.status(match.position.state)
    following = ". ".join(filter(None, (status.stage, status.headline)))
    if dispute.aside:
        rulings, following = [each for each in rulings if each.rule == dispute.aside], _AS_USUAL
    is_overruled = any(each.rule.source == "house" for each in rulings)
    return Answer(
        dispute.words, rulings, is_allowed, following, None if is_overruled else dispute.see_also
    )


def _declare(match: Match, facts: Facts) -> list[Ruling]:
    return match.declare(facts["type"], **facts)
