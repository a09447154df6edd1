"""A house's rules and equipment for one game. See docs/house-rules.md."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import tomli_w

from rumpus.core.errors import BadInput
from rumpus.core.forms import FormField, fields_from, in_their_words
from rumpus.core.game import Game
from rumpus.core.match import Match
from rumpus.core.rulings import Ruling
from rumpus.core.sides import Names

STANDARD_NAME = "The rule sheet"
_NAMELESS: Names = {"A": "The first player", "B": "the second"}
_OFF_IN_A_FILE, _OFF_IN_A_FORM = "none", "0"


@dataclass(frozen=True)
class House:
    """The way that one camp or family plays a game."""

    game: Game
    fields: Mapping[str, Any]
    """Its fields of a record, with every default written out. The sheet's have no `house`.

    A rule against stalling is left out where it is as usual, and None where it is switched off.
    """

    @property
    def name(self) -> str:
        return str(self.fields.get("house", STANDARD_NAME))

    def opening(self, names: Names = _NAMELESS) -> Match:
        return Match.begin(self.game, {**self.fields, "first": "A", "names": names})

    def is_level(self) -> bool:
        return self.game.rules_form.is_level(self.opening().position)

    def poster(self, names: Names = _NAMELESS) -> list[Ruling]:
        """The rules that hold in every game."""
        points = self.game.rules_form.poster(self.opening(names).position)
        for name in _switched_off(self.game, self.fields):
            rules = (each.rule for each in self._points_on(name))
            points += [Ruling("core.switched-off", rule, setting=name) for rule in rules]
        return points

    def against_stalling(self) -> list[Ruling]:
        """What some kinds of game add to the poster, where the house has not said otherwise."""
        unsaid = (name for name in self.game.stalling_rules if name not in self.fields["rules"])
        return [
            Ruling("core.against-stalling", each.rule, code=each.code, details=each.details)
            for name in unsaid
            for each in self._points_on(name)
        ]

    def differences(self, other: "House", names: Names = _NAMELESS) -> list[str]:
        """How it departs from another house's rules and equipment, a sentence each."""
        form = self.game.rules_form
        ours, usual = (each.opening(names).position for each in (self, other))
        usual_points = form.poster(usual)
        found = [each.text for each in self.poster(names) if each not in usual_points]
        size = form.size(ours)
        return found if size == form.size(usual) else [*found, size]

    def form_fields(self) -> list[FormField]:
        name = FormField("house", "Name", "text", self.fields.get("house", ""))
        off = [["rules", each] for each in _switched_off(self.game, self.fields)]
        return [
            replace(each, answer=_OFF_IN_A_FORM) if each.steps in off else each
            for each in (name, *self.game.rules_form.form_fields(self.opening().position))
        ]

    def answered(self, answers: Mapping[str, str]) -> "House":
        """The house after a form's answers. What the form does not ask about stays as it is."""
        form = self.form_fields()
        given = fields_from(form, answers)
        fields = self.beneath({**given, "house": given["house"] or ""})
        for name in self.game.stalling_rules:
            limit = fields["rules"].pop(name, None)
            if limit is not None:
                fields["rules"][name] = limit or None
        try:
            return house_of(self.game, fields)
        except BadInput as error:
            raise in_their_words(self.game.rules_form.reworded(error), form) from None

    def beneath(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        """Its fields, with each rule or figure that these give in the place of its own."""
        parts = {
            part: {**self.fields[part], **fields[part]}
            for part in self.game.house_parts
            if isinstance(fields.get(part), Mapping)
        }
        given = {name: value for name, value in fields.items() if value is not None}
        return {**self.fields, **given, **parts}

    def as_toml(self) -> str:
        parts = {part: self.fields[part] for part in self.game.house_parts}
        for name in _switched_off(self.game, self.fields):
            parts["rules"] = {**parts["rules"], name: _OFF_IN_A_FILE}
        return tomli_w.dumps({"name": self.name, "game": self.game.name, **parts})

    def _points_on(self, name: str) -> list[Ruling]:
        """What the usual value of a rule against stalling would add to the poster."""
        usual = House(self.game, self.beneath({"rules": {name: self.game.stalling_rules[name]}}))
        without, added = (
            self.game.rules_form.poster(each.opening().position) for each in (self, usual)
        )
        return [each for each in added if each not in without]


def house_of(game: Game, fields: Mapping[str, Any]) -> House:
    """The house that these fields of a record describe."""
    kept = "house", *game.house_parts
    given = {name: fields[name] for name in kept if name in fields}
    off = dict.fromkeys(_switched_off(game, fields))
    if off:
        given["rules"] = {**given["rules"], **off}
    header = Match.begin(game, given).header
    if off:
        header["rules"] |= off
    return House(game, {name: header[name] for name in kept if name in header})


def _switched_off(game: Game, fields: Mapping[str, Any]) -> list[str]:
    """The rules against stalling that these fields do without."""
    rules = fields.get("rules")
    given = rules.items() if isinstance(rules, Mapping) else ()
    off = None, _OFF_IN_A_FILE
    return [name for name, value in given if name in game.stalling_rules and value in off]
