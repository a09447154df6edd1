"""Many shots from one position, on all cores."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from typing import Any

import numpy as np

from rumpus.core.common_rules import require_unfinished
from rumpus.core.cores import core_count
from rumpus.core.errors import BadInput, SimulationFailed
from rumpus.core.match import Match
from rumpus.core.models import plain
from rumpus.core.simulator import Array, Batch
from rumpus.core.wording import counted, quoted
from rumpus.lab.batch_inputs import as_columns, releases_of, require_legal
from rumpus.physics.grouping import distinct_rows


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
    match: Match, inputs: Mapping[str, Any], seed: int | None = None, threads: int | None = None
) -> Outcomes:
    """Chunks are of a fixed size and seeded by their place, so threads cannot change a result."""
    _require_whole("seed", seed, least=0)
    _require_whole("threads", threads, least=1)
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
            releases = batch.shaken(releases, 1.0, np.random.default_rng([seed, chunk.start]))
        try:
            keys[chunk], rests[chunk], in_play[chunk] = batch.run(releases)
        except SimulationFailed as failure:
            shot, release = chunk.start + failure.shot, releases[failure.shot].tolist()
            values = dict(zip(columns, release, strict=True))
            raise SimulationFailed(
                failure.cap, shot, f"Shot {shot}, released as {values},"
            ) from None

    size = batch.chunk_size
    chunks = [slice(start, start + size) for start in range(0, count, size)]
    with ThreadPoolExecutor(threads or core_count()) as pool:
        # On an error or Ctrl-C, `map` drops the chunks that have not begun.
        for work in (partial(require_legal, batch, columns), run):
            list(pool.map(work, chunks))
    return Outcomes(match, batch, keys, rests, in_play)


def _require_whole(name: str, value: object, least: int) -> None:
    value = plain(value)
    if value is not None and not (isinstance(value, int) and value >= least):
        raise BadInput(f"{name}: should be a whole number, at least {least}, not {quoted(value)}.")
