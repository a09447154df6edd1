"""Carpetball and Move or Shoot: referees, physics and computer opponents.

The names below are the whole public Python surface. See docs/python-api.md.
"""

from rumpus.api import load, new, suggest, try_shots
from rumpus.core.choices import Choice
from rumpus.core.errors import BadInput, IllegalAction, RumpusError, SimulationFailed
from rumpus.core.match import Match
from rumpus.core.rulings import Rule, Ruling

__all__ = [
    "BadInput",
    "Choice",
    "IllegalAction",
    "Match",
    "Rule",
    "Ruling",
    "RumpusError",
    "SimulationFailed",
    "load",
    "new",
    "suggest",
    "try_shots",
]
