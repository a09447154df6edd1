"""Puts words to a code and its details, from the catalogues.

A code is "area.name". Its area's catalogue is the TOML file `area.en.toml`, in which each name has
a Jinja template. The entry `macros`, if there is one, is shared by the rest of its file.
"""

import json
import math
import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache, partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, Any, Literal

from pydantic_core import to_jsonable_python

from rumpus.core.sides import other

if TYPE_CHECKING:
    from jinja2 import Environment, Template

LANGUAGE, LOCALE = "en", "en_GB"
LONGEST_QUOTE = 40
CODE = re.compile(r"[a-z-]+\.[a-z0-9-]+")
_NUMERAL = "$number"  # Marks the excerpt of a number that JSON cannot hold, such as NaN.

_folders: dict[str, Traversable] = {}


def say(code: str, /, **details: object) -> str:
    return _template(code).render(details)


def add_catalogue(area: str, folder: Traversable) -> None:
    """Says where a game keeps its catalogue. All others are in `rumpus/wording`."""
    _folders[area] = folder


@cache
def catalogue(area: str) -> Mapping[str, str]:
    """An area's templates by name. English stands in for those that the language lacks."""
    folder = _folders.get(area, files("rumpus") / "wording")
    found = (folder / f"{area}.{each}.toml" for each in dict.fromkeys(("en", LANGUAGE)))
    texts = (file.read_text(encoding="utf-8") for file in found if file.is_file())
    return {name: words for text in texts for name, words in tomllib.loads(text).items()}


def is_code(text: str) -> bool:
    area, _, name = text.partition(".")
    return bool(CODE.fullmatch(text[:80])) and name in catalogue(area)


def as_json(details: Mapping[str, object]) -> dict[str, Any]:
    """A copy of some details with only JSON's own types in it."""
    # Pydantic alone would choke on half a character, which a file's name or a field may hold.
    text = json.dumps(details, default=partial(to_jsonable_python, fallback=str))
    return dict(json.loads(text))


def listed(items: Iterable[object], style: Literal["standard", "or"] = "standard") -> str:
    """A list in words, as in "1, 2 and 3"."""
    from babel.lists import format_list

    return format_list([str(each) for each in items], style, LOCALE)


@lru_cache
def plural(count: int, one: str, many: str) -> str:
    """The form of a word that goes with a count."""
    from babel import Locale

    return one if Locale.parse(LOCALE).plural_form(count) == "one" else many


def counted(count: int, noun: str) -> str:
    """A count with its noun, as in "1 ball" and "2 balls"."""
    return f"{count} {plural(count, noun, f'{noun}s')}"


def excerpt(value: object) -> object:
    """As much of a user's value as `quoted` shows, as JSON data for an error's details."""
    if isinstance(value, dict | list | tuple):
        return {} if isinstance(value, dict) else []
    if not isinstance(value, int | float | None):
        return str(value)[:LONGEST_QUOTE]
    text = json.dumps(value)
    fits_json = len(text) <= LONGEST_QUOTE and math.isfinite(value or 0)
    return value if fits_json else {_NUMERAL: text[: LONGEST_QUOTE + 1]}


def quoted(value: object) -> str:
    """A user's value or its excerpt, short and free of control characters, for a message."""
    if isinstance(value, dict) and _NUMERAL in value:
        text = str(value[_NUMERAL])
    elif isinstance(value, dict | list | tuple):
        return say("core.an-object" if isinstance(value, dict) else "core.a-list")
    else:
        text = json.dumps(value, ensure_ascii=False, default=str)
    if len(text) > LONGEST_QUOTE:
        text = text[:LONGEST_QUOTE] + ('..."' if text[0] == '"' else "...")
    return printable(text)


def printable(text: str) -> str:
    """The text with anything that a terminal would act on written as an escape."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


@cache
def _template(code: str) -> "Template":
    area, _, name = code.partition(".")
    entries = catalogue(area)
    template = environment().from_string(entries.get("macros", "").strip() + entries[name])
    template.globals = dict(template.globals)  # Copying Jinja's ChainMap takes a third of a render.
    return template


@cache
def environment() -> "Environment":
    from jinja2 import Environment, StrictUndefined  # A program may never ask for any words.

    made = Environment(undefined=StrictUndefined, trim_blocks=True)
    filters = listed, plural, counted, quoted, printable, other
    made.filters |= {each.__name__: each for each in filters}
    made.filters["thousands"] = "{:,}".format
    made.globals["say"] = say
    return made
