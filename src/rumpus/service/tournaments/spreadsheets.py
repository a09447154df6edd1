"""Tournaments as CSV."""

import csv
import io
import re
from collections.abc import Callable, Iterable
from datetime import datetime

from rumpus.service.tournaments.overview import Overview
from rumpus.store.tournaments import StoredTournament
from rumpus.tournaments.teams import JOINER
from rumpus.tournaments.tournament import Standing


def standings_csv(stored: StoredTournament) -> bytes:
    """A ladder's has its points, and one for teams has their members."""
    overview, tournament = Overview(stored), stored.tournament
    columns: dict[str, Callable[[Standing], object]] = {
        "Place": lambda row: row.place,
        "Name": lambda row: stored.names[row.entrant],
        "Wins": lambda row: row.wins,
        "Losses": lambda row: row.losses,
        "Notes": overview.note,
        "Cabin": lambda row: tournament.cabins.get(row.entrant, ""),
    }
    if stored.format == "ladder":
        columns["Points"] = lambda row: row.points
    if tournament.teams:
        members = {x: [stored.names[each] for each in its] for x, its in tournament.teams.items()}
        columns["Members"] = lambda row: f" {JOINER} ".join(members.get(row.entrant, ()))
    rows = ([cell(row) for cell in columns.values()] for row in overview.standings)
    return csv_of([columns, *rows])


def results_csv(stored: StoredTournament) -> bytes:
    """Every result that the standings count. A walkover is a forfeit at no table."""
    overview = Overview(stored)
    heading = "Game", "Table", "Winner", "Loser", "Winner's games", "Loser's games", "Forfeit"
    rows = (
        (
            overview.label(bout),
            bout.table or "",
            *(stored.names[each] for each in bout.ranked),
            *bout.score(stored.tournament.wins_needed),
            "yes" if bout.is_forfeit else "",
            f"{datetime.fromtimestamp(bout.finished_at):%Y-%m-%d %H:%M:%S}"
            if bout.finished_at
            else "",
        )
        for bout in overview.counted_results
    )
    return csv_of([(*heading, "Finished at"), *rows])


def csv_of(rows: Iterable[Iterable[object]]) -> bytes:
    """A file with the mark that tells Excel it is UTF-8."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    """Quotes a cell that begins like a formula, which would be run even after a semicolon."""
    if not isinstance(cell, str):
        return cell
    return re.sub(r"(^|;\s*)(?=[=+\-@\uff1d\uff0b\uff0d\uff20])", r"\1'", cell)
