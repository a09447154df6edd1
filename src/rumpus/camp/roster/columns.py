"""Finds the names among a roster's rows: by its headings, or else by what the columns hold."""

import re
from dataclasses import dataclass

from rumpus.camp.roster.cells import Row
from rumpus.camp.roster.headings import meaning_of
from rumpus.core.errors import BadInput
from rumpus.core.record import MAX_NAME_LENGTH, checked_name
from rumpus.core.wording import counted, listed, quoted

_HEADER_WITHIN = 20  # rows
_MAX_SKIPS_QUOTED = 5

_BULLET = re.compile(r"^(\d{1,3}[.):]|[-*•·–])\s+(?=\S)|^\d{1,3}[.)](?=[^\W\d])")
_TITLE = re.compile(
    r"\b(roster|list|register|sign.?ups?|tournament|summer camp|\w+ \w+ camp|week \d|session \d"
    r"|export(ed)?|report|generated|printed|20\d\d)\b|^#|:$",
    re.IGNORECASE,
)
_FOOTER = re.compile(
    r"(grand )?totals?\b[^a-z]*(campers|names|players)?[^a-z]*|count\b.*\d"
    r"|\(?\d+ (rows?|campers|names|players)\b.*|#\D.*",
    re.IGNORECASE,
)
_NO_NAME = re.compile(
    r"[\W\d_]*|\S+@\S+\.\w+|[mfyn]|yes|no|true|false|(fe)?male|boy|girl", re.IGNORECASE
)
_BESIDE_A_SURNAME = re.compile("vorname|voornaam|pr[eé]nom", re.IGNORECASE)
"""In these languages, a heading of plain "name" next to them means the surname."""
_CABIN = re.compile(r"\b(cabin|bunk|tent|group|lodge|team)\b|\d", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    name: str
    cabin: str = ""


@dataclass(frozen=True)
class _Columns:
    names: tuple[int, ...]
    """Their cells are joined, in this order."""
    cabin: int | None = None


def entries_in(rows: list[Row], notes: list[str]) -> tuple[list[Entry], bool]:
    """Also says whether a header was found. What it guesses or skips is added to `notes`."""
    header = _header_among(rows[:_HEADER_WITHIN])
    body = rows[rows.index(header) + 1 :] if header else _below_titles(rows)
    skipped = [row for row in rows[: len(rows) - len(body)] if row != header]
    if not header and body and len(body[0].filled) > 1 and all(map(meaning_of, body[0].filled)):
        found = listed(map(quoted, body[0].filled))
        notes.append(f'No column is headed "Name". The headings are {found}.')
        return [], False
    if not header and _is_one_long_line(body):
        body = [Row(row.number, (cell,)) for row in body for cell in row.filled]
    columns = _headed(header) if header else _guessed(body, notes)

    entries, section = [], ""
    for row in body:
        name = _BULLET.sub("", " ".join(filter(None, map(row.at, columns.names))))
        if header and row.filled == header.filled:
            continue
        if name.endswith(":") and len(row.filled) == 1:
            section = name.removesuffix(":")
        elif not name or _FOOTER.fullmatch(row.filled[0]):
            skipped.append(row)
        else:
            cabin = (row.at(columns.cabin) or section)[:MAX_NAME_LENGTH]
            entries.append(Entry(_checked(name, row), cabin and _checked(cabin, row)))
    if skipped:
        shown = [f"row {row.number} ({quoted(' '.join(row.filled))})" for row in skipped]
        more = [counted(len(shown) - _MAX_SKIPS_QUOTED, "more row")] * (
            len(shown) > _MAX_SKIPS_QUOTED
        )
        notes.append(f"Left out as no name: {listed(shown[:_MAX_SKIPS_QUOTED] + more)}.")
    return entries, header is not None


def _checked(name: str, row: Row) -> str:
    try:
        return checked_name(name)
    except BadInput as error:
        raise BadInput(f"Row {row.number}: {error}") from None


def _header_among(rows: list[Row]) -> Row | None:
    """The row with most headings. A title such as "Campers" has fewer, or comes earlier."""

    def headings_in(row: Row) -> int:
        meanings = list(filter(None, map(meaning_of, row.filled)))
        is_naming = not {"name", "first", "last", "team"}.isdisjoint(meanings)
        # "Child" may be a surname, so on its own it heads a column only below titles.
        is_plain = len(meanings) > 1 or any("name" in cell.lower() for cell in row.filled)
        above = rows[: rows.index(row)]
        is_likely = is_plain or all(
            _is_title(each) or len(each.filled) < len(row.filled) for each in above
        )
        return len(meanings) * is_naming * is_likely

    best = max(rows, key=headings_in, default=None)
    if best is None or not headings_in(best):
        return None
    following = rows[rows.index(best) + 1 :][:1]
    return following[0] if following and headings_in(following[0]) == headings_in(best) else best


def _headed(header: Row) -> _Columns:
    first = {meaning_of(cell): column for column, cell in reversed([*enumerate(header.cells)])}
    if "first" not in first:
        names = [first.get("name", first.get("team")), first.get("last")]
    elif "last" in first or "name" not in first:
        names = [first["first"], first.get("last")]
    elif _BESIDE_A_SURNAME.match(header.at(first["first"])):
        names = [first["first"], first["name"]]
    else:
        names = [first["name"]]
    team = first.get("team") if first.get("team") not in names else None
    return _Columns(tuple(each for each in names if each is not None), first.get("cabin", team))


def _is_title(row: Row) -> bool:
    return len(row.filled) <= 2 and bool(_TITLE.search(row.filled[0]))


def _below_titles(rows: list[Row]) -> list[Row]:
    """In a table, a first row with one cell is a title. In a plain list it has to look like one."""
    is_table = 2 * sum(len(row.filled) > 1 for row in rows) > len(rows)
    for index, row in enumerate(rows):
        is_alone = (
            is_table
            and len(row.filled) == 1
            and rows[index:][1:2]
            and rows[index + 1].number > row.number + 1
        )
        is_section = row.filled[0].endswith(":") and any(
            each.filled[0].endswith(":") for each in rows[index + 1 :]
        )
        if is_section or not (is_alone or _is_title(row)):
            return rows[index:]
    return []


def _is_one_long_line(rows: list[Row]) -> bool:
    """As in "Al, Bo, Cy", perhaps wrapped."""
    widths = {len(row.filled) for row in rows}
    is_all_names = not any(_NO_NAME.fullmatch(cell) for row in rows for cell in row.filled)
    cells = [cell for row in rows for cell in row.filled]
    is_ragged = len(widths) > 1 and max(widths) > 3 and len(set(cells)) > 0.9 * len(cells)
    return is_all_names and (len(rows) == 1 or is_ragged)


def _guessed(rows: list[Row], notes: list[str]) -> _Columns:
    width = max((len(row.cells) for row in rows), default=0)
    filled = {column: [row.at(column) for row in rows if row.at(column)] for column in range(width)}
    worded = [
        column
        for column, cells in filled.items()
        if 2 * sum(not _NO_NAME.fullmatch(cell) for cell in cells) > len(cells)
    ]
    if len(worded) < 2:
        return _Columns(tuple(worded) or (0,))

    def is_cabin(column: int) -> bool:
        cells = filled[column]
        repeats = len(cells) > 2 and len(set(cells)) <= 0.6 * len(cells)
        return repeats or all(map(_CABIN.search, cells))

    cabin = next(filter(is_cabin, reversed(worded)), None)
    first, *others = (column for column in worded if column != cabin)
    is_whole = 2 * sum(" " in _BULLET.sub("", cell) for cell in filled[first]) > len(filled[first])
    names = (first,) if is_whole or not others else (first, others.pop(0))
    cabin = next(iter(others), None) if cabin is None else cabin
    meaning = f"column{'s' * (len(names) > 1)} {listed(each + 1 for each in names)} as the name"
    meaning += "" if cabin is None else f", and column {cabin + 1} as the cabin"
    notes.append(f"There are no headings, so Rumpus took {meaning}. To say otherwise, add some.")
    return _Columns(names, cabin)
