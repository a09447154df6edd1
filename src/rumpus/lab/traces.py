"""One shot in full, as arrays and as a picture."""

from collections.abc import Sequence

import numpy as np

from rumpus.core.drawing import svg_of
from rumpus.core.match import Match, Step
from rumpus.core.tracks import Track
from rumpus.core.wording import counted

EVENT = np.dtype(
    [("time", "f8"), ("piece", "U16"), ("on", "U5"), *((x, "f8") for x in ("speed", "x", "y", "z"))]
)


class Trace:
    """What a choice would do. See docs/python-api.md."""

    def __init__(self, match: Match, step: Step, tracks: Sequence[Track]) -> None:
        self.paths = {each.piece: np.array(each.frames)[:, :4] for each in tracks}
        events = [
            (knock.time, each.piece, knock.on, knock.speed, *self._place(each.piece, knock.time))
            for each in tracks
            for knock in each.knocks
        ]
        self.events = np.sort(np.array(events, EVENT), order="time")
        self.facts, self.rulings = step.action.as_json(), list(step.rulings)
        self.state = step.after.state.summary()
        self._sketch = match.game.presentation.sketch(step.before)

    def _place(self, piece: str, time: float) -> list[float]:
        times, *axes = self.paths[piece].T
        return [float(np.interp(time, times, axis)) for axis in axes]

    def __repr__(self) -> str:
        return f"<Trace of {counted(len(self.paths), 'piece')}: {self._told()}>"

    def _repr_svg_(self) -> str:
        return svg_of(self._sketch, self._told(), (x[:, 1:3].tolist() for x in self.paths.values()))

    def _told(self) -> str:
        return self.rulings[0].text if self.rulings else ""
