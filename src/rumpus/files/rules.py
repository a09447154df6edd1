"""Reads a house's rules from a TOML file, or a preset. See docs/house-rules.md."""

import os
import re
import tomllib
from functools import cache
from pathlib import Path, PurePath
from typing import Any

from rumpus.core.errors import BadInput
from rumpus.core.forms import FormField, in_their_words
from rumpus.core.game import Game
from rumpus.core.house import House, house_of
from rumpus.core.record import MAX_NAME_LENGTH
from rumpus.core.wording import excerpt, printable
from rumpus.files.text import bytes_of, decoded

MAX_BYTES = 100_000


def house_in(game: Game, data: bytes, file_name: str) -> House:
    """The house in a TOML file. One that gives no name is called after the file."""
    document = toml_in(data)
    if (named := document.pop("game", game.name)) != game.name:
        raise BadInput("file.other-game", found=excerpt(named), game=game.name)
    name = document.pop("name", PurePath(file_name).stem[:MAX_NAME_LENGTH])
    for key in document:
        if key not in game.house_parts:
            raise _misplaced(game, key)
    try:
        return house_of(game, {**document, "house": name})
    except BadInput as error:
        raise in_their_words(error, [FormField("house", "name", "text", "")]) from None


def house_named(game: Game, name: object) -> House:
    """The house in a TOML file, or else a preset, by its key or its title."""
    if not isinstance(name, str | os.PathLike):
        raise BadInput("file.not-a-house", found=excerpt(name))
    file, presets = Path(name), shipped_houses(game)
    key = "-".join(str(name).lower().split())
    if key in presets and not file.is_file():
        return presets[key]
    try:
        return house_in(game, bytes_of(file, MAX_BYTES), file.name)
    except BadInput as error:
        told = (
            error if os.path.lexists(file) else error.within("file.or-a-preset", presets=[*presets])
        )
        raise told.within("core.in-file", file=str(file)) from None


def shipped_houses(game: Game) -> dict[str, House]:
    """A game's presets, by the names of their files."""
    return {key: house_in(game, data, key) for key, data in _presets(game).items()}


@cache
def usual_house(game: Game) -> House:
    """The sheet's rules as the pages play them: on the usual preset's equipment, with no name."""
    key = game.rules_form.usual_preset
    fields = house_in(game, _presets(game)[key], key).fields if key else {}
    return house_of(game, {part: fields[part] for part in fields if part != "house"})


def houses_for_pages(game: Game) -> dict[str, House]:
    """The presets, on the usual house's equipment unless they lay out a board of their own."""
    usual, houses = usual_house(game), shipped_houses(game)
    for key, data in _presets(game).items():
        document = toml_in(data)
        if document.keys().isdisjoint(game.standard_fields):
            houses[key] = house_of(game, usual.beneath({**document, "house": houses[key].name}))
    return houses


def _presets(game: Game) -> dict[str, bytes]:
    files = sorted(game.rules_form.presets.iterdir(), key=lambda file: file.name)
    return {file.name.removesuffix(".toml"): file.read_bytes() for file in files}


def toml_in(data: bytes) -> dict[str, Any]:
    """A TOML file's tables, or an error that says what is wrong with it."""
    if len(data) > MAX_BYTES:
        raise BadInput("file.rules-too-large", kilobytes=MAX_BYTES // 1000)
    # Text that was pasted from a page or a chat brings hard spaces, and a fence around it.
    text = decoded(data, "rules").text.replace("\u00a0", " ")
    text = re.sub(r"^```\w*$", "", text, flags=re.MULTILINE)
    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise _syntax_fault(text, str(error)) from None
    if not document:
        raise BadInput("file.no-rules")
    return document


def _syntax_fault(text: str, complaint: str) -> BadInput:
    place = re.search(r"at line (\d+)", complaint)  # Only its words tell the line.
    line = text.split("\n")[int(place[1]) - 1] if place else ""
    is_curly = "“" in line or "‘" in line
    return BadInput(
        "file.not-toml", complaint=printable(complaint)[:200], has_curly_quotes=is_curly
    )


def _misplaced(game: Game, key: str) -> BadInput:
    for part, model in game.house_parts.items():
        if key in model.model_fields:
            return BadInput("file.misplaced-rule", name=key, part=part)
    known = ["name", "game", *(f"[{part}]" for part in game.house_parts)]
    return BadInput("file.unknown-part", name=excerpt(key), known=known)
