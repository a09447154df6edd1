"""Many games in arrays, each of which can be played again through the referee."""

import numpy as np

from rumpus.bots.player import attempt_turn
from rumpus.core.errors import BadInput
from rumpus.core.match import Match
from rumpus.core.simulator import NOBODY, Array
from rumpus.lab.episodes import Episodes


class Lockstep:
    """`which` is always an array of games' numbers. A game's actions and its wobble are logged,
    and the referee hears of them only when somebody wants its `Match`."""

    def __init__(self, episodes: Episodes, count: int) -> None:
        opening = episodes.opening(episodes.first_seed, None)
        if (arrays_for := episodes.game.simulator().arrays) is None:
            raise BadInput("lab.no-arrays", game=episodes.game.name)
        self._episodes, self.arrays = episodes, arrays_for(opening.position)
        self.games = self.arrays.row_of(opening.position).repeat(count)
        self._openings, self._opening_rows = np.full(count, opening), self.games.copy()
        self._caps, self._left, self._seeds = np.zeros((3, count), np.int64)
        action = ("i4",) if episodes.is_discrete else ("f4", self.arrays.action_size)
        self._log = np.zeros((count, 16), [("action", *action), ("errors", "f4", 3)])
        self._logged = np.zeros(count, np.int64)
        self._matches = np.full(count, None)
        """Each as far as the referee has heard. The log has what has happened since."""

    def open_with(self, which: Array, opening: Match) -> None:
        """How these games begin from now on."""
        self._openings[which] = opening
        self._opening_rows[which] = self.arrays.row_of(opening.position)
        self._caps[which] = self._episodes.cap_after(opening)

    def begin(self, which: Array, seeds: Array) -> None:
        self.games[which], self._left[which] = self._opening_rows[which], self._caps[which]
        self._seeds[which], self._logged[which], self._matches[which] = seeds, 0, None

    @property
    def turns(self) -> Array:
        """NOBODY where a game is over, or has been cut off."""
        return np.where(self._left > 0, self.arrays.turns(self.games), NOBODY)

    def act(self, which: Array, actions: Array, errors: Array) -> None:
        """One legal action in each."""
        if self._logged.max() == self._log.shape[1]:
            self._log = np.hstack(
                (self._log, np.zeros_like(self._log[:, : 1 + self._log.shape[1] // 2]))
            )
        at = which, self._logged[which]
        self._log["action"][at], self._log["errors"][at] = actions, errors
        self._logged[which] += 1
        self._left[which] -= 1

        entries = self._log[at]  # Rounded, as a replay will have them.
        games = self.games.take(which)
        if (are_rare := self.arrays.are_for_the_referee(games)).any():
            for game in which[are_rare]:
                self.games[game] = self.arrays.row_of(self._heard(game).position)[0]
            which, entries, games = which[~are_rare], entries[~are_rare], games[~are_rare]
        self.arrays.play(games, self._plays(games, entries), entries["errors"].astype(float))
        self.games.put(which, games)

    def let_level_act(self, which: Array, level: str) -> None:
        for game in which:
            match = self._heard(game)
            match.accept(attempt_turn(match, level)[0])
            self.games[game] = self.arrays.row_of(match.position)[0]
        self._left[which] -= 1

    def match(self, game: int) -> Match:
        """A copy, which is the caller's to play on."""
        match = self._heard(game)
        return match.fork(match.seed)

    def _heard(self, game: int) -> Match:
        if self._matches[game] is None:
            self._matches[game] = self._openings[game].fork(int(self._seeds[game]))
        match: Match = self._matches[game]
        for number in range(self._logged[game]):
            entry = self._log[game, number : number + 1]
            (play,) = self._plays(self.arrays.row_of(match.position), entry)
            choice = self.arrays.choice_of(match.position, play)
            match.accept(match.attempt(choice, errors=tuple(entry["errors"][0].tolist()))[0])
        self._logged[game] = 0
        return match

    def _plays(self, games: Array, entries: Array) -> Array:
        if self._episodes.is_discrete:
            return self.arrays.numbered(games, entries["action"])
        return self.arrays.described(games, entries["action"].astype(float))
