"""Reads a house's rules from a TOML file, or a preset. See docs/house-rules.md."""

import os
import re
import tomllib
from pathlib import Path, PurePath
from typing import Any

from rumpus.core.errors import BadInput
from rumpus.core.forms import FormField, in_their_words
from rumpus.core.game import Game
from rumpus.core.house import House, house_of
from rumpus.core.record import MAX_NAME_LENGTH
from rumpus.core.wording import listed, printable, quoted
from rumpus.files.text import bytes_of, decoded

MAX_BYTES = 100_000


def house_in(game: Game, data: bytes, file_name: str) -> House:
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
        raise in_their_words(error, [FormField("house", "name", "text", "")]) from None


def house_named(game: Game, name: object) -> House:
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


def shipped_houses(game: Game) -> dict[str, House]:
    """By the names of their files."""
    files = sorted(game.rules_form.presets.iterdir(), key=lambda file: file.name)
    stems = {file.name.removesuffix(".toml"): file for file in files}
    return {stem: house_in(game, file.read_bytes(), file.name) for stem, file in stems.items()}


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


def _misplaced(game: Game, key: str) -> str:
    for part, model in game.house_parts.items():
        if key in model.model_fields:
            return f"{key}: belongs under a line that says [{part}]."
    known = listed(["name", "game", *(f"[{part}]" for part in game.house_parts)])
    return f"{quoted(key)} is not a part of a rules file; the parts are {known}."
