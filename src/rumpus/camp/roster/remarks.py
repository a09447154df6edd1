"""The lines of a roster that are no names: titles, totals and the headings of cabins."""

import re

from rumpus.camp.roster.cells import Row

_LONGEST_TITLE = 4  # rows

_TITLE = re.compile(
    r"\b(roster|list of|(\w+s|name|camper|player|\w+ \w+) list|register"
    r"|sign.?ups?|tournament|summer camp|\w+ \w+ camp|week \d|session \d"
    r"|export(ed)?|report|generated|printed|20\d\d|(mon|tues|wednes|thurs|fri|satur|sun)day \w+)\b"
    r"|^camp \w|^#\D|:$",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r"(grand )?totals?\b[^a-z]*(campers|names|players)?[^a-z]*|count\b.*\d"
    r"|\(?\d+ (rows?|campers|names|players)\b.*|#\D.*|page \d.*|(printed|generated|exported)\b.*"
    r"|(counsell?ors?|leaders?|staff|notes?|date|time)\s*:.+",
    re.IGNORECASE,
)
CABIN_WORD = re.compile(r"\b(cabin|bunk|tent|group|team)\b", re.IGNORECASE)


def is_title(row: Row) -> bool:
    return len(row.filled) <= 2 and bool(_TITLE.search(row.filled[0]))


def is_remark(row: Row) -> bool:
    return bool(_REMARK.fullmatch(row.filled[0]))


def cabin_headings(rows: list[Row]) -> set[Row]:
    """As in "Pine:" or "Cabin 2", with names below. Where most rows look so, they are teams."""
    found = {
        row
        for row in rows
        if len(row.filled) == 1
        and (row.filled[0].endswith(":") or CABIN_WORD.search(row.filled[0]))
    }
    is_heading_them_all = bool(rows) and rows[0] in found and rows[-1] not in found
    return found if is_heading_them_all and 2 * len(found) <= len(rows) else set()


def below_titles(rows: list[Row]) -> list[Row]:
    """For a roster with no header."""
    is_table = 2 * sum(len(row.filled) > 1 for row in rows) > len(rows)
    top = rows[: _LONGEST_TITLE + 1]
    gap = next((n for n in range(1, len(top)) if top[n].number > top[n - 1].number + 1), 0)
    block = rows[:gap]
    is_lone = all(len(row.filled) == 1 for row in block) and len(cabin_headings(rows)) < 2
    if is_lone and (is_table or sum(map(is_title, block)) > 1):
        rows = rows[gap:]
    while rows and is_title(rows[0]) and len(cabin_headings(rows)) < 2:
        rows = rows[1:]
    return rows


def is_same_cabin(one: str, another: str) -> bool:
    """So that "Oak" is "Oak Cabin", though "Tent 1" is not "Cabin 1"."""
    texts = one.casefold().replace("’", "'"), another.casefold().replace("’", "'")
    kinds = {word for each in texts for word in CABIN_WORD.findall(each)}
    first, second = (CABIN_WORD.sub("", each).split() or [each] for each in texts)
    return first == second and (len(kinds) < 2 or texts[0] == texts[1])
