"""Proposes where a sheet's people are, and says when that is only a guess.

It is sure of headings that it knows, and of a shape that can mean one thing. For any other file the
organiser is asked, so a new kind of file needs no new guess here.
"""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, takewhile

from rumpus.files.rosters.headings import is_numbered, is_of_adults, is_of_children, meaning_of
from rumpus.files.rosters.lines import ColumnMapping, Layout, is_remark, names_in
from rumpus.files.rosters.sheets import Row, Sheet, letter_of
from rumpus.tournaments.campers import CABIN_WORD

HEADINGS_WITHIN = 20  # rows
_SAMPLE = 200  # rows
_MOST_DESCRIBED = 12

_NO_WORDS = re.compile(r"[\W\d_]*|\S+@\S+|[mfynx]|yes|no|true|false|(fe)?male|boy|girl", re.I)
_WHOLE_NAME = re.compile(r"[^\d\s]+(\s[^\d\s]+)+")


@dataclass(frozen=True)
class Proposal:
    """A mapping, and how much it can be trusted."""

    mapping: ColumnMapping
    is_sure: bool
    known_headings: int = 0
    is_remembered: bool = False


def propose(sheet: Sheet, heading_row: int | None = None, layout: Layout | None = None) -> Proposal:
    """A mapping that agrees with the heading row and the layout, where those are given."""
    headings = _heading_row(sheet, layout) if heading_row is None else sheet.row(heading_row)
    table = Table(sheet, headings)
    proposals = {
        "rows": table.as_rows,
        "column-per-cabin": table.as_column_per_cabin,
        "row-per-cabin": table.as_row_per_cabin,
    }
    if layout:
        proposal = proposals[layout]()
        is_settled = layout != "rows" and len(proposal.mapping.names) > 0
        return replace(proposal, is_sure=proposal.is_sure or is_settled)
    by_row, by_column, rows = (proposals[each]() for each in reversed(proposals))
    sure = (each for each in (by_row, rows, by_column) if each.is_sure)
    is_all_names = len(table.wordy) > 1 and table.whole == table.wordy and not rows.known_headings
    return next(sure, by_column if is_all_names and headings.cells else rows)


def _heading_row(sheet: Sheet, layout: Layout | None) -> Row:
    rows = sheet.visible[:HEADINGS_WITHIN]
    known = {row: _known_in(row, rows[:index], sheet) for index, row in enumerate(rows)}
    if max(known.values(), default=0) > (layout == "column-per-cabin"):
        best = max(rows, key=known.__getitem__)
        below = sheet.row(best.number + 1)
        return below if known.get(below) == known[best] else best
    wide = (row for row in rows if not (row.lone or any(map(is_remark, row.cells.values()))))
    top = next((row for row in wide if 2 * len(row.cells) > len(sheet.columns)), sheet.row(0))
    return top if layout == "column-per-cabin" or Table(sheet, top).has_labels else sheet.row(0)


def _known_in(row: Row, above: list[Row], sheet: Sheet) -> int:
    """How many known headings it has. One alone may be a name, as "Child" is, so it needs more."""
    known = [column for column, text in row.cells.items() if meaning_of(text)]
    if len(known) != 1:
        return len(known)
    is_on_top = not sheet.row(row.number - 1).cells or all(
        len(each.cells) < len(row.cells) or any(map(is_remark, each.cells.values()))
        for each in above
    )
    says_name = "name" in row.at(known[0]).lower()
    is_unlike_names = len(row.cells) == 1 or says_name or Table(sheet, row).has_labels
    return int((is_on_top or says_name) and is_unlike_names and not is_numbered(row.at(known[0])))


