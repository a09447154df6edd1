"""A house's rules and equipment for one game, and their TOML file. See docs/house-rules.md."""

import os
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import Any

import tomli_w

from rumpus.core.errors import BadInput
from rumpus.core.forms import Question, fields_from, in_their_words
from rumpus.core.game import AnyGame
from rumpus.core.match import Match
from rumpus.core.record import MAX_NAME_LENGTH
from rumpus.core.rulings import Ruling
from rumpus.core.sides import Names
from rumpus.core.wording import listed, printable, quoted
from rumpus.files.text import bytes_of, decoded

MAX_BYTES = 100_000
SHEET = "The rule sheet"
_NAMELESS: Names = {"A": "The first player", "B": "the second"}
_OFF_IN_A_FILE, _OFF_IN_A_FORM = "none", "0"


@dataclass(frozen=True)
class House:
    game: AnyGame
    fields: Mapping[str, Any]
    """Of a record, with every default written out. The sheet's have no `house`.

    A rule against stalling is left out where it is as usual, and None where it is switched off.
    """

    @property
    def name(self) -> str:
        return str(self.fields.get("house", SHEET))

    def opening(self, names: Names = _NAMELESS) -> Match:
        return Match.begin(self.game, {**self.fields, "first": "A", "names": names})

    def is_level(self) -> bool:
        return self.game.customs.is_level(self.opening().position)

    def poster(self, names: Names = _NAMELESS) -> list[Ruling]:
        """The rules that hold in every game."""
        points = self.game.customs.poster(self.opening(names).position)
        for name in _switched_off(self.game, self.fields):
            text = f"There is no {name.replace('_', ' ')}."
            points += [Ruling(each.rule, text) for each in self._points_on(name)]
        return points

    def against_stalling(self) -> list[Ruling]:
        """What some kinds of game add to the poster, where the house has not said otherwise."""
        unsaid = (name for name in self.game.stalling_rules if name not in self.fields["rules"])
        return [
            Ruling(each.rule, f"With the computer, or between two devices: {each.text}")
            for name in unsaid
            for each in self._points_on(name)
        ]

    def differences(self, names: Names = _NAMELESS) -> list[str]:
        """From the sheet's rules and the standard equipment, a sentence each."""
        customs = self.game.customs
        ours, usual = (each.opening(names).position for each in (self, house_of(self.game, {})))
        usual_points = customs.poster(usual)
        found = [each.text for each in self.poster(names) if each not in usual_points]
        size = customs.size(ours)
        return found if size == customs.size(usual) else [*found, size]

    def questions(self) -> list[Question]:
        name = Question("house", "Name", "text", self.fields.get("house", ""))
        off = [["rules", each] for each in _switched_off(self.game, self.fields)]
        return [
            replace(each, answer=_OFF_IN_A_FORM) if each.steps in off else each
            for each in (name, *self.game.customs.questions(self.opening().position))
        ]

    def answered(self, answers: Mapping[str, str]) -> "House":
        """What the form does not ask about stays as it is."""
        questions = self.questions()
        given = fields_from(questions, answers)
        fields = self.beneath({**given, "house": given["house"] or ""})
        for name in self.game.stalling_rules:
            limit = fields["rules"].pop(name, None)
            if limit is not None:
                fields["rules"][name] = limit or None
        try:
            return house_of(self.game, fields)
        except BadInput as error:
            message = self.game.customs.reworded(str(error))
            raise BadInput(in_their_words(message, questions)) from None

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
            self.game.customs.poster(each.opening().position) for each in (self, usual)
        )
        return [each for each in added if each not in without]


def house_of(game: AnyGame, fields: Mapping[str, Any]) -> House:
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


def house_in(game: AnyGame, data: bytes, file_name: str) -> House:
    """From a TOML file. One that gives no name is called after the file."""
    document = _parsed(data)
    if (named := document.pop("game", game.name)) != game.name:
        raise BadInput(f"game: these rules are for {quoted(named)}, and not {quoted(game.name)}.")
    name = document.pop("name", PurePath(file_name).stem[:MAX_NAME_LENGTH])
    for key in document:
        if key not in game.house_parts:
            raise BadInput(_misplaced(game, key))
    try:
        return house_of(game, {**document, "house": name})
    except BadInput as error:
        raise BadInput(
            in_their_words(str(error), [Question("house", "name", "text", "")])
        ) from None


def house_named(game: AnyGame, name: object) -> House:
    """A TOML file, or else a preset, by its key or its title."""
    if not isinstance(name, str | os.PathLike):
        raise BadInput(f"house: should be a preset's name or a file's path, not {quoted(name)}.")
    file, presets = Path(name), shipped_houses(game)
    key = "-".join(str(name).lower().split())
    if key in presets and not file.is_file():
        return presets[key]
    try:
        return house_in(game, bytes_of(file, MAX_BYTES), file.name)
    except BadInput as error:
        others = "" if os.path.lexists(file) else f" The presets are {listed(presets)}."
        raise BadInput(f"{printable(str(file))}: {error}{others}") from None


def shipped_houses(game: AnyGame) -> dict[str, House]:
    """By the names of their files."""
    files = sorted(game.customs.presets.iterdir(), key=lambda file: file.name)
    stems = {file.name.removesuffix(".toml"): file for file in files}
    return {stem: house_in(game, file.read_bytes(), file.name) for stem, file in stems.items()}


def _switched_off(game: AnyGame, fields: Mapping[str, Any]) -> list[str]:
    """The rules against stalling that these fields do without."""
    rules = fields.get("rules")
    given = rules.items() if isinstance(rules, Mapping) else ()
    off = None, _OFF_IN_A_FILE
    return [name for name, value in given if name in game.stalling_rules and value in off]


def _parsed(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise BadInput(f"The file is larger than {MAX_BYTES // 1000} kB, the limit for rules.")
    # Text that was pasted from a page or a chat brings hard spaces, and a fence around it.
    text = decoded(data, "House rules are a TOML file").text.replace("\u00a0", " ")
    text = re.sub(r"^```\w*$", "", text, flags=re.MULTILINE)
    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(_syntax_fault(text, str(error))) from None
    if not document:
        raise BadInput("The file has no rules in it.")
    return document


def _syntax_fault(text: str, complaint: str) -> str:
    place = re.search(r"at line (\d+)", complaint)
    line = text.split("\n")[int(place[1]) - 1] if place else ""
    if "“" in line or "‘" in line:
        advice = 'It has curly quotes, where TOML needs plain ones: ".'
    else:
        advice = 'Words go in quotes and numbers do not, as in name = "Ours".'
    return f"This is not TOML: {printable(complaint)[:200]}. {advice}"


def _misplaced(game: AnyGame, key: str) -> str:
    for part, model in game.house_parts.items():
        if key in model.model_fields:
            return f"{key}: belongs under a line that says [{part}]."
    known = listed(["name", "game", *(f"[{part}]" for part in game.house_parts)])
    return f"{quoted(key)} is not a part of a rules file; the parts are {known}."
