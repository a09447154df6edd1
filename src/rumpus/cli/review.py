"""`rumpus review`"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from rumpus.api import load
from rumpus.cli.progress import with_progress
from rumpus.core.errors import BadInput, IllegalAction
from rumpus.core.match import Match
from rumpus.core.sides import SIDES
from rumpus.core.simulator import percent
from rumpus.core.wording import printable
from rumpus.review.highlights import Highlight, highlights_of, summary_of
from rumpus.review.ratings import Rating, appraising, explaining, ratings_of, require_reviewable


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A match record.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print every action as JSON.")] = False,
) -> None:
    """Look back over a match: its best shots, and where it turned by choice or by luck."""
    try:
        match = load(Path(file))
        require_reviewable(len(match.steps))
    except (BadInput, IllegalAction) as error:
        typer.echo(f"{printable(file)}: {error}", err=True)
        raise typer.Exit(1) from None

    positions = range(len(match.steps) + 1)
    searches = (appraising(match, played)() for played in positions)
    appraisals = list(with_progress(searches, len(positions), "Reviewing", "Reviewed"))
    ratings = ratings_of(match, appraisals)
    people = [side for side in SIDES if side not in match.header.get("computer", ())] or SIDES
    highlights = highlights_of(match, appraisals, ratings, people)
    if as_json:
        found = {"actions": map(asdict, ratings), "highlights": map(_fields_of, highlights)}
        typer.echo(json.dumps({name: list(each) for name, each in found.items()}))
    else:
        typer.echo(f"{printable(file)}: {match.game.presentation.title}. {match.standing_line()}")
        typer.echo("\n".join([summary_of(match, ratings, people), *_story(match, highlights)]))


def _fields_of(highlight: Highlight) -> dict[str, object]:
    better = highlight.better and {"type": highlight.better.type, **highlight.better.values}
    return {"number": highlight.rating.number, "kind": highlight.kind, "better": better}


def _story(match: Match, highlights: Sequence[Highlight]) -> Iterator[str]:
    for each in highlights:
        rating, played = each.rating, each.rating.number - 1
        step = match.steps[played]
        wanted = each.better if each.wants_a_reason else None
        title, text = each.words(match, explaining(match, played, wanted)() if wanted else "")
        action = match.game.presentation.describe(step.before.state, step.action)
        yield f"\n{rating.number:>3}. {action}. {title}"
        yield f"     {text}"
        yield f"     {_figures_of(rating)}"


def _figures_of(rating: Rating) -> str:
    before, after = (
        percent(each) if 0 < each < 1 else f"{each:.0%}" for each in (rating.chance, rating.after)
    )
    split = f" (choice {-rating.loss:+z.0%}, luck {rating.luck:+z.0%})" if rating.is_rated else ""
    return f"Chance of winning: {before} to {after}{split}"
