"""Independent, repeatable seeds for each use of chance in a match."""

import hashlib
import secrets

from rumpus.core.record import MAX_SEED


def fresh_seed() -> int:
    return secrets.randbelow(MAX_SEED + 1)


def derived_seed(seed: int, purpose: str, number: int) -> int:
    """Hashed, so that knowing one derived seed tells nothing about another."""
    digest = hashlib.blake2b(f"{seed}/{purpose}/{number}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big") & MAX_SEED
