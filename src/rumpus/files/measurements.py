"""Reads a real table's measurements, from a file or a form, and fits a house to them."""

from collections.abc import Mapping
from typing import Any

from rumpus.core.errors import BadInput
from rumpus.core.forms import number_in
from rumpus.core.house import House, house_of
from rumpus.core.measuring import SECONDS, Estimate, Experiment, Trial
from rumpus.core.wording import excerpt

UNITS = {"cm": 0.01, "m": 1.0, "inches": 0.0254, "feet": 0.3048}
LEAST_TRIALS, MOST_TRIALS = 3, 200
_MOST_OF_ANYTHING = 100_000


def fitted(house: House, document: Mapping[str, Any]) -> tuple[House, list[Estimate]]:
    """The house with equipment that matches. A trial with no readings at all is passed over."""
    if (measuring := house.game.measuring) is None:
        raise BadInput("file.nothing-to-measure", game=house.game.name)
    for key in document.keys() - {"unit", *measuring.experiments}:
        raise BadInput(
            "file.unknown-measurement", name=excerpt(key), known=["unit", *measuring.experiments]
        )
    if (unit := str(document.get("unit")).strip().lower()) not in UNITS:
        raise BadInput("file.bad-unit", units=[*UNITS], found=excerpt(document.get("unit")))
    trials: dict[str, Mapping[int, Trial]] = {}
    for name, experiment in measuring.experiments.items():
        read = _trials_in(document.get(name, []), name, experiment, UNITS[unit])
        if len(read) < LEAST_TRIALS and (read or not trials):
            raise BadInput(
                "file.too-few-trials", trial=experiment.trial, least=LEAST_TRIALS, found=len(read)
            )
        trials[name] = read
    estimates = measuring.fit(house.opening().position, trials)
    figures = {each.name: each.value for each in estimates}
    return house_of(house.game, house.beneath({"equipment": figures})), estimates


def _trials_in(given: object, name: str, experiment: Experiment, metres: float) -> dict[int, Trial]:
    if (
        not isinstance(given, list)
        or len(given) > MOST_TRIALS
        or not all(isinstance(x, dict) for x in given)
    ):
        raise BadInput(
            "file.bad-trials", name=name, most=MOST_TRIALS, readings=[*experiment.readings]
        )
    trials: dict[int, Trial] = {}
    for number, readings in enumerate(given, start=1):
        try:
            if any(each != "" for each in readings.values()):
                trials[number] = _trial_in(readings, experiment, metres)
        except BadInput as error:
            raise error.within("file.in-trial", trial=experiment.trial, number=number) from None
    return trials


def _trial_in(readings: Mapping[str, object], experiment: Experiment, metres: float) -> Trial:
    for key in readings.keys() - experiment.readings.keys():
        raise BadInput("file.unknown-measurement", name=excerpt(key), known=[*experiment.readings])
    trial = {}
    for name in experiment.readings:
        try:
            value = number_in(str(readings.get(name, "")))
        except BadInput:
            value = 0
        if not 0 < value < _MOST_OF_ANYTHING:
            raise BadInput("file.bad-reading", name=name, found=excerpt(readings.get(name, "")))
        trial[name] = value if name == SECONDS else value * metres
    return trial
