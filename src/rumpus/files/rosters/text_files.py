"""A list, or a CSV or TSV file, as sheets."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable

from rumpus.core.errors import BadInput
from rumpus.files.rosters.sheets import MAX_ROWS, Sheet, SheetBuilder

WHOLE_LINES, SPLIT_AT_COMMAS = "whole lines", "split at commas"

_SEPARATORS = "\t;|,"
_MARKUP = re.compile(r"\s*(\{\\rtf|<(!doctype|html|\?xml|table)\b)", re.IGNORECASE)


def sheets_of_text(text: str) -> list[Sheet]:
    """One sheet, or two where commas were typed, since "Lee, Sam" may be one name or two cells."""
    if _MARKUP.match(text):
        raise BadInput("roster.document")
    if text.count("\n") > MAX_ROWS * 20:
        raise BadInput("roster.sheet-too-large", limit=MAX_ROWS, of="rows")
    if declared := re.match(r'"?sep=(.)"?\n', text):
        return [_sheet("", _split("\n" + text[declared.end() :], declared[1]))]
    bare = re.sub(r'"[^"]{0,1000}"', "x", text)
    separator = _separator_of(bare)
    if separator is None:
        return [_sheet("", _lines(text))]
    # A person types a space after a comma, and a spreadsheet does not.
    if separator == "," and bare.count(", ") > 0.8 * bare.count(","):
        return [_sheet(WHOLE_LINES, _lines(text)), _sheet(SPLIT_AT_COMMAS, _split(text, ","))]
    return [_sheet("", _split(text, separator))]


def _separator_of(text: str) -> str | None:
    """The one that most lines have. Commas come last, since names and numbers have them too."""
    lines = [line for line in text.split("\n")[:200] if line.strip()]
    counts = Counter({each: sum(each in line for line in lines) for each in _SEPARATORS})
    most = max(counts.values())
    return next((each for each in _SEPARATORS if counts[each] > 0.6 * most), None)


def _split(text: str, separator: str) -> list[list[str]]:
    unclosed = BadInput("roster.unclosed-quote")
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
    except (csv.Error, ValueError):
        raise unclosed from None
    if text.count('"') % 2 and any("\n" in cell for cells in rows for cell in cells):
        raise unclosed
    return rows


def _lines(text: str) -> Iterable[list[str]]:
    """A cell to a line, unless most lines have columns that spaces or a dash part."""
    lines = [line.strip() for line in text.split("\n")]
    for sign, gap in (("   ", " {2,}"), (" - ", " - ")):
        if 2 * sum(sign in line for line in lines) > sum(map(bool, lines)):
            return [re.split(gap, line) for line in lines]
    quoted = (re.fullmatch(r'"((?:[^"]|"")*+)"', line) or line for line in lines)
    return ([each if isinstance(each, str) else each[1].replace('""', '"')] for each in quoted)


def _sheet(name: str, rows: Iterable[list[str]]) -> Sheet:
    builder = SheetBuilder(name)
    for number, cells in enumerate(rows, start=1):
        for column, text in enumerate(cells):
            if text:
                builder.put(number, column, text)
    return builder.sheet()
