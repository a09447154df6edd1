"""A row for each bout, what lists show, teams, other names, and the columns of rosters."""

import json

from alembic import op
from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, Text, text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("campers", Column("is_team", Boolean, nullable=False, server_default="0"))
    op.create_table(
        "aliases",
        Column("person_id", Integer, ForeignKey("campers.person_id"), primary_key=True),
        Column("name", Text, primary_key=True),
        Column("cabin", Text, primary_key=True),
    )
    op.add_column("events", Column("stamp", Text, nullable=False, server_default=""))
    op.add_column("events", Column("format", Text, nullable=False, server_default=""))
    # Left empty: the server works each champion out, by the rules of the day, when it starts.
    op.add_column("events", Column("champion_id", Integer))
    op.create_index("events_by_game", "events", ["game", "created_at", "id", "stamp"])
    op.create_index("events_by_finish", "events", ["is_over", "created_at"])
    op.create_table(
        "bouts",
        Column("event_id", Text, ForeignKey("events.id"), primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("bout", Text, nullable=False),
    )
    op.create_table(
        "requests",
        Column("event_id", Text, ForeignKey("events.id"), primary_key=True),
        Column("request_id", Text, primary_key=True),
    )
    op.create_table(
        "column_mappings",
        Column("fingerprint", Text, primary_key=True),
        Column("mapping", JSON, nullable=False),
    )
    _move_bouts()
    op.execute(
        "INSERT OR IGNORE INTO lists"
        " SELECT id, holder, json_extract(snapshot, '$.winner') IS NOT NULL,"
        " CASE WHEN action_count > 0 THEN updated_at END"
        " FROM matches JOIN seats ON match_id = id WHERE kind = 'practice' AND side = 'A'"
    )


def _move_bouts() -> None:
    database = op.get_bind()
    adding = text("INSERT INTO bouts VALUES (:id, :position, :bout)")
    trimming = text("UPDATE events SET tournament = :rest, format = :format WHERE id = :id")
    for event_id, stored in database.execute(text("SELECT id, tournament FROM events")).all():
        rest = json.loads(stored)
        numbered = enumerate(rest.pop("bouts").values())
        if rows := [{"id": event_id, "position": n, "bout": json.dumps(b)} for n, b in numbered]:
            database.execute(adding, rows)
        row = {"id": event_id, "rest": json.dumps(rest), "format": rest["format"]}
        database.execute(trimming, row)
