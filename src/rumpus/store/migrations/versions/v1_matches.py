"""People, and matches with their seats, actions, lists and codes."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "people",
        Column("id", Integer, primary_key=True),
        Column("name", Text, nullable=False),
    )
    op.create_table(
        "matches",
        Column("id", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("header", JSON, nullable=False),
        Column("action_count", Integer, nullable=False),
        Column("snapshot", JSON, nullable=False),
        Column("updated_at", Float, nullable=False),
        Column("follows", Text),
    )
    op.create_index("matches_by_forerunner", "matches", ["follows"], unique=True)
    op.create_table(
        "lists",
        Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
        Column("keeper", Text, primary_key=True),
        Column("finished", Boolean, nullable=False),
        Column("played_at", Float),
    )
    op.create_index("lists_by_recency", "lists", ["keeper", "played_at"])
    op.create_index("lists_by_finish", "lists", ["keeper", "finished", "played_at"])
    op.create_table(
        "codes",
        Column("code", Text, primary_key=True),
        Column("match_id", Text, ForeignKey("matches.id"), nullable=False),
        Column("given_at", Float, nullable=False),
    )
    op.create_index("codes_by_match", "codes", ["match_id"], unique=True)
    op.create_index("codes_by_age", "codes", ["given_at"])
    op.create_table(
        "seats",
        Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
        Column("side", Text, primary_key=True),
        Column("person_id", Integer, ForeignKey("people.id"), nullable=False),
        Column("level", Text),
        Column("holder", Text),
    )
    op.create_index("seats_by_person", "seats", ["person_id"])
    op.create_table(
        "actions",
        Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("request_id", Text),
        Column("action", JSON, nullable=False),
    )
