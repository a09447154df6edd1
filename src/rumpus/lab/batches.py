"""Many shots from one position, on all cores."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from typing import Any

import numpy as np

from rumpus.core.common_rules import require_unfinished
from rumpus.core.errors import BadInput, SimulationFailed
from rumpus.core.machine import core_count
from rumpus.core.match import Match
from rumpus.core.models import plain
from rumpus.core.simulator import Array, Batch
from rumpus.core.wording import counted, excerpt
from rumpus.lab.actions import checked_wobble
from rumpus.physics.grouping import distinct_rows

MAX_SHOTS = 20_000_000
_REQUIRED = ("speed", "aim")


class Outcomes:
    """What came of each shot of a batch. See docs/python-api.md."""

    def __init__(
        self, match: Match, batch: Batch, keys: Array, rests: Array, in_play: Array
    ) -> None:
        self.balls, self.rests, self.in_play = batch.balls, rests, in_play
        self._game, self._state = match.game, match.position.state
        self._batch, self._keys = batch, keys

    @property
    def states(self) -> list[dict[str, Any]]:
        """The distinct verdicts that the shots lead to."""
        return self._judged[0]

    @property
    def state_index(self) -> Array:
        """For each shot, its verdict's place in `states`."""
        return self._judged[1]

    @cached_property
    def _judged(self) -> tuple[list[dict[str, Any]], Array]:
        keys, key_index = distinct_rows(self._keys)
        found: dict[str, tuple[int, dict[str, Any]]] = {}
        places = np.empty(len(keys), np.int32)
        for index, key in enumerate(keys):
            state = self._game.judge(self._state, self._batch.action(key.tolist())).state.summary()
            places[index] = found.setdefault(repr(state), (len(found), state))[0]
        return [state for _, state in found.values()], places[key_index]

    def __len__(self) -> int:
        return len(self.rests)

    def __repr__(self) -> str:
        return f"<Outcomes of {counted(len(self), 'shot')}>"


def run_batch(
    match: Match,
    inputs: Mapping[str, Any],
    seed: int | None = None,
    threads: int | None = None,
    wobble: float = 1.0,
) -> Outcomes:
    """Every shot's outcome. Chunks are seeded by their place, so threads cannot change a result."""
    _require_whole("seed", seed, least=0)
    _require_whole("threads", threads, least=1)
    if (wobble := checked_wobble(wobble)) not in (0, 1) and seed is None:
        raise BadInput("lab.wobble-with-no-seed")
    require_unfinished(match.position.state, match.game.winning_rule)
    batch = match.game.simulator().batch(match.position)
    columns = as_columns(batch, inputs)
    count = len(columns["speed"])

    no_keys, _, _ = batch.run(np.empty((0, len(columns))))
    keys = np.empty((count, no_keys.shape[1]), no_keys.dtype)
    rests = np.empty((count, len(batch.balls), 2), np.float32)
    in_play = np.empty((count, len(batch.balls)), bool)

    def run(chunk: slice) -> None:
        releases = releases_of(columns, chunk)
        if seed is not None:
            releases = batch.shaken(releases, wobble, np.random.default_rng([seed, chunk.start]))
        try:
            keys[chunk], rests[chunk], in_play[chunk] = batch.run(releases)
        except SimulationFailed as failure:
            shot, release = chunk.start + failure.shot, releases[failure.shot].tolist()
            values = dict(zip(columns, release, strict=True))
            raise SimulationFailed(failure.cap, shot, values) from None

    size = batch.chunk_size
    chunks = [slice(start, start + size) for start in range(0, count, size)]
    with ThreadPoolExecutor(threads or core_count()) as pool:
        # On an error or Ctrl-C, `map` drops the chunks that have not begun.
        for work in (partial(_require_legal, batch, columns), run):
            list(pool.map(work, chunks))
    return Outcomes(match, batch, keys, rests, in_play)


def _require_whole(name: str, value: object, least: int) -> None:
    value = plain(value)
    if value is not None and not (isinstance(value, int) and value >= least):
        raise BadInput("lab.not-whole", name=name, least=least, found=excerpt(value))


def as_columns(batch: Batch, inputs: Mapping[str, Any]) -> dict[str, Array]:
    """One array for each field of a release, all of one length. A single number is not copied."""
    for name in inputs:
        if name not in batch.plain:
            raise BadInput("lab.unknown-input", name=name, inputs=[*batch.plain])
    for name in _REQUIRED:
        if name not in inputs:
            raise BadInput("lab.missing-input", name=name)
    columns = {name: _numbers(name, values) for name, values in {**batch.plain, **inputs}.items()}

    lengths = {name: len(column) for name, column in columns.items() if column.ndim}
    if len(set(lengths.values())) > 1:
        raise BadInput("lab.unequal-inputs", lengths=lengths)
    count = max(lengths.values(), default=1)
    if count > MAX_SHOTS:
        raise BadInput("lab.batch-too-large", limit=MAX_SHOTS, count=count)
    return {name: np.broadcast_to(column, count) for name, column in columns.items()}


def _numbers(name: str, values: Any) -> Array:
    try:
        column = np.asarray(values)
    except ValueError:
        column = None
    if column is None or column.dtype.kind not in "biuf" or column.ndim > 1:
        raise BadInput("lab.not-numbers", name=name)
    return column


def releases_of(columns: Mapping[str, Array], chunk: slice) -> Array:
    return np.array([column[chunk] for column in columns.values()], dtype=np.float64).T


def _require_legal(batch: Batch, columns: Mapping[str, Array], chunk: slice) -> None:
    part = {name: column[chunk] for name, column in columns.items()}
    if batch.area is None:
        placing = {name: (batch.plain[name], batch.plain[name]) for name in ("x", "y")}
    else:
        placing = {"x": batch.area.x, "y": batch.area.y}

    for name, (low, high) in (placing | batch.ranges).items():
        values = part[name]
        if len(values) and not low <= values.min() <= values.max() <= high:
            index = int(((values >= low) & (values <= high)).argmin())
            place = {"name": name, "shot": chunk.start + index, "found": f"{values[index]:.12g}"}
            raise BadInput("lab.input-out-of-range", **place, low=low, high=high)
        if isinstance(batch.plain[name], bool) and (values != values.astype(bool)).any():
            raise BadInput("lab.not-a-flag", name=name)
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
                raise BadInput("lab.in-the-way", shot=index, obstacle=obstacle.name)
