"""Where the names are in a roster with no header, by what its cells hold."""

import re

from rumpus.camp.roster.cells import Columns, Row
from rumpus.camp.roster.remarks import CABIN_WORD
from rumpus.core.wording import listed

_NO_NAME = re.compile(
    r"[\W\d_]*|\S+@\S+\.\w+|[mfyn]|yes|no|true|false|(fe)?male|boy|girl", re.IGNORECASE
)
_SUFFIX = re.compile(r"(jr|sr|i+|iv)\.?", re.IGNORECASE)
_LABELLED = re.compile(r"(\D[^:]*): (.+)")
_NAME_AND_CABIN = Columns((0,), 1)


def rejoined(row: Row) -> Row:
    """In a plain list, the comma of "Lee, Sam" or "Joe Smith, Jr." is part of the name."""
    if len(row.filled) == 2 and (" " not in row.filled[0] or _SUFFIX.fullmatch(row.filled[1])):
        return Row(row.number, (", ".join(row.filled),))
    return row


def as_columns(rows: list[Row], notes: list[str]) -> tuple[list[Row], list[Columns]]:
    """The rows may be laid out afresh, so that each has one name."""
    if 3 * sum(len(row.filled) == 1 for row in rows) >= len(rows):
        rows = [rejoined(row) if row.is_prose else row for row in rows]
    is_plain_list = all(len(row.filled) == 1 or _LABELLED.fullmatch(row.filled[0]) for row in rows)
    if is_plain_list or _is_running_text(rows):
        return [each for row in rows for each in _spread(row)], [_NAME_AND_CABIN]
    if _has_a_column_a_cabin(rows):
        top, *others = rows
        notes.append(f"Rumpus took each column as a group: {listed(top.filled)}.")
        cells = (
            (row.number, row.at(n), cabin) for n, cabin in enumerate(top.cells) for row in others
        )
        return [Row(number, (name, cabin)) for number, name, cabin in cells if name], [
            _NAME_AND_CABIN
        ]
    return rows, [_by_contents(rows, notes)]


def _spread(row: Row) -> list[Row]:
    """As in "Al, Bo, Cy" or "Pine: Al, Bo"."""
    labelled = _LABELLED.fullmatch(row.filled[0])
    cabin, first = labelled.groups() if labelled else ("", row.filled[0])
    *names, last = first, *row.filled[1:]
    names += last.removeprefix("and ").split(" and ") if names else [last]
    return [Row(row.number, (name, cabin)) for name in names]


def _is_running_text(rows: list[Row]) -> bool:
    cells = [cell for row in rows for cell in row.filled]
    if any(map(_NO_NAME.fullmatch, cells)) or len(set(cells)) < 0.9 * len(cells):
        return False
    is_typed = all(row.is_prose for row in rows[:-1]) and len(rows[0].filled) > 2
    return len(rows) == 1 or is_typed


def _has_a_column_a_cabin(rows: list[Row]) -> bool:
    top, *others = rows
    if {cell.lower() for cell in top.filled} == {"boys", "girls"}:
        return True
    cells = [cell for row in others for cell in row.filled]
    are_whole_names = _are_whole_names(cells, share=0.8) and len(set(cells)) > 0.8 * len(cells)
    is_label = (" " not in cell or CABIN_WORD.search(cell) for cell in top.filled)
    return len(top.filled) > 1 and are_whole_names and all(is_label)


def _are_whole_names(cells: list[str], share: float = 0.5) -> bool:
    return sum(bool(re.search(r"[^\W\d]\S* \w", cell)) for cell in cells) > share * len(cells)


def _by_contents(rows: list[Row], notes: list[str]) -> Columns:
    width = max(len(row.cells) for row in rows)
    filled = {n: [row.at(n) for row in rows if row.at(n)] for n in range(width)}
    worded = [
        column
        for column, cells in filled.items()
        if 2 * sum(not _NO_NAME.fullmatch(cell) for cell in cells) > len(cells)
    ]
    if len(worded) < 2:
        return Columns(tuple(worded) or (0,))

    def is_cabin(column: int) -> bool:
        cells = filled[column]
        repeats = len(cells) > 2 and len(set(cells)) <= 0.6 * len(cells)
        return repeats or all(CABIN_WORD.search(cell) or cell[-1].isdigit() for cell in cells)

    cabin = next(filter(is_cabin, reversed(worded)), None)
    others = [column for column in worded if column != cabin]
    whole = next((column for column in others[:2] if _are_whole_names(filled[column])), None)
    names = tuple(others[:2]) if whole is None else (whole,)
    if cabin is None:
        cabin = next((column for column in others if column not in names), None)

    meaning = f"{_numbered(names)} as the name"
    if cabin is not None:
        meaning += f", {_numbered((cabin,))} as the cabin"
    if unread := tuple(column for column in worded if column not in (*names, cabin)):
        meaning += f", and nothing from {_numbered(unread)}"
    notes.append(f"There are no headings, so Rumpus took {meaning}. To say otherwise, add some.")
    return Columns(names, cabin)


def _numbered(columns: tuple[int, ...]) -> str:
    return f"{'column' if len(columns) == 1 else 'columns'} {listed(each + 1 for each in columns)}"
