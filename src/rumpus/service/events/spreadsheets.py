"""A tournament as CSV."""

import csv
import io
import re
from collections.abc import Iterable

from rumpus.service.events.overview import Overview
from rumpus.store.events import Event


def standings_csv(event: Event) -> bytes:
    rows = (
        (
            row.place,
            event.names[row.entrant],
            row.wins,
            row.losses,
            "Withdrew" if row.entrant in event.tournament.withdrawn else row.note,
        )
        for row in Overview(event).standings
    )
    return _csv([("Place", "Name", "Wins", "Losses", "Notes"), *rows])


def results_csv(event: Event) -> bytes:
    overview, names = Overview(event), event.names
    heading = "Game", "Table", "Winner", "Loser", "Winner's games", "Loser's games", "Forfeit"
    rows = []
    for bout in event.tournament.results():
        step = 1 if bout.winner == bout.players[0] else -1
        players = (names[each] for each in bout.players[::step])
        forfeit = "yes" if bout.is_forfeit else ""
        rows.append((overview.stage(bout), bout.table, *players, *bout.wins[::step], forfeit))
    return _csv([heading, *rows])


def _csv(rows: Iterable[Iterable[object]]) -> bytes:
    """With the mark that tells Excel it is UTF-8."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    """A spreadsheet would run a cell that begins like a formula, even after a semicolon."""
    if not isinstance(cell, str):
        return cell
    return re.sub(r"(^|;\s*)(?=[=+\-@\uff1d\uff0b\uff0d\uff20])", r"\1'", cell)
