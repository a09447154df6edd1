"""Puts the services together."""

from rumpus.service.houses import HouseService
from rumpus.service.matches.open_matches import OpenMatches
from rumpus.service.matches.service import MatchService
from rumpus.service.people import PeopleService
from rumpus.service.players import PlayerService
from rumpus.service.reviews import ReviewService
from rumpus.service.tournaments.service import TournamentService
from rumpus.service.trails import TrailService
from rumpus.service.weeks.service import WeekService
from rumpus.store.database import Database
from rumpus.store.devices import DeviceStore


class Services:
    """One of each, over one database."""

    def __init__(self, database: Database, own_bot: str | None = None) -> None:
        self.database, self.devices = database, DeviceStore(database)
        self.houses = HouseService(database)
        self.tournaments = TournamentService(database)
        self.matches = MatchService(database, self.tournaments.matches)
        self.open_matches = OpenMatches(self.matches, own_bot)
        self.reviews = ReviewService(self.matches, self.open_matches.bots)
        self.people = PeopleService(database, self.tournaments.store, self.tournaments.campers)
        self.weeks = WeekService(self.tournaments, self.people)
        self.players = PlayerService(database, self.people.scrubber)
        self.trails = TrailService(database, self.players, self.matches)
