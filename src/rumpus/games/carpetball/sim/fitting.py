"""The carpet's friction and the end's bounce, from timed rolls. See docs/measuring.md.

The stopwatch is far less sure than the tape, so both fits are least squares in the times.
"""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import numpy as np

from rumpus.core.errors import BadInput
from rumpus.core.measuring import SECONDS, Estimate, Trial
from rumpus.games.carpetball.rules.table import Table
from rumpus.games.carpetball.sim.batch import bed_of
from rumpus.physics import GRAVITY
from rumpus.physics.compiling import Array
from rumpus.physics.rolling import shots

_FRICTIONS = 0.005, 0.2
"""Of rolling: from under a pool table's cloth to over a deep pile."""
_RESTITUTIONS = np.linspace(0.15, 0.95, 161)
_SPEEDS = np.linspace(0.05, 5, 34)
"""At which a ball may reach the wall, in metres a second."""
_SLIP_SECONDS = 0.6
"""No thumb is further out than this, so such a time has been misread or mistyped."""
_LEAST_SCATTER = 0.03  # s
"""That of rounding to tenths. Times that agree better than this do so by luck."""
_VAGUEST = 0.3
"""A bounce that may be further out than this says nothing."""
_LEAST_REBOUND = 0.02  # m


def fit(table: Table, rolls: Mapping[int, Trial], bounces: Mapping[int, Trial]) -> list[Estimate]:
    slowness, error = _slowness(table, rolls)
    reach = _students_t(len(rolls) - 1) * error
    frictions = (_friction(each) for each in (slowness, slowness + reach, slowness - reach))
    found = [_estimate("rolling_friction", "The carpet's drag", *frictions)]
    if bounces:
        bounce, own_error = _restitution(table, _friction(slowness), bounces)
        shifted, _ = _restitution(table, _friction(slowness + error), bounces, is_checked=False)
        errors = np.array([own_error, shifted - bounce]) ** 2 + 1e-18
        # Welch's degrees of freedom, for an error that comes from two sets of trials.
        freedom = errors.sum() ** 2 / (errors**2 / [len(bounces) - 1, len(rolls) - 1]).sum()
        reach = _students_t(freedom) * math.sqrt(errors.sum())
        if reach > _VAGUEST:
            raise BadInput("carpetball.bounces-disagree", number=_oddest(bounces))
        ends = max(bounce - reach, 0), min(bounce + reach, 1)
        found.append(_estimate("back_restitution", "The end's bounce", bounce, *ends))
    return found


def _slowness(table: Table, rolls: Mapping[int, Trial]) -> tuple[float, float]:
    """A roll takes this many seconds for each root of a metre. Also gives its standard error."""
    for number, roll in rolls.items():
        with _blaming("roll", number):
            _require_on_the_table(table, roll["distance"])
            friction = _friction(roll[SECONDS] / math.sqrt(roll["distance"]))
            if not _FRICTIONS[0] <= friction <= _FRICTIONS[1]:
                raise BadInput(
                    "carpetball.no-such-carpet", is_quick=friction > _FRICTIONS[1], **roll
                )
    roots, times = np.sqrt(_column(rolls, "distance")), _column(rolls, SECONDS)
    _require_alike("roll", rolls, times - np.median(times / roots) * roots)
    slowness = roots @ times / (roots @ roots)
    return float(slowness), _standard_error(times - slowness * roots, roots)


