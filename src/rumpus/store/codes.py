"""The short numbers that lead to matches. Digits need no spelling, and form no rude words."""

import secrets
import time

from sqlalchemy import Connection, delete, func, insert, select

from rumpus.core.errors import Busy
from rumpus.store.database import Database
from rumpus.store.schema import codes

DIGITS = 5
LIFETIME_SECONDS = 24 * 3600
MAX_CODES = 9_000
"""A tenth of all there are, so that a free one is soon drawn."""


class CodeStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def code_for(self, match_id: str) -> str:
        """The code that a match has, or else a new one."""
        with self._database.writing() as database:
            database.execute(delete(codes).where(codes.c.given_at < _oldest_valid()))
            code = _code_of(database, match_id)
            if code is None:
                code = _free_code(database)
                row = {"code": code, "match_id": match_id, "given_at": time.time()}
                database.execute(insert(codes), row)
        return code

    def given(self, match_id: str) -> str | None:
        with self._database.reading() as database:
            return _code_of(database, match_id)

    def match_with(self, code: str) -> str | None:
        valid = (codes.c.code == code) & (codes.c.given_at >= _oldest_valid())
        with self._database.reading() as database:
            match_id: str | None = database.scalar(select(codes.c.match_id).where(valid))
        return match_id


def _code_of(database: Connection, match_id: str) -> str | None:
    valid = (codes.c.match_id == match_id) & (codes.c.given_at >= _oldest_valid())
    code: str | None = database.scalar(select(codes.c.code).where(valid))
    return code


def _oldest_valid() -> float:
    return time.time() - LIFETIME_SECONDS


def _free_code(database: Connection) -> str:
    if database.execute(select(func.count()).select_from(codes)).scalar_one() >= MAX_CODES:
        raise Busy("store.too-many-codes", limit=MAX_CODES)
    lowest = 10 ** (DIGITS - 1)
    while True:
        code = str(lowest + secrets.randbelow(9 * lowest))
        if database.scalar(select(codes.c.code).where(codes.c.code == code)) is None:
            return code
