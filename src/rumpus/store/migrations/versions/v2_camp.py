"""Houses, tournaments with their campers and scorers, and a scorer's undoings."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("matches", Column("event_id", Text))
    op.create_table(
        "undoings",
        Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
        Column("request_id", Text, primary_key=True),
    )
    op.create_table(
        "houses",
        Column("id", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("fields", JSON, nullable=False),
        Column("keeper", Text, nullable=False),
    )
    op.create_table(
        "campers",
        Column("person_id", Integer, ForeignKey("people.id"), primary_key=True),
        Column("roster_name", Text),
        Column("cabin", Text, nullable=False),
    )
    op.create_table(
        "events",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("game", Text, nullable=False),
        Column("house", JSON, nullable=False),
        Column("tournament", JSON, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("is_over", Boolean, nullable=False),
        Column("scorer_token", Text, nullable=False),
        Column("created_at", Float, nullable=False),
    )
    op.create_table(
        "scorers",
        Column("event_id", Text, ForeignKey("events.id"), primary_key=True),
        Column("holder", Text, primary_key=True),
    )
