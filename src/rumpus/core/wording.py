"""Small pieces of English."""

import json
from collections.abc import Iterable

LONGEST_QUOTE = 40


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """As in "1, 2 and 3"."""
    *rest, last = (str(item) for item in items)
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(count: int, noun: str) -> str:
    """As in "1 ball" and "2 balls"."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def quoted(value: object) -> str:
    """A user's value, short and free of control characters, for use inside a message."""
    if isinstance(value, dict):
        return "an object"
    if isinstance(value, list | tuple):
        return "a list"
    text = json.dumps(value, ensure_ascii=False, default=str)
    if len(text) > LONGEST_QUOTE:
        text = text[:LONGEST_QUOTE] + ('..."' if text[0] == '"' else "...")
    return printable(text)


def printable(text: str) -> str:
    """The text with anything that a terminal would act on written as an escape."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
