"""Checks arrays of shots against the limits that a single shot has."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from rumpus.core.errors import BadInput
from rumpus.core.simulator import Array, Batch
from rumpus.core.wording import listed, quoted

MAX_SHOTS = 20_000_000
_REQUIRED = ("speed", "aim")


def as_columns(batch: Batch, inputs: Mapping[str, Any]) -> dict[str, Array]:
    """One array for each field of a release, all of one length. A single number is not copied."""
    for name in inputs:
        if name not in batch.plain:
            raise BadInput(f"{quoted(name)} is not an input; the inputs are {listed(batch.plain)}.")
    for name in _REQUIRED:
        if name not in inputs:
            raise BadInput(f"{name}: is missing.")
    columns = {name: _numbers(name, values) for name, values in {**batch.plain, **inputs}.items()}

    lengths = {name: len(column) for name, column in columns.items() if column.ndim}
    if len(set(lengths.values())) > 1:
        each = listed(f"{name} has {length}" for name, length in lengths.items())
        raise BadInput(f"The inputs should be equally long, but {each}.")
    count = max(lengths.values(), default=1)
    if count > MAX_SHOTS:
        raise BadInput(f"A batch holds at most {MAX_SHOTS:,} shots, not {count:,}.")
    return {name: np.broadcast_to(column, count) for name, column in columns.items()}


def _numbers(name: str, values: Any) -> Array:
    try:
        column = np.asarray(values)
    except ValueError:
        column = None
    if column is None or column.dtype.kind not in "biuf" or column.ndim > 1:
        raise BadInput(f"{name}: should be a number, or a flat array of numbers.")
    return column


def releases_of(columns: Mapping[str, Array], chunk: slice) -> Array:
    return np.array([column[chunk] for column in columns.values()], dtype=np.float64).T


def require_legal(batch: Batch, columns: Mapping[str, Array], chunk: slice) -> None:
    part = {name: column[chunk] for name, column in columns.items()}
    if batch.area is None:
        placing = {name: (batch.plain[name], batch.plain[name]) for name in ("x", "y")}
    else:
        placing = {"x": batch.area.x, "y": batch.area.y}

    for name, (low, high) in (placing | batch.ranges).items():
        values = part[name]
        if len(values) and not low <= values.min() <= values.max() <= high:
            index = int(((values >= low) & (values <= high)).argmin())
            wanted = f"{low:g}, where the ball lies" if low == high else f"from {low:g} to {high:g}"
            place = f"{name}[{chunk.start + index}]"
            raise BadInput(f"{place}: should be {wanted}, not {values[index]:.12g}.")
        if isinstance(batch.plain[name], bool) and (values != values.astype(bool)).any():
            raise BadInput(f"{name}: should be true or false.")
    _require_room(batch, part["x"], part["y"], chunk.start)


def _require_room(batch: Batch, x: Array, y: Array, first_index: int) -> None:
    if batch.area is None or not len(y):
        return
    low, high = y.min(), y.max()
    for obstacle in batch.area.obstacles:
        (centre_x, centre_y), clearance = obstacle.centre, obstacle.clearance
        if low - clearance < centre_y < high + clearance:
            overlaps = (x - centre_x) ** 2 + (y - centre_y) ** 2 < clearance**2 * (1 - 1e-9)
            if overlaps.any():
                index = first_index + int(overlaps.argmax())
                raise BadInput(f"x[{index}], y[{index}]: {obstacle.name} is in the way.")
