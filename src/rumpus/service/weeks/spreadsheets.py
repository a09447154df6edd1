"""The cabin cup as CSV."""

from rumpus.core.wording import say
from rumpus.service.tournaments.spreadsheets import csv_of
from rumpus.service.weeks.overview import WeekOverview
from rumpus.tournaments.cup import PLACES


def cup_csv(overview: WeekOverview) -> bytes:
    heading = "Place", "Cabin", "Campers", "For places", "For wins", "For taking part", "Points"
    rows = (
        (
            each.place,
            each.cabin,
            each.campers,
            each.points(*PLACES.values()),
            each.points("win"),
            each.points("taking_part"),
            each.points(),
            round(float(each.score), 2),
        )
        for each in overview.cup
    )
    return csv_of([(*heading, "Score"), *rows])


def cup_points_csv(overview: WeekOverview) -> bytes:
    """Where each point came from."""
    rows = (
        (
            cabin.cabin,
            overview.stored.names[each.person],
            overview.by_id[each.tournament].stored.name,
            say("service.award", reason=each.reason),
            each.times,
            each.points,
        )
        for cabin in overview.cup
        for each in cabin.awards
    )
    return csv_of([("Cabin", "Name", "Tournament", "For", "Times", "Points"), *rows])
