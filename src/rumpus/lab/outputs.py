"""What a series leaves on disk: records, and a table of its games."""

import csv
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rumpus.core.errors import BadInput
from rumpus.core.match import write_document
from rumpus.core.sides import SIDES
from rumpus.lab.series import Result, Series
from rumpus.lab.tally import Tally


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput("lab.bad-folder", file=folder, reason=error.strerror) from None


def require_writable(path: Path) -> None:
    """Tries a file without changing it, so that a slip in a name does not cost the games."""
    with writing(path):
        is_new = not os.path.lexists(path)
        path.open("ab").close()
        if is_new:
            path.unlink()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput("lab.unwritable", file=path, reason=error.strerror) from None


def save_record(folder: Path, series: Series, result: Result) -> None:
    if result.record is not None:
        name = f"{series.game_name}-{series.seed}-{result.number:04}.json"
        write_document(folder / name, result.record)


def write_csv(path: Path, tally: Tally) -> None:
    series = tally.series
    heading = ["number", "game", "seed", "a", "b", "starter", "winner", "score_a", "score_b"]
    with writing(path), path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow([*heading, "actions", *(f"rule:{rule.name}" for rule in series.game.rules)])
        for each in sorted(tally.results, key=lambda result: result.number):
            played = each.number, series.game_name, each.seed, *map(series.players.get, SIDES)
            ended = each.starter, each.winner, *map(each.score.get, SIDES), each.actions.total()
            rows.writerow([*played, *ended, *each.rulings])
