"""The players on each device and their bests, and games with no hurry."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, Text

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("matches", Column("no_hurry", JSON))
    op.add_column("lists", Column("has_news", Boolean, nullable=False, server_default="0"))
    op.create_index("lists_by_news", "lists", ["keeper", "has_news", "played_at"])
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("person_id", Integer, ForeignKey("people.id"), nullable=False),
        Column("holder", Text, nullable=False),
        Column("picked", Integer, nullable=False),
    )
    op.create_index("players_by_holder", "players", ["holder"])
    op.create_index("players_by_person", "players", ["person_id"], unique=True)
    op.create_table(
        "bests",
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
        Column("game", Text, primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("stars", Integer, nullable=False),
    )
