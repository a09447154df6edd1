"""Carpetball and Move or Shoot: referees, physics and computer opponents.

The names below are the whole public Python surface. See docs/python-api.md.
"""

from rumpus.api import (
    advise,
    analyse,
    env,
    load,
    new,
    observe,
    suggest,
    to_action,
    to_choice,
    trace,
    try_shots,
    vector_env,
)
from rumpus.core.errors import BadInput, IllegalAction, RumpusError, SimulationFailed
from rumpus.core.match import Match
from rumpus.core.position import Choice
from rumpus.core.rulings import Rule, Ruling
from rumpus.core.simulator import Advice, Analysis

__all__ = [
    "Advice",
    "Analysis",
    "BadInput",
    "Choice",
    "IllegalAction",
    "Match",
    "Rule",
    "Ruling",
    "RumpusError",
    "SimulationFailed",
    "advise",
    "analyse",
    "env",
    "load",
    "new",
    "observe",
    "suggest",
    "to_action",
    "to_choice",
    "trace",
    "try_shots",
    "vector_env",
]
