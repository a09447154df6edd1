"""The tables as they are today. Any change here needs a migration."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()

people = Table(
    "people",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("kind", Text, nullable=False),
    # Goes up with every change, even one that takes actions back.
    Column("revision", Integer, nullable=False),
    # The record without its names and actions.
    Column("header", JSON, nullable=False),
    # These two are derived from the record, so that a list of matches need not replay them.
    Column("action_count", Integer, nullable=False),
    Column("snapshot", JSON, nullable=False),
    Column("updated_at", Float, nullable=False),
    # The match that this is the rematch of.
    Column("follows", Text),
    # The tournament that it is a game of.
    Column("event_id", Text, key="tournament_id"),
    # For a game with no hurry, what its two sides have seen and asked for. Otherwise null.
    Column("no_hurry", JSON(none_as_null=True)),
    Index("matches_by_forerunner", "follows", unique=True),
)

# A match is on the host's list, and on that of each device that plays in it.
lists = Table(
    "lists",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("keeper", Text, primary_key=True),
    Column("finished", Boolean, nullable=False),
    # Null while there is nothing to come back to.
    Column("played_at", Float),
    # It is over, and this device has yet to see the end, or an offer of a rematch.
    Column("has_news", Boolean, nullable=False, server_default="0"),
    Index("lists_by_news", "keeper", "has_news", "played_at"),
    Index("lists_by_recency", "keeper", "played_at"),
    Index("lists_by_finish", "keeper", "finished", "played_at"),
)

codes = Table(
    "codes",
    metadata,
    Column("code", Text, primary_key=True),
    Column("match_id", Text, ForeignKey("matches.id"), nullable=False),
    Column("given_at", Float, nullable=False),
    Index("codes_by_match", "match_id", unique=True),
    Index("codes_by_age", "given_at"),
)

seats = Table(
    "seats",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("side", Text, primary_key=True),
    Column("person_id", Integer, ForeignKey("people.id"), nullable=False),
    # The computer's level, or a rival, if it plays this side.
    Column("level", Text),
    # The fingerprint of the token of the device that plays it.
    Column("holder", Text),
    Index("seats_by_person", "person_id"),
)

actions = Table(
    "actions",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("request_id", Text),
    Column("action", JSON, nullable=False),
)

# An undo leaves no action behind, so its request is kept here, and a repeat of it does nothing.
undoings = Table(
    "undoings",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("request_id", Text, primary_key=True),
)

houses = Table(
    "houses",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    # As in a record.
    Column("fields", JSON, nullable=False),
    Column("keeper", Text, nullable=False),
)

# The people who have been on a roster. Whoever is neither this nor a player belongs to one match.
campers = Table(
    "campers",
    metadata,
    Column("person_id", Integer, ForeignKey("people.id"), primary_key=True),
    # Null once they have been erased. Empty for a team that was drawn, and so was on no roster.
    Column("roster_name", Text),
    Column("cabin", Text, nullable=False),
    Column("is_team", Boolean, nullable=False, server_default="0"),
)

# What else a camper has been called, so that an old roster still finds them.
aliases = Table(
    "aliases",
    metadata,
    Column("person_id", Integer, ForeignKey("campers.person_id"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("cabin", Text, primary_key=True),
)

# Whom a drawn team is named after, so that a renaming or an erasure reaches its name too.
members = Table(
    "members",
    metadata,
    Column("team_id", Integer, ForeignKey("campers.person_id"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("person_id", Integer, ForeignKey("campers.person_id"), nullable=False),
    Index("members_by_person", "person_id"),
)

# The people who keep their progress on a device. Their games on a trail seat the same person.
players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("person_id", Integer, ForeignKey("people.id"), nullable=False),
    Column("holder", Text, nullable=False),
    # Of a device's players, the one with the highest is playing.
    Column("picked", Integer, nullable=False),
    Index("players_by_holder", "holder"),
    Index("players_by_person", "person_id", unique=True),
)

bests = Table(
    "bests",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    # "rival" or "puzzle", and then which one.
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("stars", Integer, nullable=False),
)

# What a device's player types into another browser, to carry on there.
return_codes = Table(
    "return_codes",
    metadata,
    Column("device", Text, primary_key=True),
    Column("code", Text, nullable=False),
    Index("return_codes_by_code", "code", unique=True),
)

# The browsers that have been given a return code. Any other is a device of its own.
browsers = Table(
    "browsers",
    metadata,
    Column("fingerprint", Text, primary_key=True),
    Column("device", Text, nullable=False),
)

column_mappings = Table(
    "column_mappings",
    metadata,
    # Of a roster's row of headings.
    Column("fingerprint", Text, primary_key=True),
    # A ColumnMapping.
    Column("mapping", JSON, nullable=False),
)

weeks = Table(
    "weeks",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # A Week. It names people only by id.
    Column("week", JSON, nullable=False),
    # Goes up with every change to it, or to one of its tournaments.
    Column("revision", Integer, nullable=False),
    # Derived, so that a list need not read the weeks.
    Column("is_closed", Boolean, nullable=False),
    Column("scorer_token", Text, nullable=False),
    Column("created_at", Float, nullable=False),
)

week_scorers = Table(
    "week_scorers",
    metadata,
    Column("week_id", Text, ForeignKey("weeks.id"), primary_key=True),
    Column("holder", Text, primary_key=True),
)

# Stored data and addresses call a tournament an event.
tournaments = Table(
    "events",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("house", JSON, nullable=False),
    # A Tournament without its bouts. It names people only by id.
    Column("tournament", JSON, nullable=False),
    # Goes up with every change to what its pages show.
    Column("revision", Integer, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("scorer_token", Text, nullable=False),
    Column("created_at", Float, nullable=False),
    # Drawn afresh with every change to the tournament. Unlike a revision, one that is rolled back
    # never comes again, so a cache can go by it.
    Column("stamp", Text, nullable=False, server_default=""),
    # These two are derived, like is_over, so that a list need not read the tournaments.
    Column("format", Text, nullable=False, server_default=""),
    Column("champion_id", Integer),
    # The week whose tables it shares, if any.
    Column("week_id", Text),
    Index("events_by_week", "week_id", "created_at"),
    Index("events_by_game", "game", "created_at", "id", "stamp"),
    Index("events_by_finish", "is_over", "created_at"),
)

# A row each, so that a result writes only the few that it changes.
bouts = Table(
    "bouts",
    metadata,
    Column("event_id", Text, ForeignKey("events.id"), primary_key=True, key="tournament_id"),
    Column("position", Integer, primary_key=True),
    # A Bout, as JSON.
    Column("bout", Text, nullable=False),
)

# The taps that have reached a tournament, so that a repeat of one does nothing.
requests = Table(
    "requests",
    metadata,
    Column("event_id", Text, ForeignKey("events.id"), primary_key=True, key="tournament_id"),
    Column("request_id", Text, primary_key=True),
)

scorers = Table(
    "scorers",
    metadata,
    Column("event_id", Text, ForeignKey("events.id"), primary_key=True, key="tournament_id"),
    Column("holder", Text, primary_key=True),
)
