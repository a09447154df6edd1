"""Which columns of a roster held the people, for the next file with the same headings."""

from dataclasses import asdict

from sqlalchemy import insert, select

from rumpus.files.rosters.lines import ColumnMapping
from rumpus.store.database import Store
from rumpus.store.schema import column_mappings


class ColumnMappingStore(Store):
    def all(self) -> dict[str, ColumnMapping]:
        return {
            fingerprint: ColumnMapping(**fields | {"names": tuple(fields["names"])})
            for fingerprint, fields in self._database.read(select(column_mappings))
        }

    def save(self, fingerprint: str, mapping: ColumnMapping) -> None:
        replacing = insert(column_mappings).prefix_with("OR REPLACE")
        self._database.write(replacing.values(fingerprint=fingerprint, mapping=asdict(mapping)))
