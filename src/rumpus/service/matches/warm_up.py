"""Compiles every game's physics in the background, so that pages can be served meanwhile."""

import gc
import threading
from concurrent.futures import Future

from rumpus.bots.levels import USUAL_LEVEL
from rumpus.bots.player import attempt_turn
from rumpus.core.match import Match
from rumpus.games import GAMES


def warm_up() -> dict[str, Future[None]]:
    """A future for each game, which is done once its physics is ready."""
    futures = {name: Future[None]() for name in GAMES}
    for future in futures.values():
        future.set_running_or_notify_cancel()  # So that no waiter can cancel it for the others.
    # A daemon, so that Ctrl-C does not wait for the compiler.
    threading.Thread(target=_take_a_turn_of_each, args=(futures,), daemon=True).start()
    return futures


def take_a_turn(game_name: str) -> None:
    attempt_turn(Match.begin(GAMES[game_name], {}), USUAL_LEVEL, watched=True)


def _take_a_turn_of_each(futures: dict[str, Future[None]]) -> None:
    try:
        for name, future in futures.items():
            take_a_turn(name)
            future.set_result(None)
        # What the compiler keeps is huge and lasts, so later collections need not walk it.
        gc.collect()
        gc.freeze()
    finally:
        for future in futures.values():
            if not future.done():
                future.set_result(None)
