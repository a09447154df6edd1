"""A tournament that is changed as fast as it will go, and checked after each kill."""

import shutil
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from itertools import permutations
from pathlib import Path
from random import Random
from threading import Event

import httpx
from serving import RunningServer
from websockets.exceptions import WebSocketException

from rumpus.store.database import FILE_NAME, Database
from rumpus.store.matches import MatchStore
from rumpus.store.tournaments import TournamentStore
from rumpus.tournaments.arrangements import with_presence
from rumpus.tournaments.results import corrected, counted, reported, uncounted
from rumpus.tournaments.tournament import Tournament
from tests.running_tournament import RunningTournament

_NAMES = (f"Q{''.join(each)}" for each in permutations("bdfgkmpvz"))


@dataclass(frozen=True)
class State:
    tournament: Tournament
    erased: frozenset[int] = frozenset()
    has_scored_game_ended: bool = False


class CrashedTournament:
    """A round robin. Its first game is scored, won and undone; the others are tapped."""

    def __init__(self, server: RunningServer, rng: Random) -> None:
        self.server, self.rng = server, rng
        self.acknowledged, self.faults = Counter(), []
        self._start()

    def _start(self) -> None:
        names = [next(_NAMES) for _ in range(30)]
        self.event = RunningTournament(self.server, names, "round-robin 1", tables=3, house="quick")
        self.game = self.event.host.go(
            f"{self.event.path}/matches", bout=1, kind="scored", first="B"
        )
        event, _ = self._read()
        self.names, self.told = event.names, State(event.tournament)
        self.on_its_way: tuple[str, State] | None = None

    def play(self, has_played: Event) -> None:
        with (
            suppress(WebSocketException, OSError, httpx.TransportError),
            self.event.host.screen(self.game) as self.screen,
        ):
            while len(self.told.erased) < 20 and len(self.told.tournament.calls) == 3:
                self.rng.choice([self._report, self._correct, self._erase, self._score])()
                has_played.set()
        has_played.set()

    def _do(self, kind: str, act: Callable[[], object], **changes: object) -> None:
        self.on_its_way = kind, replace(self.told, **changes)
        act()
        self.told, self.on_its_way = self.on_its_way[1], None
        self.acknowledged[kind] += 1

    def _post(self, **fields: object) -> Callable[[], object]:
        return lambda: self.event.host.go(f"{self.event.path}/changes", **fields)

    def _report(self) -> None:
        """Never at table 1, where the scored game's undo has to stay possible."""
        bout = self.told.tournament.bout_at(self.rng.choice((2, 3)))
        if bout.number != 1:
            winner = self.rng.choice(bout.players)
            tap = self._post(
                type="report", bout=bout.number, first=0, second=0, winner=winner, seal="sure"
            )
            self._do(
                "result",
                tap,
                tournament=reported(self.told.tournament, bout.number, (0, 0), winner),
            )

    def _correct(self) -> None:
        if tapped := [each for each in self.told.tournament.results() if each.number != 1]:
            bout = self.rng.choice(tapped)
            second, first = bout.wins
            tap = self._post(type="correct", bout=bout.number, first=first, second=second)
            after = corrected(self.told.tournament, bout.number, (first, second))
            self._do("correction", tap, tournament=after)

    def _erase(self) -> None:
        tournament, erased = self.told.tournament, self.told.erased
        person = self.rng.choice(sorted({*self.names} - erased - {*tournament.numbered(1).players}))
        self._do(
            "erasure",
            lambda: self.event.host.go(f"/people/{person}/erase"),
            tournament=with_presence(tournament, person, "withdrawn"),
            erased=erased | {person},
        )

    def _score(self) -> None:
        is_undo, match_id = self.told.has_scored_game_ended, self.game.rpartition("/")[2]
        after = (uncounted if is_undo else counted)(self.told.tournament, match_id, 1)

        def tap() -> None:
            screen = self.screen
            if refusal := screen.tap("undo") if is_undo else screen.call("throw", "A1", "A2", "A3"):
                raise AssertionError(refusal)

        kind = "undo" if is_undo else "winning tap"
        self._do(kind, tap, tournament=after, has_scored_game_ended=not is_undo)

    def audit_wreck(self) -> str:
        """Before a restart could mend anything. Returns what became of the act on its way."""
        found, (kind, hoped) = self._stored(), self.on_its_way or ("act", self.told)
        if found not in (self.told, hoped):
            self.faults.append(f"{self.event.path}: lost, or a {kind} is half done: {found}")
        outcome = "not yet saved" if found == self.told else "saved but not yet acknowledged"
        outcome = f"{kind}: {outcome}" if self.on_its_way else "none on its way"
        self.told, self.on_its_way = found, None
        return outcome

    def audit_restart(self) -> None:
        files = b"".join(each.read_bytes() for each in self.server.data_dir.glob(f"{FILE_NAME}*"))
        if {
            each for each, name in self.names.items() if name.encode() not in files
        } != self.told.erased:
            self.faults.append(
                f"{self.event.path}: an erased name is in the files, or another is not"
            )
        if self._stored() != self.told:
            self.faults.append(f"{self.event.path}: the restart had something to put right")
        if len(self.told.erased) > 10:
            self._start()

    def _stored(self) -> State:
        event, match = self._read()
        renamed = frozenset(each for each, name in event.names.items() if name != self.names[each])
        return State(event.tournament, renamed, match.snapshot["winner"] is not None)

    def _read(self) -> tuple:
        """From a copy, since closing the database itself would tidy its log away."""
        with tempfile.TemporaryDirectory() as copy:
            for name in (FILE_NAME, f"{FILE_NAME}-wal"):
                shutil.copy(self.server.data_dir / name, copy)
            with closing(Database(Path(copy))) as database:
                event = TournamentStore(database).find(self.event.path.rpartition("/")[2])
                return event, MatchStore(database).find(self.game.rpartition("/")[2])
