"""The short numbers that lead to matches. Digits need no spelling, and form no rude words."""

import secrets
import time

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select

from rumpus.core.errors import Busy
from rumpus.store.database import Store
from rumpus.store.schema import codes, matches

DIGITS = 5
LIFETIME_SECONDS = 24 * 3600
NO_HURRY_LIFETIME_SECONDS = 30 * 24 * 3600
MAX_CODES = 9_000
"""A tenth of all there are, so that a free one is soon drawn."""


class CodeStore(Store):
    def code_for(self, match_id: str) -> str:
        """The code that a match has, or else a new one."""
        with self._database.writing() as database:
            database.execute(delete(codes).where(_has_expired()))
            if (code := self.given(match_id)) is None:
                code = _free_code(database)
                row = {"code": code, "match_id": match_id, "given_at": time.time()}
                database.execute(insert(codes), row)
        return code

    def given(self, match_id: str) -> str | None:
        return self._look_up(codes.c.code, match_id=match_id)

    def match_with(self, code: str) -> str | None:
        return self._look_up(codes.c.match_id, code=code)

    def _look_up(self, wanted: ColumnElement[str], **known: str) -> str | None:
        valid = select(wanted).filter_by(**known).where(~_has_expired())
        return next((found for (found,) in self._database.read(valid)), None)


def _has_expired() -> ColumnElement[bool]:
    now, its_match = time.time(), select(matches.c.id).where(matches.c.id == codes.c.match_id)
    has_no_hurry = its_match.where(matches.c.no_hurry.is_not(None)).exists()
    is_spared = has_no_hurry & (codes.c.given_at >= now - NO_HURRY_LIFETIME_SECONDS)
    return (codes.c.given_at < now - LIFETIME_SECONDS) & ~is_spared


def _free_code(database: Connection) -> str:
    if database.execute(select(func.count()).select_from(codes)).scalar_one() >= MAX_CODES:
        raise Busy("store.too-many-codes", limit=MAX_CODES)
    return unused_code(database, codes.c.code, DIGITS)


def unused_code(database: Connection, column: ColumnElement[str], digits: int) -> str:
    lowest = 10 ** (digits - 1)
    while True:
        code = str(lowest + secrets.randbelow(9 * lowest))
        if database.scalar(select(column).where(column == code)) is None:
            return code
