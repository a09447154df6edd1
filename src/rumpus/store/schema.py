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
    # These three are derived from the record, so that a list of matches need not replay them.
    Column("action_count", Integer, nullable=False),
    Column("snapshot", JSON, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("updated_at", Float, nullable=False),
    Index("matches_by_recency", "finished", "updated_at"),
    Index("matches_by_kind", "kind", "updated_at"),
)

seats = Table(
    "seats",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("side", Text, primary_key=True),
    Column("person_id", Integer, ForeignKey("people.id"), nullable=False),
    # The computer's level, if it plays this side.
    Column("level", Text),
)

actions = Table(
    "actions",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("request_id", Text),
    Column("action", JSON, nullable=False),
)
