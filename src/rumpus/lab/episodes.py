"""What every environment shares: its house, how a game opens, and its spaces."""

import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces

from rumpus.core.common_rules import require_unfinished
from rumpus.core.errors import BadInput
from rumpus.core.game import Game
from rumpus.core.match import Match
from rumpus.core.models import plain
from rumpus.core.record import MAX_ACTIONS
from rumpus.core.simulator import Array
from rumpus.core.wording import excerpt, say
from rumpus.lab.actions import checked_actions, checked_wobble, require_one_of, seen_as
from rumpus.lab.picture import picture_of

RENDER_MODES = ("rgb_array", "ansi", "human")
METADATA = {"render_modes": list(RENDER_MODES), "render_fps": 2}
_KEYWORDS = "actions", "cap", "render_mode", "wobble", "start", "first", "house", "names", "seed"


class Episodes:
    """An environment's settings, checked."""

    def __init__(
        self,
        game: Game,
        fields: Mapping[str, Any],
        actions: str,
        cap: int,
        render_mode: str | None,
        wobble: float,
        start: Match | None,
    ) -> None:
        require_one_of("actions", actions, ("discrete", "continuous"))
        require_one_of("render_mode", render_mode, (*RENDER_MODES, None))
        if type(cap := plain(cap)) is not int or not 1 <= cap <= MAX_ACTIONS:
            raise BadInput("lab.bad-cap", most=MAX_ACTIONS, found=excerpt(cap))
        self.game, self.is_discrete, self.render_mode = game, actions == "discrete", render_mode
        self.wobble, self._cap, self._start = checked_wobble(wobble), cap, start
        if start is not None:
            self._start = self._checked_start(start).fork(start.seed)  # Its owner may play on.
            fields = {**{part: start.header.get(part) for part in game.house_parts}, **fields}
        try:
            self.first_seed = Match.begin(game, fields).seed
        except BadInput as error:
            if error.code == "invalid.unknown-field" and not error.details["place"]:
                raise error.restated(error.code, known=[*_KEYWORDS, *game.house_parts]) from None
            raise
        self._fields = {**fields, "rules": {**game.stalling_rules, **(fields.get("rules") or {})}}
        self.encoding = game.simulator().encoding(self.opening(self.first_seed, None).position)

    def opening(self, seed: int, options: object, *also_known: str) -> Match:
        """A game that is about to be played, from `options["start"]` if there is one."""
        if not isinstance(options := {} if options is None else options, Mapping):
            raise BadInput("lab.bad-options", found=excerpt(options))
        known = ["start", *also_known]
        for name in options.keys() - known:
            warnings.warn(say("lab.unknown-option", name=excerpt(name), known=known), stacklevel=3)
        fields = {**self._fields, "seed": seed}
        if (start := options.get("start", self._start)) is None:
            return Match.begin(self.game, fields)
        theirs, ours = self._checked_start(start).record, Match.begin(self.game, fields).record
        for part in self.game.house_parts:
            if self._part_of(theirs, part) != self._part_of(ours, part):
                raise BadInput("lab.start-of-another-house", part=part)
        played = {"first": theirs.get("first"), "actions": theirs["actions"]}
        return Match.begin(self.game, fields | played)

    def cap_after(self, opening: Match) -> int:
        """How many more actions a game may have."""
        return min(self._cap, MAX_ACTIONS - len(opening.steps))

    def checked(self, actions: Any, *count: int) -> Array:
        return checked_actions(self.encoding, actions, self.is_discrete, count)

    def seen(self, observations: Array, masks: Array) -> Any:
        return seen_as(observations, masks if self.is_discrete else None)

    def rendered(self, match: Match) -> Any:
        if self.render_mode == "rgb_array":
            return picture_of(self.game.presentation.sketch(match.position))
        if self.render_mode == "human":
            print(match.standing_line())
        return match.standing_line() if self.render_mode == "ansi" else None

    def new_action_space(self) -> spaces.Space[Any]:
        if self.is_discrete:
            return spaces.Discrete(self.encoding.action_count)
        return spaces.Box(-1, 1, (self.encoding.action_size,), np.float32)

    def new_observation_space(self) -> spaces.Space[Any]:
        seen = spaces.Box(-1, 1, self.encoding.observation("A").shape, np.float32)
        mask = spaces.Box(0, 1, (self.encoding.action_count,), np.int8)
        return spaces.Dict(observation=seen, action_mask=mask) if self.is_discrete else seen

    def _checked_start(self, start: object) -> Match:
        if not isinstance(start, Match) or start.game.name != self.game.name:
            raise BadInput("lab.bad-start", game=self.game.name, found=excerpt(start))
        require_unfinished(start.position.state, self.game.winning_rule)
        return start

    def _part_of(self, record: dict[str, Any], part: str) -> object:
        """Without the rules against stalling, which an environment adds."""
        parsed = getattr(self.game.read_record(record | {"actions": []}), part)
        return parsed.model_dump(exclude=set(self.game.stalling_rules))
