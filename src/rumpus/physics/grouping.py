"""Work on the rows of a large array that NumPy would need a sort or a copy for."""

from collections.abc import Callable
from typing import Any

import numpy as np

from rumpus.physics.compiling import Array, inlined, kernel


def distinct_rows(rows: Array) -> tuple[Array, Array]:
    """Each distinct row in order of first appearance, and for every row its index among those."""
    words = np.ascontiguousarray(rows).view(np.uint16)
    slots = np.full(1 << (2 * len(rows)).bit_length(), -1, np.int32)
    firsts, groups = np.empty(len(rows), np.int32), np.empty(len(rows), np.int32)
    return rows[firsts[: _group(words, slots, firsts, groups)]], groups


def map_distinct(function: Callable[[tuple[int, ...]], Any], rows: Array) -> Array:
    """`function` of every row, as floats. It is called once for each distinct row."""
    distinct, groups = distinct_rows(rows)
    return np.array([function(tuple(row)) for row in distinct.tolist()], float)[groups]


def any_of_each(flags: Array, rng: np.random.Generator) -> Array:
    """For each row, the index of one of its true flags, all being as likely."""
    picks = np.empty(len(flags), np.int64)
    _pick(np.ascontiguousarray(flags).view(np.uint8), rng.random(len(flags)), picks)
    return picks


@kernel
def _pick(flags: Array, shares: Array, picks: Array) -> None:
    for row in range(len(flags)):
        left, index = int(shares[row] * flags[row].sum()), 0
        while index < flags.shape[1] - 1 and left >= flags[row, index]:
            left, index = left - flags[row, index], index + 1
        picks[row] = index


@kernel
def _group(rows: Array, slots: Array, firsts: Array, groups: Array) -> int:
    """Groups equal rows, and counts the groups. `slots` is a hash table with linear probing."""
    count, mask = 0, len(slots) - 1
    for index in range(len(rows)):
        slot = _hash(rows[index]) & mask
        while slots[slot] >= 0 and not _are_equal(rows[firsts[slots[slot]]], rows[index]):
            slot = (slot + 1) & mask
        if slots[slot] < 0:
            slots[slot], firsts[count] = count, index
            count += 1
        groups[index] = slots[slot]
    return count


@inlined
def _hash(row: Array) -> int:
    mixed = 0
    for word in row:
        mixed = ((mixed ^ word) * 0x2C1B3C6D + (mixed >> 15)) & 0x7FFFFFFF
    return mixed ^ mixed >> 15


@inlined
def _are_equal(row: Array, other: Array) -> bool:
    matching = 0
    while matching < len(row) and row[matching] == other[matching]:
        matching += 1
    return matching == len(row)
