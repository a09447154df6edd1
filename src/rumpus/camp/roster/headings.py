"""Finds a roster's header, and the columns that it says the names are in."""

import itertools
import re
import unicodedata
from typing import Literal

from rumpus.camp.roster.cells import Columns, Row
from rumpus.camp.roster.remarks import is_title
from rumpus.core.wording import listed, quoted

Meaning = Literal["other", "first", "last", "cabin", "team", "child", "name"]

_HEADER_WITHIN = 20  # rows

_WHO = "(player|camper|child|kid|participant|student|pupil|person|member|entrant|attendee)"
_PATTERNS: dict[Meaning, tuple[str, ...]] = {
    "other": (
        r".*\b(parent|guardian|emergency|contact|counsell?or|leader|doctor|shirt|middle|e ?mail).*",
        "age|grade|id|no|number|phone|gender|sex|notes?|allerg.*|dob|birth.*|date.*|alter|edad",
        "place|wins|losses|rating|timestamp|(nick|user|school|camp|event) ?name",
    ),
    "first": (
        rf".*\b(first|given|christian|fore) ?names?\b.*|({_WHO} ?s? )?first",
        "f ?name|name first|vorname|prenom|voornaam|имя|名",
    ),
    "last": (
        rf".*\b(last|second|family|sur) ?(names?|initials?)\b.*|({_WHO} ?s? )?last|initial",
        r"l ?name|name last|nachname|familienname|nom de famille|apellidos?( \d)?|achternaam",
        "cognome|фамилия|姓",
    ),
    "cabin": (
        r"(\w+ )?(cabin|bunk|tent|group|dorm|class|unit|patrol|room|hut)"
        r"( (name|number|no|assign\w+))?",
        "lodge|house|chalet|cabane|cabana|hutte|gruppe|groupe|grupo|班级|отряд",
    ),
    "team": ("teams? ?(names?)?",),
    "child": (rf".*\b{_WHO}\w* ?.*names?\b.*|names? of .*{_WHO}\w*|{_WHO}s?|children",),
    "name": (
        r".*\b(full ?)?names?\b.*|people|who",
        "nom|nombre|naam|nome|spieler|teilnehmer|joueur|jugador|姓名|名前|氏名|фио",
    ),
}
"""The first that fits counts. Those that are "other" help to tell a header from a title."""
_NAMING: set[Meaning] = {"first", "last", "team", "child", "name"}
_BOTH_NAMES = re.compile(r"first (name )?(and )?last|last (name )?(and )?first")
_BESIDE_A_SURNAME = re.compile("vorname|voornaam|pr[eé]nom", re.IGNORECASE)
"""In these languages, a heading of plain "name" next to them means the surname."""


def meaning_of(cell: str) -> Meaning | None:
    letters = unicodedata.normalize("NFKD", cell[:80].lower())
    words = " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters)))
    words = _BOTH_NAMES.sub("name", words)
    meanings = (kind for kind, forms in _PATTERNS.items() if re.fullmatch("|".join(forms), words))
    return next(meanings, None)


def header_among(rows: list[Row]) -> Row | None:
    """The row with most headings. A title such as "Campers" has fewer, or comes earlier."""
    rows = rows[:_HEADER_WITHIN]
    counts = [_headings_in(row, rows[:index]) for index, row in enumerate(rows)]
    if not any(counts):
        return None
    best = counts.index(max(counts))
    return rows[best + 1] if counts[best + 1 :][:1] == [counts[best]] else rows[best]


def _headings_in(row: Row, above: list[Row]) -> int:
    meanings = [meaning for meaning in map(meaning_of, row.filled) if meaning]
    if _NAMING.isdisjoint(meanings) or (len(row.filled) == 1 and is_title(row)):
        return 0
    # "Child" may be a surname and "No Name" a team, so alone they head a column only below titles.
    is_plain = len(meanings) > 1 or row.filled[0].lower() in ("name", "names")
    is_on_top = all(is_title(each) or len(each.filled) < len(row.filled) for each in above)
    return len(meanings) if is_plain or is_on_top else 0


def columns_under(header: Row, notes: list[str]) -> list[Columns]:
    """One set for each list, where a page has several side by side."""
    naming = next(cell for cell in header.cells if meaning_of(cell) in _NAMING)
    repeats = [column for column, cell in enumerate(header.cells) if cell == naming]
    lead = repeats[0] - header.cells.index(header.filled[0])
    starts = [0, *(column - lead for column in repeats[1:]), len(header.cells)]
    lists = [_columns_in(header, range(*span)) for span in itertools.pairwise(starts)]

    read = {column for each in lists for column in (*each.names, each.cabin)}
    if unread := [cell for column, cell in enumerate(header.cells) if cell and column not in read]:
        source = listed(quoted(header.at(column)) for column in lists[0].names)
        others = listed(map(quoted, list(dict.fromkeys(unread))[:8]))
        notes.append(f"The names are from {source}. Not read: {others}.")
    return lists


def _columns_in(header: Row, span: range) -> Columns:
    first = {meaning_of(header.at(column)): column for column in reversed(span)}
    whole = first.get("child", first.get("name"))
    if "first" not in first:
        names = [first.get("team") if whole is None else whole, first.get("last")]
    elif "last" in first or whole is None:
        names = [first["first"], first.get("last")]
    elif _BESIDE_A_SURNAME.match(header.at(first["first"])):
        names = [first["first"], whole]
    else:
        names = [whole]
    team = first.get("team") if first.get("team") not in names else None
    return Columns(tuple(each for each in names if each is not None), first.get("cabin", team))