class Table:
    """A sheet's columns under one row of headings, which may be empty."""

    def __init__(self, sheet: Sheet, headings: Row) -> None:
        self._sheet, self._headings = sheet, headings
        upper = sheet.row(headings.number - 1)
        self._upper = upper if len(upper.cells) > 1 else sheet.row(0)
        self._cells: dict[int, list[str]] = {column: [] for column in sheet.columns}
        for row in [each for each in sheet.visible if each.number > headings.number][:_SAMPLE]:
            if len(sheet.columns) == 1 or not any(map(is_remark, row.cells.values())):
                for column, text in row.cells.items():
                    self._cells[column].append(text)

    def heading(self, column: int) -> str:
        return self._headings.at(column) or self._upper.at(column)

    def group(self, column: int) -> str:
        return self._upper.over(column)

    def described(self) -> dict[str, object]:
        """Details for a message: the first columns by letter, with a heading or a first cell."""
        columns = self._sheet.columns if len(self._cells) <= _MOST_DESCRIBED else self.wordy
        shown = columns[:_MOST_DESCRIBED]
        tops = {letter_of(n): self.heading(n) or "".join(self._cells[n][:1]) for n in shown}
        return {"columns": tops, "more": len(self._cells) - len(tops)}

    @cached_property
    def wordy(self) -> list[int]:
        """The columns that could hold names or cabins."""
        return [n for n in self._cells if self._mostly(n, lambda x: not _NO_WORDS.fullmatch(x))]

    @cached_property
    def whole(self) -> list[int]:
        """The columns of whole names."""
        named = (each for each in self.wordy if self._mostly(each, _WHOLE_NAME.fullmatch))
        return [each for each in named if not self._repeats(each)]

    @property
    def has_labels(self) -> bool:
        """Whether the heading row is unlike those below it, whatever its words mean."""
        tops = self._headings.cells.items()
        if any(text in self._cells[column] or text.isdigit() for column, text in tops):
            return False
        return self._are_cabins or any(
            not _WHOLE_NAME.fullmatch(text) or CABIN_WORD.match(text)
            if column in self.whole
            else self._cells[column] and column not in self.wordy and not _NO_WORDS.fullmatch(text)
            for column, text in tops
        )

    def as_rows(self) -> Proposal:
        whole, first, last = (self._best_headed(each) for each in ("name", "first", "last"))
        if last and not first:  # Such as "Nickname", or "Preferred first name".
            first = [each for each in self._unknown if "name" in self.heading(each).lower()]
        known = sum(bool(meaning_of(text)) for text in self._headings.cells.values())
        if whole and first and self.rank(whole[0]) > self.rank(first[0]):
            parts = [whole]
        elif first and last:
            parts = [first, last]
        elif whole and whole[0] in self.whole:
            parts = [whole]
        else:  # Beside "Surname" or "Vorname", a plain "Name" is the other half.
            teams = [] if self._unknown else self._best_headed("team")
            parts = [each for each in (first, whole, last) if each] or [teams]
        if parts[0]:
            names = tuple(part[0] for part in parts)
            lists = len(self._best_headed("cabin")) or 1
            is_sure = all(len(part) in (1, lists) for part in parts) and parts != [last]
            is_sure &= not (self._is_several(names[0]) or self._has_rival(names[0]))
            if len(names) == 1 and (spill := self._spill(names[0])):
                names, is_sure = (*names, *spill[:1]), False
            return Proposal(self._mapping("rows", names, self.cabin_beside(names)), is_sure, known)
        return replace(self._as_unheaded_rows(), known_headings=known)

    def _as_unheaded_rows(self) -> Proposal:
        """It is sure of one column of names, alone or beside one other."""
        unique = [each for each in self._unknown if not self._repeats(each)] or self._unknown
        whole = [each for each in unique if each in self.whole]
        names = tuple(whole[:1] or unique[:2] or self._sheet.columns[:1])
        is_sure = len(self.wordy) == 1 or (len(self.wordy) == 2 and len(self.whole) == 1)
        is_sure &= names[0] in unique and not self._is_several(names[0])
        is_sure &= not self._is_name_and_cabin(names[0])
        return Proposal(self._mapping("rows", names, self.cabin_beside(names)), is_sure)

    def as_column_per_cabin(self) -> Proposal:
        names = [each for each in self.wordy if self._headings.at(each)]
        if len(slots := self._best_headed("name")) > 1 and all(map(self.group, slots)):
            is_sure = len({self.heading(each) for each in slots}) == 1
            return Proposal(self._mapping("column-per-cabin", tuple(slots), None), is_sure)
        children = [each for each in names if not is_of_adults(self.heading(each))]
        names = [each for each in children if each in self.whole] or children
        # Columns of one length could as well be a parent and a child to a row.
        is_uneven = len({len(self._cells[each]) for each in names}) > 1
        is_sure = self._are_cabins or (names == self.whole and is_uneven)
        is_sure &= len(names) > 1 and names == self.wordy == self._unknown
        return Proposal(self._mapping("column-per-cabin", tuple(names), None), is_sure)

    def as_row_per_cabin(self) -> Proposal:
        slots = self._best_headed("name")
        others = [each for each in self.wordy if not is_of_adults(self.heading(each))]
        cabin = self.cabin_beside(tuple(slots or others[1:] or others))
        slots += self._spill(slots[-1]) if slots and slots[-1] in self.whole else []
        names = tuple(slots or [each for each in others if each != cabin])
        if len(names) == 1:
            is_alone = len(self.wordy) < 3 and not self._is_typed_table(names[0])
            is_sure = self._is_several(names[0]) and (bool(slots) or is_alone)
        else:
            is_sure = bool(slots) and all(is_numbered(self.heading(each)) for each in slots)
        return Proposal(self._mapping("row-per-cabin", names, cabin), is_sure, len(slots))

    def cabin_beside(self, names: tuple[int, ...]) -> int | None:
        headed = [*self._best_headed("cabin"), *self._best_headed("team")]
        unheaded = [n for n in self.wordy if n not in self.whole and not self._headings.cells]
        return next((each for each in (*headed, *unheaded) if each not in names), None)

    @property
    def _are_cabins(self) -> bool:
        tops = self._headings.cells.values()
        are_cabins = (CABIN_WORD.search(each) or each.lower() in ("boys", "girls") for each in tops)
        return len(tops) > 1 and all(are_cabins)

    @cached_property
    def _unknown(self) -> list[int]:
        """The columns that could hold children, under a heading that is not known."""
        headings = {each: self.heading(each) for each in self.wordy}
        return [n for n, text in headings.items() if not (meaning_of(text) or is_of_adults(text))]

    def _spill(self, column: int) -> list[int]:
        """The columns to its right that share its heading, as they do under a merged one."""
        return [*takewhile(lambda n: n in self.wordy and not self.heading(n), count(column + 1))]

    def _has_rival(self, column: int) -> bool:
        """Whether "Your name" stands beside a column that says it is the child's."""
        rivals = (each for each in self._unknown if each in self.whole)
        return not any(self.rank(column)) and any(self.rank(each)[0] for each in rivals)

    def _best_headed(self, meaning: str) -> list[int]:
        """The columns with such a heading, and only a child's if any says whose it is."""
        headed = [each for each in self._cells if meaning_of(self.heading(each)) == meaning]
        if meaning != "cabin":
            headed = [each for each in headed if each in self.wordy or not self._cells[each]]
            headed = [each for each in headed if not is_of_adults(self.group(each))]
        best = max(map(self.rank, headed), default=None)
        return [each for each in headed if self.rank(each) == best]

    def rank(self, column: int) -> tuple[bool, bool]:
        return is_of_children(self.heading(column)), is_of_children(self.group(column))

    def _is_several(self, column: int) -> bool:
        """Whether its cells are lists, as "Al Ray, Bo Wu", "Al, Bo, Cy" and "Oak: Al" are."""

        def is_a_list(cell: str) -> bool:
            names = names_in(cell)
            is_a_pair = len(names) == 2 and all(map(_WHOLE_NAME.fullmatch, names))
            return ": " in cell or len(names) > 2 or (is_a_pair and may_be_pairs)

        # Under "Name", "De La Cruz, Mary Kate" is one child.
        may_be_pairs = self.heading(column).lower()[-1:] in ("", "s")
        return self._mostly(column, is_a_list, 0.4)

    def _is_typed_table(self, column: int) -> bool:
        """Whether its lists could be rows, as "Al, Ray, Oak" above "Bo, Wu, Elm" could."""
        lists = [names_in(cell) for cell in self._cells[column] if ": " not in cell]
        are_whole = all(_WHOLE_NAME.fullmatch(name) for each in lists for name in each)
        sizes = Counter(map(len, lists))
        return len(lists) > 1 and not are_whole and 2 * max(sizes.values()) > len(lists)

    def _is_name_and_cabin(self, column: int) -> bool:
        """Whether its cells are like "Al Ray, Pine", and unlike "Ray, Al"."""
        pairs = [cell.split(", ") for cell in self._cells[column] if cell.count(", ") == 1]
        is_unlike = sum(" " in last for last, _ in pairs) > len(pairs) / 2
        return len(pairs) > 1 and (is_unlike or len({x for _, x in pairs}) <= 0.6 * len(pairs))

    def _mostly(self, column: int, test: Callable[[str], object], share: float = 0.5) -> bool:
        cells = self._cells[column]
        return sum(bool(test(each)) for each in cells) > share * len(cells)

    def _repeats(self, column: int) -> bool:
        cells = self._cells[column]
        return len(cells) > 2 and len(set(cells)) <= 0.6 * len(cells)

    def _mapping(self, layout: Layout, names: tuple[int, ...], cabin: int | None) -> ColumnMapping:
        return ColumnMapping(self._headings.number, layout, names, cabin)
