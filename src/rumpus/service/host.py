"""Starts matches, and keeps the ones that are being looked at in memory."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from typing import Any

from rumpus.core.errors import BadInput, RumpusError
from rumpus.core.game import AnyGame
from rumpus.core.match import Match
from rumpus.core.sides import Side, other
from rumpus.games import game_named, open_record
from rumpus.service.kinds import LOCAL, PRACTICE
from rumpus.service.live_lesson import LiveLesson
from rumpus.service.live_match import LiveMatch, Screen, snapshot_of
from rumpus.service.messages import Warming
from rumpus.service.replays import Replay, replay_of
from rumpus.service.warm_up import warm_up
from rumpus.store.matches import Listing, MatchStore, Seat


class NoSuchMatch(RumpusError):
    def __init__(self) -> None:
        super().__init__("There is no such match on this computer.")


class Host:
    def __init__(self, store: MatchStore) -> None:
        self._store = store
        self._live: dict[str, LiveMatch] = {}
        self._opening = asyncio.Lock()
        self._physics_ready = warm_up()

    @property
    def is_warming_up(self) -> bool:
        return not all(ready.done() for ready in self._physics_ready.values())

    def start(
        self,
        game: AnyGame,
        seats: Mapping[Side, Seat],
        fields: Mapping[str, Any],
        kind: str = LOCAL,
    ) -> str:
        """Returns the new match's id. `fields` are those of its record."""
        rules = dict(fields.get("rules", {}))
        if any(seat.level for seat in seats.values()):
            rules = {**game.computer_rules, **rules}
        names = {side: seat.name for side, seat in seats.items()}
        match = Match.begin(game, {**fields, "names": names, "rules": rules})
        if names["A"].casefold() == names["B"].casefold():
            raise BadInput(
                f"Both sides are called {names['A']}. Add an initial to tell them apart."
            )
        return self._store.create(
            kind, match.header, seats, snapshot_of(game, match.position.state)
        )

    def start_practice(self, game: AnyGame) -> str:
        return self.start(game, {"A": Seat("Red"), "B": Seat("Blue")}, {"first": "A"}, PRACTICE)

    def rematch(self, match_id: str) -> str:
        """The same players and rules. Where a toss picked the starter, the other side starts."""
        last = self.find(match_id)
        first = other(last.header["first"]) if "first" in last.header else None
        fields = {**last.header, "first": first, "toss": None, "seed": None}
        return self.start(game_named(last.game), last.seats, fields, last.kind)

    def take_in(self, document: Any) -> str:
        """Stores a record from a file, as a match between two people at this screen."""
        match = open_record(document)
        state, actions = match.position.state, match.record["actions"]
        seats = {side: Seat(name) for side, name in state.names.items()}
        return self._store.create(
            LOCAL, match.header, seats, snapshot_of(match.game, state), actions
        )

    def replay(self, listing: Listing) -> Replay:
        return replay_of(self._store, listing)

    def history(self, limit: int, skip: int) -> list[Listing]:
        return self._store.begun(LOCAL, limit, skip)

    def find(self, match_id: str) -> Listing:
        listing = self._store.find(match_id)
        if listing is None:
            raise NoSuchMatch
        return listing

    def unfinished(self, limit: int) -> list[Listing]:
        return self._store.begun(LOCAL, limit, only_unfinished=True)

    @asynccontextmanager
    async def showing(self, match_id: str, screen: Screen) -> AsyncIterator[LiveMatch]:
        """The screen gets the present state, and then every update, until the block ends."""
        async with self._opening:
            if match_id not in self._live:
                self._live[match_id] = await asyncio.to_thread(self._open, match_id)
            live = self._live[match_id]
            live.join(screen)
        try:
            with self._reporting_warm_up(live.match.game, screen):
                yield live
        finally:
            live.screens.remove(screen)
            await live.settled()
            if not live.screens and self._live.get(match_id) is live:
                del self._live[match_id]

    @contextmanager
    def teaching(self, game: AnyGame, step: int, screen: Screen) -> Iterator[LiveLesson]:
        lesson = LiveLesson(game, step)
        screen(lesson.present())
        with self._reporting_warm_up(game, screen):
            yield lesson

    @contextmanager
    def _reporting_warm_up(self, game: AnyGame, screen: Screen) -> Iterator[None]:
        warming = asyncio.create_task(self._report_warming(game, screen))
        try:
            yield
        finally:
            warming.cancel()

    def _open(self, match_id: str) -> LiveMatch:
        stored = self._store.load(match_id)
        if stored is None:
            raise NoSuchMatch
        return LiveMatch(self._store, stored)

    async def _report_warming(self, game: AnyGame, screen: Screen) -> None:
        ready = self._physics_ready[game.name]
        if not ready.done():
            screen(Warming(ready=False))
            await asyncio.wrap_future(ready)
            screen(Warming(ready=True))
