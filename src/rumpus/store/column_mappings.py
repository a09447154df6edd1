"""Which columns of a roster held the people, for the next file with the same headings."""

from dataclasses import asdict

from sqlalchemy import insert, select

from rumpus.files.rosters.lines import ColumnMapping
from rumpus.store.database import Database
from rumpus.store.schema import column_mappings


class ColumnMappingStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> dict[str, ColumnMapping]:
        with self._database.reading() as database:
            return {
                fingerprint: ColumnMapping(**fields | {"names": tuple(fields["names"])})
                for fingerprint, fields in database.execute(select(column_mappings))
            }

    def save(self, fingerprint: str, mapping: ColumnMapping) -> None:
        row = {"fingerprint": fingerprint, "mapping": asdict(mapping)}
        with self._database.writing() as database:
            database.execute(insert(column_mappings).prefix_with("OR REPLACE"), row)