def _restitution(
    table: Table, friction: float, bounces: Mapping[int, Trial], is_checked: bool = True
) -> tuple[float, float]:
    """For each restitution, how far a ball came back tells its speed, and so its time."""
    runs, times, backs = (_column(bounces, each) for each in ("distance", SECONDS, "back"))
    braking = friction * GRAVITY
    roots = [np.sqrt(_rebounds(table, friction, each)) for each in _RESTITUTIONS]
    speeds = np.array([np.interp(np.sqrt(backs), each, _SPEEDS) for each in roots])
    foretold = (np.sqrt(speeds**2 + 2 * braking * runs) - speeds) / braking
    best = int(((foretold - times) ** 2).sum(axis=1).argmin())
    if is_checked:
        for (number, bounce), longest in zip(bounces.items(), foretold[-1], strict=True):
            with _blaming("bounce", number):
                _require_on_the_table(table, max(bounce["distance"], bounce["back"]))
                if bounce["distance"] > 2 * _SPEEDS[-1] * bounce[SECONDS]:
                    raise BadInput("carpetball.too-quick-a-roll", **bounce)
                if bounce["back"] < _LEAST_REBOUND:
                    raise BadInput("carpetball.came-back-too-little", **bounce)
                if bounce[SECONDS] > longest + _SLIP_SECONDS:
                    raise BadInput("carpetball.came-back-too-far", **bounce)
        _require_alike("bounce", bounces, times - foretold[best])
        if best in (0, len(_RESTITUTIONS) - 1):
            raise BadInput("carpetball.no-such-wall", is_lively=best > 0)
    around = slice(max(best - 4, 0), best + 5)
    slopes = np.polyfit(_RESTITUTIONS[around], foretold[around], 1)[0]
    return float(_RESTITUTIONS[best]), _standard_error(times - foretold[best], slopes)


def _oddest(bounces: Mapping[int, Trial]) -> int:
    """Its number. How far a ball comes back goes roughly by the square of its speed."""
    speeds = _column(bounces, "distance") / _column(bounces, SECONDS)
    ratios = np.log(_column(bounces, "back") / speeds**2)
    return [*bounces][int(np.abs(ratios - np.median(ratios)).argmax())]


def _rebounds(table: Table, friction: float, restitution: float) -> Array:
    """How far a rolling ball comes back from each of _SPEEDS. A side wall stands in for the end,
    since it is as high, and has the carpet right up to it."""
    room, radius = 100.0, table.radius
    bed = bed_of(table)._replace(
        half_width=room, rolling_friction=friction, wall_restitution=float(restitution)
    )
    starts = np.zeros((len(_SPEEDS), shots.START_FIELDS))
    starts[:, :3] = room - radius, table.length / 4, radius
    starts[:, 3], starts[:, 7] = _SPEEDS, _SPEEDS / radius
    rests = shots.roll_many(bed, starts[:1], starts)["rest"][:, 0, 0].astype(float)
    return np.maximum.accumulate((room - radius - rests).clip(0))


def _require_on_the_table(table: Table, metres: float) -> None:
    if metres > table.length + 2 * table.pocket_length:
        raise BadInput("carpetball.longer-than-the-table", metres=metres, length=table.length)


def _require_alike(trial: str, trials: Mapping[int, Trial], misses: Array) -> None:
    worst = int(np.abs(misses).argmax())
    if abs(misses[worst]) > _SLIP_SECONDS:
        number, readings = [*trials.items()][worst]
        with _blaming(trial, number):
            seconds = readings[SECONDS]
            raise BadInput(
                "carpetball.unlike-the-rest", seconds=seconds, usual=seconds - misses[worst]
            )


@contextmanager
def _blaming(trial: str, number: int) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise error.within("file.in-trial", trial=trial, number=number) from None


def _column(trials: Mapping[int, Trial], name: str) -> Array:
    return np.array([each[name] for each in trials.values()])


def _friction(slowness: float) -> float:
    return 2 / (GRAVITY * max(slowness, 1e-3) ** 2)


def _standard_error(misses: Array, slopes: Array) -> float:
    scatter = max(misses @ misses / (len(misses) - 1), _LEAST_SCATTER**2)
    return math.sqrt(scatter / max(slopes @ slopes, 1e-12))


def _students_t(freedom: float) -> float:
    """Standard errors each way for 95%. If t = √freedom × tan θ, θ's density is a power of cos."""
    angles = np.linspace(0, math.pi / 2, 20_000, endpoint=False)
    shares = np.cumsum(np.cos(angles) ** (freedom - 1))
    return math.sqrt(freedom) * math.tan(np.interp(0.95, shares / shares[-1], angles))


def _estimate(name: str, label: str, *figures: float) -> Estimate:
    return Estimate(name, label, *(float(f"{each:.3g}") for each in figures))
