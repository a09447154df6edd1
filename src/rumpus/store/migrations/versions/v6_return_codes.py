"""Return codes, by which another browser carries on as a device."""

from alembic import op
from sqlalchemy import Column, Text

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "return_codes",
        Column("device", Text, primary_key=True),
        Column("code", Text, nullable=False),
    )
    op.create_index("return_codes_by_code", "return_codes", ["code"], unique=True)
    op.create_table(
        "browsers",
        Column("fingerprint", Text, primary_key=True),
        Column("device", Text, nullable=False),
    )
