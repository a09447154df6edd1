"""`rumpus referee`"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from rumpus.api import load
from rumpus.core.errors import BadInput, IllegalAction
from rumpus.core.match import Match
from rumpus.core.wording import printable


def referee(
    # Text and not Path, so that an unreadable file gets its own line like any other refusal.
    files: Annotated[list[str], typer.Argument(metavar="FILE", help="Match records.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON a file.")] = False,
) -> None:
    """Judge match records, and tell each match with its rulings."""
    accepted = [_report(file, as_json) for file in files]
    if not all(accepted):
        raise typer.Exit(1)


def _report(file: str, as_json: bool) -> bool:
    try:
        match = load(Path(file))
    except (BadInput, IllegalAction) as error:
        if as_json:
            typer.echo(json.dumps({"error": _error_fields(error)}))
        else:
            typer.echo(f"{printable(file)}: {error}", err=True)
        return False
    typer.echo(json.dumps(match.state) if as_json else "\n".join(_story(file, match)))
    return True


def _error_fields(error: BadInput | IllegalAction) -> dict[str, object]:
    fields: dict[str, object] = {"action": None, "message": error.message}
    if isinstance(error, IllegalAction):
        fields |= {"action": error.action, "rule": error.rule.number}
    return fields | {"code": error.code, "details": error.details}


def _story(file: str, match: Match) -> Iterator[str]:
    presentation = match.game.presentation
    yield f"{printable(file)}: {presentation.title}"
    yield from (f"       {ruling}" for ruling in match.opening_rulings)
    for number, step in enumerate(match.steps, start=1):
        yield f"{number:>3}. {presentation.describe(step.before.state, step.action)}"
        yield from (f"       {ruling}" for ruling in step.rulings)
    yield f"{match.standing_line()}\n"
