"""A tournament as CSV."""

import csv
import io
import re
from collections.abc import Iterable

from rumpus.service.tournaments.overview import Overview
from rumpus.store.tournaments import StoredTournament


def standings_csv(stored: StoredTournament) -> bytes:
    overview = Overview(stored)
    rows = (
        (row.place, stored.names[row.entrant], row.wins, row.losses, overview.note(row))
        for row in overview.standings
    )
    return _csv([("Place", "Name", "Wins", "Losses", "Notes"), *rows])


def results_csv(stored: StoredTournament) -> bytes:
    """Every result that the standings count. A walkover is a forfeit at no table."""
    overview = Overview(stored)
    heading = "Game", "Table", "Winner", "Loser", "Winner's games", "Loser's games", "Forfeit"
    rows = (
        (
            overview.stage(bout),
            bout.table or "",
            *(stored.names[each] for each in bout.ranked),
            *bout.score(stored.tournament.wins_needed),
            "yes" if bout.is_forfeit else "",
        )
        for bout in overview.counted_results
    )
    return _csv([heading, *rows])


def _csv(rows: Iterable[Iterable[object]]) -> bytes:
    """A file with the mark that tells Excel it is UTF-8."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    """Quotes a cell that begins like a formula, which would be run even after a semicolon."""
    if not isinstance(cell, str):
        return cell
    return re.sub(r"(^|;\s*)(?=[=+\-@\uff1d\uff0b\uff0d\uff20])", r"\1'", cell)
