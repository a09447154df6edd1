"""People, matches, seats and actions."""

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
        Column("finished", Boolean, nullable=False),
        Column("updated_at", Float, nullable=False),
    )
    op.create_index("matches_by_recency", "matches", ["finished", "updated_at"])
    op.create_index("matches_by_kind", "matches", ["kind", "updated_at"])
    op.create_table(
        "seats",
        Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
        Column("side", Text, primary_key=True),
        Column("person_id", Integer, ForeignKey("people.id"), nullable=False),
        Column("level", Text),
    )
    op.create_table(
        "actions",
        Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("request_id", Text),
        Column("action", JSON, nullable=False),
    )
