"""Importing this registers each game with Gymnasium, as in `rumpus/Carpetball-v0`.

The version goes up only when a space or a reward changes its meaning.
"""

from typing import Any

from rumpus.api import vector_env
from rumpus.core.machine import imported_extra
from rumpus.games import GAMES

_gymnasium = imported_extra("gymnasium", "envs", "rumpus.envs")


def _single_env(game: str, **settings: Any) -> Any:
    from rumpus.lab.gymnasium_envs import SingleEnvironment

    return SingleEnvironment(vector_env(game, 1, **settings))


for _name in GAMES:
    _gymnasium.register(
        f"rumpus/{_name.title().replace('-', '')}-v0",
        entry_point=f"{__name__}:_single_env",
        vector_entry_point="rumpus:vector_env",
        kwargs={"game": _name},
    )
