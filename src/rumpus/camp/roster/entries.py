"""The names among one sheet's rows."""

import re
from dataclasses import dataclass

from rumpus.camp.roster import guessing, headings, remarks
from rumpus.camp.roster.cells import Row
from rumpus.core.errors import BadInput
from rumpus.core.record import MAX_NAME_LENGTH, checked_name
from rumpus.core.wording import listed, quoted

_MOST_QUOTED = 5
_LONGEST_SHORTENED = 2 * MAX_NAME_LENGTH
"""Anything longer is no name, and means that the file has been misread."""
_BULLET = re.compile(
    r"^(\d{1,3}([.):]| -)|#\d{1,3}|[-*•·–☐□]|\[ ?\])\s+(?=\S)|^\d{1,3}[.)](?=[^\W\d])"
)


@dataclass(frozen=True)
class Entry:
    name: str
    cabin: str = ""


def entries_in(rows: list[Row], notes: list[str]) -> tuple[list[Entry], bool]:
    """Also says whether a header was found. What it guesses or skips is added to `notes`."""
    header = headings.header_among(rows)
    below = rows[rows.index(header) + 1 :] if header else remarks.below_titles(rows)
    skipped = [row for row in rows[: len(rows) - len(below)] if row != header]
    skipped += filter(remarks.is_remark, below)
    repeated = header.filled if header else None
    body = [row for row in below if not remarks.is_remark(row) and row.filled != repeated]
    if not header and (not body or _is_a_header_with_no_names(body[0], notes)):
        return [], False

    cabin_at = _cabins_by_heading(body, notes)
    body = [row for row in body if row.number in cabin_at]
    if header is None:
        body, lists = guessing.as_columns(body, notes)
    else:
        lists = headings.columns_under(header, notes)
        body = list(map(guessing.rejoined, body)) if len(header.cells) == 1 else body

    entries, named = [], set()
    for columns in lists:
        for row in body:
            if name := _BULLET.sub("", " ".join(filter(None, map(row.at, columns.names)))):
                cabin = (row.at(columns.cabin) or cabin_at[row.number])[:MAX_NAME_LENGTH]
                entries.append(
                    Entry(_checked(name, row, notes), cabin and _checked(cabin, row, notes))
                )
                named.add(row)
    _note("Left out as no name", [*skipped, *(row for row in body if row not in named)], notes)
    return entries, header is not None


def _is_a_header_with_no_names(row: Row, notes: list[str]) -> bool:
    if len(row.filled) < 2 or not all(map(headings.meaning_of, row.filled)):
        return False
    notes.append(f'No column is headed "Name". The headings are {listed(map(quoted, row.filled))}.')
    return True


def _cabins_by_heading(rows: list[Row], notes: list[str]) -> dict[int, str]:
    """For the number of each row that is no such heading, the one that it stands under."""
    found, cabin, cabin_at = remarks.cabin_headings(rows), "", {}
    for row in rows:
        if row in found:
            cabin = row.filled[0].removesuffix(":")
        else:
            cabin_at[row.number] = cabin
    _note("Taken as cabins", list(found), notes)
    return cabin_at


def _checked(name: str, row: Row, notes: list[str]) -> str:
    if len(name) > _LONGEST_SHORTENED:
        raise BadInput(
            f"Row {row.number} has {len(name):,} characters, which is too long for a name: "
            f"{quoted(name)}. Put one name on each line."
        )
    if len(name) > MAX_NAME_LENGTH:
        notes.append(f"The name in row {row.number} was cut to {MAX_NAME_LENGTH} characters.")
        name = name[:MAX_NAME_LENGTH]
    try:
        return checked_name(name)
    except BadInput as error:
        raise BadInput(f"Row {row.number}: {error}") from None


def _note(what: str, rows: list[Row], notes: list[str]) -> None:
    first = sorted(rows, key=lambda row: row.number)[:_MOST_QUOTED]
    shown = [f"row {row.number} ({quoted(' '.join(row.filled))})" for row in first]
    if len(rows) > len(shown):
        shown.append(f"{len(rows) - len(shown)} more")
    if shown:
        notes.append(f"{what}: {listed(shown)}.")
