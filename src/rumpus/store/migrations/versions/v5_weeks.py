"""Weeks of camp, teams with members, and the cabins that each tournament was played for."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, Text

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "weeks",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("week", JSON, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("is_closed", Boolean, nullable=False),
        Column("scorer_token", Text, nullable=False),
        Column("created_at", Float, nullable=False),
    )
    op.create_table(
        "week_scorers",
        Column("week_id", Text, ForeignKey("weeks.id"), primary_key=True),
        Column("holder", Text, primary_key=True),
    )
    op.create_table(
        "members",
        Column("team_id", Integer, ForeignKey("campers.person_id"), primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("person_id", Integer, ForeignKey("campers.person_id"), nullable=False),
    )
    op.create_index("members_by_person", "members", ["person_id"])
    op.add_column("events", Column("week_id", Text))
    op.create_index("events_by_week", "events", ["week_id", "created_at"])
    # Until now nobody could change cabin, so today's is the one that they played for.
    op.execute(
        """UPDATE events SET tournament = json_set(tournament, '$.cabins', json((
            SELECT json_group_object(CAST(person_id AS TEXT), cabin)
            FROM json_each(events.tournament, '$.entrants') JOIN campers ON person_id = value
            WHERE cabin != ''
        ))) WHERE json_valid(tournament)"""
    )
